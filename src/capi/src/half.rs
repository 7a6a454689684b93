//! The half-precision names: the `f32` function, rounded once more.
//!
//! A result so near a tie that the second rounding might go wrong is computed again in `f64`.

use crate::half_conversion::{narrow_block, widen_block};
use crate::kernels::{Evaluation, Kernel, near_any_tie};
use crate::lanes::{Arguments, Arity, Buffers, Float, OneLane, Portable, Real, Results, native};
use crate::numeric::{Format, half};
use crate::report::{raise_invalid, report};
use crate::rounding_mode::to_nearest;
use core::mem::MaybeUninit;

/// Elements that an array name converts at a time, on the stack.
const BLOCK: usize = 128;
const LARGEST: u16 = 0x7bff;

/// For a `y` that is within 1 ULP.
#[inline(always)]
fn is_near_tie<T: Float>(y: T) -> bool {
    near_any_tie(Real::<OneLane<T, Portable>>(y), T::FRACTION_BITS - 1, Format::HALF).any()
}

/// `F` in the format `T`, through its array loop so that no more code is needed.
#[inline(always)]
fn in_format<F: Evaluation, T: Float>(x: Arguments<F, T>) -> Results<F, T> {
    let arguments = [F::In::get::<T>(x, 0), F::In::get::<T>(x, 1)];
    let mut results = [T::from_raw(0); 2];
    let (inputs, outputs) = (arguments.as_ptr(), results.as_mut_ptr());
    // SAFETY: each pointer is to one element of its own.
    unsafe {
        let (inputs, outputs) =
            (F::In::build(|index| inputs.add(index)), F::Out::build(|index| outputs.add(index)));
        native::array::<F, T>(1, Buffers { inputs, outputs });
    }
    F::Out::build(|index| results[index % 2])
}

#[cold]
#[inline(never)]
fn carefully<F: Evaluation>(x: Arguments<F, u16>) -> Results<F, u16> {
    if F::In::any(x, half::is_signalling) {
        return F::Out::build(|_| half::narrow(f64::NAN));
    }
    let x = F::In::map(x, |x| f64::from(half::widen(x)));
    let y = in_format::<F, f64>(x);
    let settled =
        if F::Out::any(y, is_near_tie::<f64>) { F::slow_path(x, Format::HALF) } else { None };
    F::Out::map(settled.unwrap_or(y), half::narrow)
}

#[inline(always)]
fn evaluate<F: Evaluation>(x: Arguments<F, u16>) -> Results<F, u16> {
    let y = in_format::<F, f32>(F::In::map(x, half::widen));
    if F::Out::any(y, is_near_tie::<f32>) {
        return carefully::<F>(x);
    }
    F::Out::map(y, |y: f32| half::narrow(y.into()))
}

/// A scalar name. A `_Float16` travels in the low 16 bits of an `f32`'s register.
#[inline(always)]
pub fn call<F: Evaluation>(x: Arguments<F, f32>) -> Results<F, f32> {
    let x = F::In::map(x, |register: f32| register.to_bits() as u16);
    let (mut first, rest) = F::Out::split::<u16>(to_nearest(x, evaluate::<F>));
    if F::In::any(x, half::is_nan) {
        if F::In::any(x, half::is_signalling) {
            raise_invalid();
        }
    } else if !(0x400..=LARGEST).contains(&(first & 0x7fff)) {
        let y = f64::from(half::widen(first));
        let fault = F::Kernel::fault(F::In::map(x, |x| f64::from(half::widen(x))), y, Format::HALF);
        // The rounding direction may turn an overflow into the largest finite number.
        if report(fault, y).to_bits() != y.to_bits() {
            first = first & 0x8000 | LARGEST;
        }
    }
    F::Out::map(F::Out::join(first, rest), |y: u16| f32::from_bits(y.into()))
}

/// The value of a scalar name's argument.
#[inline(always)]
pub fn value(register: f32) -> f32 {
    half::widen(register.to_bits() as u16)
}

/// An array name.
///
/// # Safety
/// As for [`Buffers`].
#[inline(always)]
pub unsafe fn array<F: Evaluation>(
    n: usize,
    inputs: Arguments<F, *const u16>,
    outputs: Results<F, *mut u16>,
) {
    let mut wide = MaybeUninit::<[[f32; BLOCK]; 2]>::uninit();
    let wide = wide.as_mut_ptr().cast::<[f32; BLOCK]>();
    for start in (0..n).step_by(BLOCK) {
        let count = BLOCK.min(n - start);
        // SAFETY: every access is to the first `count` elements of a block, after they were written.
        unsafe {
            let x = F::In::map(inputs, |input: *const u16| input.add(start));
            let y = F::Out::build(|index| wide.add(index).cast::<f32>());
            let widened = F::In::build(|index| {
                widen_block(count, F::In::get::<*const u16>(x, index), wide.add(index).cast());
                wide.add(index).cast::<f32>().cast_const()
            });
            native::array::<F, f32>(count, Buffers { inputs: widened, outputs: y });

            // The conversion made signalling NaNs quiet, which pow(x, 0) would then hide.
            let in_doubt = |at: usize| {
                F::Out::any(y, |y: *mut f32| is_near_tie(*y.add(at)))
                    | (F::In::COUNT == 2
                        && F::In::any(x, |x: *const u16| half::is_signalling(*x.add(at))))
            };
            // Without an early exit, the compiler vectorises the search.
            let any_in_doubt = (0..count).fold(false, |any, at| any | in_doubt(at));
            for at in (0..if any_in_doubt { count } else { 0 }).filter(|&at| in_doubt(at)) {
                let settled = carefully::<F>(F::In::map(x, |x: *const u16| *x.add(at)));
                for index in 0..F::Out::COUNT {
                    *F::Out::get::<*mut f32>(y, index).add(at) =
                        half::widen(F::Out::get::<u16>(settled, index));
                }
            }
            for index in 0..F::Out::COUNT {
                let output = F::Out::get::<*mut u16>(outputs, index).add(start);
                narrow_block(count, F::Out::get::<*mut f32>(y, index), output);
            }
        }
    }
}
