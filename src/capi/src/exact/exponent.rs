//! Functions that read or change the exponent.

use super::unrounded::Unrounded;
use super::{is_finite, is_nan, magnitude, sum};
use crate::kernels::Fault;
use crate::lanes::Float;
use crate::report::{report, set_errno};
use core::ffi::{c_int, c_long};
use core::hint::black_box;

#[inline(always)]
fn biased_exponent<T: Float>(x: T) -> i64 {
    (magnitude(x) >> T::FRACTION_BITS) as i64
}

#[inline(always)]
fn is_normal_exponent<T: Float>(biased: i64) -> bool {
    (biased.wrapping_sub(1) as u64) < 2 * T::EXPONENT_BIAS
}

/// floor(log2 |x|), if `x` is finite and not zero.
#[inline(always)]
fn exponent_of<T: Float>(x: T) -> Option<i32> {
    if is_normal_exponent::<T>(biased_exponent(x)) {
        return Some(biased_exponent(x) as i32 - T::EXPONENT_BIAS as i32);
    }
    (is_finite(x) && magnitude(x) != 0).then(|| Unrounded::new(x).leading())
}

#[inline(always)]
pub fn scalbln<T: Float>(x: T, n: c_long) -> T {
    #[cold]
    #[inline(never)]
    fn at_extremes<T: Float>(x: T, n: c_long) -> T {
        if exponent_of(x).is_none() {
            return sum(x, x);
        }
        let exact = Unrounded::new(x);
        let y: T =
            Unrounded { exponent: exact.exponent + n.clamp(-5000, 5000) as i32, ..exact }.rounded();
        if exponent_of(y).is_none() {
            set_errno(libc::ERANGE);
        }
        y
    }
    let biased = biased_exponent(x);
    if is_normal_exponent::<T>(biased) && is_normal_exponent::<T>(biased.wrapping_add(n)) {
        return T::from_raw(x.to_raw().wrapping_add((n as u64) << T::FRACTION_BITS));
    }
    at_extremes(x, n)
}

#[inline(always)]
pub fn scalbn<T: Float>(x: T, n: c_int) -> T {
    scalbln(x, n.into())
}

/// # Safety
/// `exponent` is valid for a write.
#[inline(always)]
pub unsafe fn frexp<T: Float>(x: T, exponent: *mut c_int) -> T {
    #[cold]
    #[inline(never)]
    fn of_abnormal<T: Float>(x: T, exponent: &mut c_int) -> T {
        *exponent = exponent_of(x).map_or(0, |leading| leading + 1);
        scalbn(x, -*exponent)
    }
    // SAFETY: the caller's promise.
    let exponent = unsafe { &mut *exponent };
    if !is_normal_exponent::<T>(biased_exponent(x)) {
        return of_abnormal(x, exponent);
    }
    *exponent = biased_exponent(x) as c_int + 1 - T::EXPONENT_BIAS as c_int;
    T::from_raw(x.to_raw() & !T::EXPONENT_MASK | T::from_f64(0.5).to_raw())
}

#[inline(always)]
pub fn logb<T: Float>(x: T) -> T {
    match exponent_of(x) {
        Some(exponent) => T::from_f64(exponent.into()),
        None if magnitude(x) == 0 => T::from_f64(-1.0) / black_box(T::from_raw(0)),
        None => black_box(x) * x,
    }
}

/// What `ilogb` or `llogb` returns where there is no exponent: `<math.h>` defines `FP_ILOGB0` and
/// `FP_ILOGBNAN` by architecture.
#[cold]
#[inline(never)]
fn no_exponent<T: Float>(x: T, largest: c_long) -> c_long {
    report(Fault::Domain, x);
    match (is_finite(x), is_nan(x)) {
        (true, _) | (_, true) if cfg!(target_arch = "x86_64") => -largest - 1,
        (true, _) => -largest,
        _ => largest,
    }
}

#[inline(always)]
pub fn ilogb<T: Float>(x: T) -> c_int {
    exponent_of(x).unwrap_or_else(|| no_exponent(x, c_int::MAX.into()) as c_int)
}

#[inline(always)]
pub fn llogb<T: Float>(x: T) -> c_long {
    exponent_of(x).map_or_else(|| no_exponent(x, c_long::MAX), c_long::from)
}
