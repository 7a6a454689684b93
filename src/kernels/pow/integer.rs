//! Powers whose exponent is any `i64` or its inverse, on one lane.
//!
//! They are `pow` for doubles with an exponent in two words, and have its error. Floats take the
//! same way and are rounded again.

use super::{estimates, fast, fault, wide};
use crate::kernels::log::estimates::{Ln, ln, ln_1p};
use crate::kernels::log::fast::normalized;
use crate::kernels::prelude::*;
use crate::kernels::rounded::{DOUBLE_KERNEL_ACCURATE_BITS, near_any_tie, round_scaled};
use crate::kernels::{exp, log};
use crate::lanes::Routine;
use crate::numeric::Rounding;
use core::marker::PhantomData;

pub trait IntegerPower: WideForm<Two> {
    /// The result and its fault, where no evaluation is needed.
    fn special(x: f64, n: i64) -> Option<(f64, Fault)>;

    /// The logarithm of the base, and the exponent.
    fn operands<L: Lanes>(x: Real<L>, n: DoubleWord<L>) -> (Ln<L>, DoubleWord<L>);

    /// As [`SlowPath::rounded`](crate::kernels::SlowPath::rounded).
    fn slow(x: f64, n: i64, to: Rounding) -> f64 {
        Self::round((x.into(), n.into()), to)
    }

    #[inline(always)]
    fn is_negative(x: f64, n: i64) -> bool {
        x.is_sign_negative() && n & 1 == 1
    }

    /// The fault of a `result` that is neither special nor normal.
    #[inline(always)]
    fn fault(x: f64, n: i64, result: f64, format: Format) -> Fault {
        // A root leaves the normal range only if n is ±1.
        fault::fault(x, n as f64, result, format)
    }
}

/// x^n.
pub struct Pown;
/// x^(1/n).
pub struct Rootn;
/// (1 + x)^n.
pub struct Compoundn;

/// The powers of NaNs, zeros and infinities, for an `n` that is not zero.
#[inline(always)]
fn of_extreme(base: f64, n: i64) -> Option<(f64, Fault)> {
    if base.is_nan() {
        return Some((f64::NAN, Fault::None));
    }
    let is_zero = base == 0.0;
    let magnitude = if is_zero == (n < 0) { f64::INFINITY } else { 0.0 };
    let power = if Pown::is_negative(base, n) { -magnitude } else { magnitude };
    let fault = if is_zero && n < 0 { Fault::Pole } else { Fault::None };
    (is_zero || base.is_infinite()).then_some((power, fault))
}

/// `x < limit` for a `limit` of -0 or less, without raising invalid on a NaN.
#[inline(always)]
fn is_below(x: f64, limit: f64) -> bool {
    (limit.to_bits() + 1..=f64::NEG_INFINITY.to_bits()).contains(&x.to_bits())
}

impl IntegerPower for Pown {
    #[inline(always)]
    fn special(x: f64, n: i64) -> Option<(f64, Fault)> {
        if n == 0 { Some((1.0, Fault::None)) } else { of_extreme(x, n) }
    }

    #[inline(always)]
    fn operands<L: Lanes>(x: Real<L>, n: DoubleWord<L>) -> (Ln<L>, DoubleWord<L>) {
        (ln(normalized(x.abs())), n)
    }
}

impl IntegerPower for Rootn {
    #[inline(always)]
    fn special(x: f64, n: i64) -> Option<(f64, Fault)> {
        if n == 0 || (n & 1 == 0 && is_below(x, -0.0)) {
            return Some((f64::NAN, Fault::Domain));
        }
        of_extreme(x, n)
    }

    #[inline(always)]
    fn operands<L: Lanes>(x: Real<L>, n: DoubleWord<L>) -> (Ln<L>, DoubleWord<L>) {
        Pown::operands(x, DoubleWord::new(1.0, 0.0) / n)
    }
}

impl IntegerPower for Compoundn {
    #[inline(always)]
    fn special(x: f64, n: i64) -> Option<(f64, Fault)> {
        if is_below(x, -1.0) {
            Some((f64::NAN, Fault::Domain))
        } else if n == 0 || x.abs().to_bits() < pow2(-120).to_bits() {
            Some((1.0, Fault::None))
        } else {
            of_extreme(1.0 + x, n)
        }
    }

    #[inline(always)]
    fn operands<L: Lanes>(x: Real<L>, n: DoubleWord<L>) -> (Ln<L>, DoubleWord<L>) {
        (ln_1p(x), n)
    }

    #[inline(always)]
    fn is_negative(_: f64, _: i64) -> bool {
        false
    }

    #[inline(always)]
    fn fault(x: f64, n: i64, result: f64, format: Format) -> Fault {
        // A base that is no double has no power that is one.
        let base = 1.0 + x;
        if base - 1.0 == x && base - x == 1.0 {
            Pown::fault(base, n, result, format)
        } else {
            Fault::usual::<One>(x, result, format)
        }
    }
}

/// `P` on one `f64` lane, for arguments that are not special. The second holds the bits of n.
///
/// The result is to be converted to `T`, and is then correctly rounded if `ROUNDED`.
pub struct Evaluate<P, T, const ROUNDED: bool>(PhantomData<(P, T)>);

impl<P: IntegerPower, T: Float, const ROUNDED: bool> Routine for Evaluate<P, T, ROUNDED> {
    type In = Two;
    type Out = One;

    #[inline(always)]
    fn run<L: Lanes>((base, bits): (Real<L>, Real<L>)) -> Real<L> {
        let (x, n) = (base.lane(0).to_f64(), bits.lane(0).to_raw() as i64);
        let exact_n = DoubleWord::ordered_sum((n >> 32 << 32) as f64, f64::from(n as u32));
        let (ln, y) = P::operands(base, exact_n);
        let exponent = ln.value.normalized() * y;
        let (magnitude, undecided) = if ROUNDED && !T::SINGLE {
            let candidate = round_scaled(estimates::scaled(exponent, ln, y.hi));
            (candidate.value, candidate.undecided)
        } else {
            let value = fast::rounded_exp(exponent);
            (value, near_any_tie(value, DOUBLE_KERNEL_ACCURATE_BITS, Format::SINGLE))
        };
        if ROUNDED && undecided.any() {
            return Real::splat(P::slow(x, n, Rounding::nearest(Format::of::<T>())));
        }
        if P::is_negative(x, n) { -magnitude } else { magnitude }
    }
}

impl WideForm<Two> for Pown {
    fn wide<const N: usize>((x, n): (Wide<N>, Wide<N>)) -> Wide<N> {
        wide::power(x, n, wide::is_odd(n))
    }

    fn side((x, n): (Long, Long), boundary: Long) -> Option<Ordering> {
        wide::side(x, n, boundary)
    }
}

impl WideForm<Two> for Rootn {
    fn wide<const N: usize>((x, n): (Wide<N>, Wide<N>)) -> Wide<N> {
        wide::power(x, Wide::ONE / n, wide::is_odd(n))
    }

    fn side((x, n): (Long, Long), boundary: Long) -> Option<Ordering> {
        if boundary.abs() == Long::ONE {
            wide::side(x, n, boundary)
        } else {
            (boundary.exact_power(n)? == x.abs()).then_some(Equal)
        }
    }
}

impl WideForm<Two> for Compoundn {
    fn wide<const N: usize>((x, n): (Wide<N>, Wide<N>)) -> Wide<N> {
        if x == -Wide::ONE {
            wide::power(Wide::ZERO, n, false)
        } else {
            exp::wide::exp::<exp::fast::E, N>(n * log::wide::ln_1p(x))
        }
    }

    fn side((x, n): (Long, Long), boundary: Long) -> Option<Ordering> {
        if boundary == Long::ONE {
            Some((x * n).sign())
        } else if !x.negative && x.exact_power(n) == Some(boundary) {
            Some(n.sign())
        } else {
            wide::side(Long::ONE + x, n, boundary)
        }
    }
}
