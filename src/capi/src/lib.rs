//! The C names of `librvmath` and, with the feature `correctly-rounded`, of `librvmath_cr`.
//!
//! They are kept out of the Rust crate, where they would replace its dependents' own libm.
#![no_std]
#![cfg_attr(
    not(feature = "correctly-rounded"),
    expect(unused, reason = "the other library uses all of this source, and is checked for that")
)]

// Only the release profile aborts, and only on Linux is `runtime` known to be enough.
#[cfg(not(all(panic = "abort", target_os = "linux")))]
extern crate std;

// Compiled here, not imported: another crate's constants would each cost an address load.
#[path = "../../kernels/mod.rs"]
mod kernels;
#[path = "../../lanes/mod.rs"]
mod lanes;
#[path = "../../numeric/mod.rs"]
mod numeric;

mod array;
mod call;
#[cfg_attr(target_arch = "aarch64", path = "cpu/aarch64.rs")]
#[cfg_attr(target_arch = "x86_64", path = "cpu/x86.rs")]
#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), path = "cpu/portable.rs")]
mod cpu;
mod customs;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", feature = "elf")))]
mod directed;
mod identity;
mod report;
#[cfg(all(panic = "abort", target_os = "linux"))]
mod runtime;
mod scalar;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", feature = "elf")))]
#[cfg_attr(target_arch = "aarch64", path = "vector/aarch64.rs")]
#[cfg_attr(target_arch = "x86_64", path = "vector/x86.rs")]
mod vector;

/// One line for each symbol, from the catalog.
#[allow(non_snake_case, improper_ctypes_definitions, unsafe_op_in_unsafe_fn)]
#[allow(clippy::missing_safety_doc, reason = "the header states the contract")]
mod exports {
    #[cfg(not(feature = "correctly-rounded"))]
    use crate::kernels::Fast as Library;
    #[cfg(feature = "correctly-rounded")]
    use crate::kernels::Rounded as Library;
    use crate::kernels::exact;
    use crate::lanes::{Direction, One, Two, WithCount, half::Half};
    use crate::report::{raise, report};
    use crate::*;
    use core::ffi::{c_char, c_int, c_long, c_longlong};

    include!(concat!(env!("OUT_DIR"), "/exports.rs"));
}
