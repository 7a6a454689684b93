//! The C names of `librvmath` and, with the feature `correctly-rounded`, of `librvmath_cr`.
//!
//! They are kept out of the Rust crate, where they would replace its dependents' own libm.
#![no_std]
#![allow(
    dead_code,
    unused_imports,
    reason = "each library uses its own part of the shared modules"
)]

// Compiled here, not imported: another crate's constants would each cost an address load.
#[path = "../../kernels/mod.rs"]
mod kernels;
#[path = "../../lanes/mod.rs"]
mod lanes;
#[path = "../../numeric/mod.rs"]
mod numeric;

mod half;
mod half_conversion;
mod identity;
mod report;
mod rounding_mode;
mod runtime;
mod scalar;
#[cfg_attr(target_arch = "aarch64", path = "vector/aarch64.rs")]
#[cfg_attr(target_arch = "x86_64", path = "vector/x86.rs")]
mod vector;

mod exact;

mod gamma;

mod integer_powers;

#[allow(unused_imports, unused_unsafe, non_snake_case, improper_ctypes_definitions)]
#[allow(clippy::missing_safety_doc, reason = "the header states the contract")]
mod exports {
    use crate::lanes::*;
    use crate::*;
    use core::ffi::*;

    include!(concat!(env!("OUT_DIR"), "/c_names.rs"));
    include!(concat!(env!("OUT_DIR"), "/vector_names.rs"));
}
