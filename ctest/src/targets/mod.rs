//! Evidence that every name returns the same bits on every target.
//!
//! A committed digest pins what each scalar name returns on this machine for fixed examples. The
//! runner in `ctest/targets` then holds every name, on every machine, to those very results,
//! and in each directed mode to those of this machine, which the tests of the contract check.

mod chosen;
pub mod digests;
mod examples;
pub mod machine;
pub mod names;
mod runner;

pub use crate::command::output_of;
pub use chosen::{chosen_functions, chosen_names, is_chosen};
pub use examples::fixed_arguments;
pub use runner::check;
