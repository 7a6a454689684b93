//! A fast vector libm: below 1 ULP or correctly rounded, with the same bits everywhere.
//!
//! Every function takes `f32` or `f64`, and has the name of its `double` form in C.
//!
//! | | Below 1 ULP | Correctly rounded |
//! |---|---|---|
//! | One value | [`exp`] | [`cr`] |
//! | A slice, or a slice in place | [`slice`](mod@slice) | [`cr::slice`] |
//!
//! ```
//! assert_eq!(rvmath::exp(1.0), core::f64::consts::E);
//!
//! let x = [0.5_f32, -3.0, f32::NEG_INFINITY];
//! let mut y = [0.0; 3];
//! rvmath::slice::exp(&x, &mut y);
//! assert_eq!(y, x.map(rvmath::exp));
//!
//! let mut values = x;
//! rvmath::slice::exp_in_place(&mut values);
//! assert_eq!(values, y);
//! ```
//!
//! Slices of unequal length are a panic:
//!
//! ```should_panic
//! rvmath::slice::exp(&[1.0, 2.0], &mut [0.0; 3]);
//! ```
//!
//! A function returns the same bits for a scalar as in a slice, on every CPU, and as its C name in
//! `librvmath` or `librvmath_cr`. Special values follow C23 Annex F. The instruction set is chosen
//! at run time, so no `target-cpu` flag is needed.
//!
//! The crate is `no_std`, never allocates and defines no C name: `f64::exp` stays the system's.
//! Its functions are compiled as part of the crate that calls them, so they are fast only if that
//! crate is optimised.
#![no_std]
#![deny(unsafe_code)]

mod kernels;
mod lanes;
mod numeric;

use lanes::*;

/// `f32` or `f64`.
pub trait Float: lanes::Float {}

impl Float for f32 {}
impl Float for f64 {}

include!(concat!(env!("OUT_DIR"), "/fast.rs"));

/// The same functions, correctly rounded: each returns the number nearest to the exact result.
pub mod cr {
    use crate::{Float, kernels, lanes::*};

    include!(concat!(env!("OUT_DIR"), "/cr.rs"));
}
