//! The functions that a partial build has.

use crate::catalog::{self, Function};
use std::env;

/// The value of `RVMATH_FUNCTIONS`, which limits these tests to what a partial build has.
pub fn chosen_names() -> String {
    env::var("RVMATH_FUNCTIONS").unwrap_or_default()
}

/// Whether the `double` name `name` is among [`chosen_names`], or those are not limited.
pub fn is_chosen(name: &str) -> bool {
    let chosen = chosen_names();
    chosen.is_empty() || chosen.split(',').any(|chosen| chosen == name)
}

pub fn chosen_functions() -> impl Iterator<Item = &'static Function> {
    catalog::vectorised().filter(|function| is_chosen(function.name))
}
