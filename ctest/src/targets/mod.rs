//! Evidence that every name returns the same bits on every target.
//!
//! A committed digest pins what each scalar name returns on this machine for fixed examples. The
//! runner in `ctest/targets` then holds every name, on every machine, to those very results.

pub mod digests;
mod examples;
pub mod machine;
pub mod names;
mod runner;

pub use examples::{Example, Subject, subjects};
pub use runner::check;

use crate::catalog::{self, Function};
use std::env;
use std::process::Command;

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

/// The standard output of a command that must succeed.
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let [text, errors] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{command:?} ended with {}:\n{text}{errors}", output.status);
    text.into_owned()
}
