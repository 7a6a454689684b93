//! What the tests, tools and benchmarks share. They reach the built libraries as users do.

#[path = "../../src/catalog/mod.rs"]
pub mod catalog;

mod command;
pub mod delicate;
pub mod element;
pub mod environment;
pub mod inputs;
pub mod interface;
pub mod library;
pub mod records;
pub mod reference;
pub mod regressions;
pub mod selection;
pub mod targets;

#[cfg(feature = "mpfr")]
pub mod contract;
#[cfg(feature = "mpfr")]
pub mod oracle;
