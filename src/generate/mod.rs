//! The code generators that `build.rs` runs.

#[cfg(feature = "capi")]
mod aarch64;
#[cfg(feature = "capi")]
pub mod exports;
#[cfg(feature = "capi")]
mod prototype;
#[cfg(not(feature = "capi"))]
pub mod rust_api;
#[cfg(feature = "capi")]
mod x86;
