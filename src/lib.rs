//! A fast vector libm: below 1 ULP or correctly rounded, with the same bits everywhere.
//!
//! Every function takes `f32` or `f64`, and has the name of its `double` form in C.
//!
//! | | Below 1 ULP | Correctly rounded | The same, in any direction |
//! |---|---|---|---|
//! | One value | [`exp`] | [`cr`] | [`cr::directed`] |
//! | A slice, or a slice in place | [`slice`](mod@slice) | [`cr::slice`] | [`cr::directed::slice`] |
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

pub use lanes::Direction;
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

    /// The same functions in any [`Direction`], with the bits that `librvmath_cr` returns in that
    /// rounding mode. Two calls enclose the exact result:
    ///
    /// ```
    /// use rvmath::Direction::{Down, Up};
    /// use rvmath::cr::directed;
    ///
    /// let (low, high) = (directed::exp(1.0, Down), directed::exp(1.0, Up));
    /// assert_eq!((low, high), (core::f64::consts::E, core::f64::consts::E.next_up()));
    ///
    /// let mut bounds = [-1000.0, 0.0];
    /// directed::slice::exp_in_place(&mut bounds, Up);
    /// assert_eq!(bounds, [f64::from_bits(1), 1.0]);
    /// ```
    pub mod directed {
        use crate::{Float, kernels, lanes::*};

        include!(concat!(env!("OUT_DIR"), "/directed.rs"));
    }
}
