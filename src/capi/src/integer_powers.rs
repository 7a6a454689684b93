//! `pown`, `rootn` and `compoundn`.

use crate::kernels::Fault;
use crate::kernels::pow::integer::{Compoundn, Evaluate, IntegerPower, Pown, Rootn};
use crate::lanes::Float;
use crate::numeric::Format;
use crate::report::{report, signal};
use crate::rounding_mode::to_nearest;
use crate::scalar::on_this_cpu;

const ROUNDED: bool = cfg!(feature = "correctly-rounded");

#[inline(always)]
fn evaluate<P: IntegerPower, T: Float>(x: T, n: i64) -> (T, Fault) {
    let wide = x.to_f64();
    if let Some((result, fault)) = P::special(wide, n) {
        let is_signalling = wide.is_nan() && x.to_raw() & T::QUIET_BIT == 0;
        signal(x);
        return (T::from_f64(if is_signalling { f64::NAN } else { result }), fault);
    }
    let arguments = (wide, f64::from_bits(n as u64));
    let result = T::from_f64(on_this_cpu::<Evaluate<P, T, ROUNDED>, f64>(arguments));
    let exponent = result.to_raw() & T::EXPONENT_MASK;
    if exponent != 0 && exponent != T::EXPONENT_MASK {
        return (result, Fault::None);
    }
    (result, P::fault(wide, n, result.to_f64(), Format::of::<T>()))
}

#[inline(always)]
fn call<P: IntegerPower, T: Float>(x: T, n: i64) -> T {
    let (result, fault) = to_nearest(x, |x| evaluate::<P, T>(x, n));
    report(fault, result)
}

pub fn pown<T: Float>(x: T, n: i64) -> T {
    call::<Pown, T>(x, n)
}

pub fn rootn<T: Float>(x: T, n: i64) -> T {
    call::<Rootn, T>(x, n)
}

pub fn compoundn<T: Float>(x: T, n: i64) -> T {
    call::<Compoundn, T>(x, n)
}
