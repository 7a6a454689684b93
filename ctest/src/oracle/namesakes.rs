//! MPFR's functions under C's names, and with C's special values.

pub use gmp_mpfr_sys::mpfr::{
    compound_si as compoundn, gamma as tgamma, pow_si as pown, rootn_si as rootn, *,
};

use gmp_mpfr_sys::mpfr;

pub unsafe extern "C" fn lgamma(result: *mut mpfr_t, x: *const mpfr_t, direction: rnd_t) -> i32 {
    // SAFETY: passed on from the caller.
    unsafe { mpfr::lgamma(result, &mut 0, x, direction) }
}

/// C's rsqrt(-0) is -inf; MPFR's is +inf.
pub unsafe extern "C" fn rsqrt(result: *mut mpfr_t, x: *const mpfr_t, direction: rnd_t) -> i32 {
    // SAFETY: passed on from the caller.
    unsafe {
        let ternary = mpfr::rec_sqrt(result, x, direction);
        mpfr::copysign(result, result, x, direction);
        ternary
    }
}

/// IEEE 754 has powr(1, NaN) = NaN; MPFR has 1.
pub unsafe extern "C" fn powr(
    result: *mut mpfr_t,
    x: *const mpfr_t,
    y: *const mpfr_t,
    direction: rnd_t,
) -> i32 {
    // SAFETY: passed on from the caller.
    unsafe {
        if mpfr::nan_p(y) != 0 {
            mpfr::set(result, y, direction)
        } else {
            mpfr::powr(result, x, y, direction)
        }
    }
}
