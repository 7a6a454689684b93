//! A fast vector libm: below 1 ULP or correctly rounded, with the same bits everywhere.
#![no_std]
#![deny(unsafe_code)]

// The C libraries and the tests build on these. They are no part of the stable API.
#[doc(hidden)]
pub mod kernels;
#[doc(hidden)]
pub mod lanes;
#[doc(hidden)]
pub mod numeric;
