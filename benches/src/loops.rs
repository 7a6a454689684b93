//! The ways of calling a function that the tests' `Entry` does not know.

use half::f16;
use rvmath_ctest::element::Element;
use std::arch::x86_64::{__m128, _mm_and_ps, _mm_or_ps, _mm_setzero_ps};
use std::hint::black_box;
use std::mem::transmute;

pub type SliceFunction<T> = fn([&[T]; 2], [&mut [T]; 2]);

/// A format, with the loops that only some formats have.
pub trait Timed: Element {
    /// The crate's slice function, by name and by whether it is correctly rounded.
    fn slice_function(_: (&str, bool)) -> Option<SliceFunction<Self>> {
        None
    }
}

#[allow(unused_variables, clippy::match_single_binding)]
#[inline]
fn slice_function<T: rvmath::Float>(key: (&str, bool)) -> Option<SliceFunction<T>> {
    include!(concat!(env!("OUT_DIR"), "/slices.rs"))
}

impl Timed for f16 {}

impl Timed for f32 {
    #[inline]
    fn slice_function(key: (&str, bool)) -> Option<SliceFunction<Self>> {
        slice_function(key)
    }
}

impl Timed for f64 {
    #[inline]
    fn slice_function(key: (&str, bool)) -> Option<SliceFunction<Self>> {
        slice_function(key)
    }
}

/// Calls a function that has only scalar names. Integer arguments go from 2 to 8.
///
/// # Safety
/// `address` is that of the function with the `double` name `name`, in the format `T`.
#[allow(unused, improper_ctypes_definitions, clippy::match_single_binding)]
pub unsafe fn scalar_only<T: Element>(name: &str, address: usize, [x, y]: [&[T]; 2]) {
    use std::ffi::*;
    // SAFETY: passed on from the caller.
    unsafe { include!(concat!(env!("OUT_DIR"), "/scalars.rs")) }
}

/// Makes each call wait for the result of the one before, at the cost of two logical operations.
///
/// # Safety
/// `address` is that of a scalar function with one result and at most two arguments.
#[allow(improper_ctypes_definitions)]
pub unsafe fn chain<T: Element>(address: usize, [x, y]: [&[T]; 2]) {
    // SAFETY: a scalar travels in the low bits of such a register, and any bits are valid in one.
    unsafe {
        let call = transmute::<usize, extern "C" fn(__m128, __m128) -> __m128>(address);
        let register = |value: T| transmute::<[u64; 2], __m128>([value.to_raw(), 0]);
        let zero = black_box(_mm_setzero_ps());
        x.iter().zip(y).fold(zero, |last, (&x, &y)| {
            call(_mm_or_ps(register(x), _mm_and_ps(last, zero)), register(y))
        });
    }
}
