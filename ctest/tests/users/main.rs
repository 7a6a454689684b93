//! The libraries as their users reach them: installed, then linked, preloaded or fetched.

mod project;
mod sources;

mod exports;
mod linking;
mod neighbours;

#[cfg(feature = "toolchains")]
mod dependents;
#[cfg(feature = "toolchains")]
mod header;
#[cfg(feature = "toolchains")]
mod packaging;
#[cfg(feature = "toolchains")]
mod preloading;
#[cfg(feature = "toolchains")]
mod recipes;
