//! Powers whose exponent is any `i64` or its inverse.
//!
//! They are `pow` for doubles with an exponent in two words, and have its error. Floats take the
//! same way and are rounded again.

use super::{estimates, fast, wide};
use crate::kernels::log::estimates::{Ln, ln, ln_1p};
use crate::kernels::log::fast::normalized;
use crate::kernels::prelude::*;
use crate::kernels::rounded::DOUBLE_KERNEL_ACCURATE_BITS;
use crate::kernels::{exp, log};
use crate::lanes::WithCount;

/// x^n.
pub struct Pown;
/// x^(1/n).
pub struct Rootn;
/// (1 + x)^n.
pub struct Compoundn;

/// What the three differ in.
pub trait IntegerPower: WideForm<WithCount> {
    /// Whether a negative `x` is a negative base.
    const SIGNED: bool = true;

    fn special_cases<L: Lanes>(x: Real<L>, n: i64) -> Known<L>;

    /// The logarithm of the base, and the exponent.
    fn operands<L: Lanes>(x: Real<L>, n: DoubleWord<L>) -> (Ln<L>, DoubleWord<L>);

    /// As [`Estimator::close`].
    #[inline(always)]
    fn close_cases<L: Lanes>(_x: Real<L>, _n: i64) -> Known<L> {
        Known::none()
    }
}

#[inline(always)]
fn everywhere_if<L: Lanes>(holds: bool) -> Mask<L> {
    if holds { !Mask::none() } else { Mask::none() }
}

#[inline(always)]
fn sign<P: IntegerPower, L: Lanes>(x: Real<L>, n: i64) -> Real<L> {
    if P::SIGNED && n & 1 == 1 { x.sign() } else { Real::splat(0.0) }
}

/// The powers of a base that is zero or infinite, for an `n` that is not zero.
#[inline(always)]
fn of_extreme<P: IntegerPower, L: Lanes>(x: Real<L>, is_zero: Mask<L>, n: i64) -> Known<L> {
    let magnitude = (is_zero ^ everywhere_if(n > 0)).keep(f64::INFINITY);
    Known::new(is_zero | x.is_infinite(), magnitude.xor(sign::<P, L>(x, n)))
}

impl IntegerPower for Pown {
    #[inline(always)]
    fn special_cases<L: Lanes>(x: Real<L>, n: i64) -> Known<L> {
        of_extreme::<Self, L>(x, x.equals(0.0), n).and(everywhere_if(n == 0), 1.0)
    }

    #[inline(always)]
    fn operands<L: Lanes>(x: Real<L>, n: DoubleWord<L>) -> (Ln<L>, DoubleWord<L>) {
        (ln(normalized(x.abs())), n)
    }

    #[inline(always)]
    fn close_cases<L: Lanes>(x: Real<L>, n: i64) -> Known<L> {
        close::small_power(!Mask::none(), x, Real::splat(n as f64))
    }
}

impl IntegerPower for Rootn {
    #[inline(always)]
    fn special_cases<L: Lanes>(x: Real<L>, n: i64) -> Known<L> {
        let is_undefined = everywhere_if(n == 0) | (everywhere_if(n & 1 == 0) & x.below(-0.0));
        of_extreme::<Self, L>(x, x.equals(0.0), n).and(is_undefined, f64::NAN)
    }

    #[inline(always)]
    fn operands<L: Lanes>(x: Real<L>, n: DoubleWord<L>) -> (Ln<L>, DoubleWord<L>) {
        Pown::operands(x, DoubleWord::new(1.0, 0.0) / n)
    }
}

impl IntegerPower for Compoundn {
    const SIGNED: bool = false;

    #[inline(always)]
    fn special_cases<L: Lanes>(x: Real<L>, n: i64) -> Known<L> {
        of_extreme::<Self, L>(x, x.equals(-1.0), n)
            .and_near(x.magnitude_below(pow2(-120)), 1.0, if n < 0 { -x } else { x })
            .and(everywhere_if(n == 0), 1.0)
            .and(x.below(-1.0) & !x.is_nan(), f64::NAN)
    }

    #[inline(always)]
    fn operands<L: Lanes>(x: Real<L>, n: DoubleWord<L>) -> (Ln<L>, DoubleWord<L>) {
        (ln_1p(x), n)
    }
}

/// The logarithm of the power, that of the base, and the exponent's high word.
#[inline(always)]
fn logarithm<P: IntegerPower, L: Lanes>(x: Real<L>, n: i64) -> (DoubleWord<L>, Ln<L>, Real<L>) {
    let (ln, y) =
        P::operands(x, DoubleWord::ordered_sum((n >> 32 << 32) as f64, f64::from(n as u32)));
    (ln.value.normalized() * y, ln, y.hi)
}

impl<P: IntegerPower> Kernel<WithCount> for P {
    /// The optimiser shares this logarithm with `common`.
    #[inline(always)]
    fn rare<L: Lanes>((x, n): (Real<L>, i64)) -> Mask<L> {
        if Self::known((x, n)).lanes.any() {
            return everywhere_if(true);
        }
        let magnitude = logarithm::<P, L::Doubles>(x.widen(), n).0.hi.abs();
        everywhere_if(magnitude.greater(ByFormat(87.0, 600.0).of::<L>()).any())
    }

    #[inline(always)]
    fn common<L: Lanes>(arguments: (Real<L>, i64)) -> Real<L> {
        Real::narrow(Self::single(arguments))
    }

    #[inline(always)]
    fn special<L: Lanes>((x, n): (Real<L>, i64)) -> Known<L> {
        P::special_cases(x, n)
    }

    #[inline(always)]
    fn ignores_nan<L: Lanes>((x, n): (Real<L>, i64)) -> Mask<L> {
        P::special_cases(x, n).value.equals(1.0) & everywhere_if(n == 0)
    }

    #[inline(always)]
    fn is_exact((x, n): (f64, i64), power: f64, _: Format) -> bool {
        P::side((x.into(), n), power.into()) == Some(Equal)
    }
}

impl<P: IntegerPower> Estimator<WithCount> for P {
    const ACCURATE_BITS: u32 = DOUBLE_KERNEL_ACCURATE_BITS;

    #[inline(always)]
    fn single<L: Lanes>((x, n): (Real<L>, i64)) -> Real<L::Doubles> {
        let x = x.widen();
        fast::rounded_exp(logarithm::<P, _>(x, n).0).xor(sign::<P, _>(x, n))
    }

    #[inline(always)]
    fn double<L: Lanes>(arguments: (Real<L>, i64)) -> Estimate<L> {
        let Scaled { estimate, exponent } = Self::extended_double(arguments);
        estimate.times(exponent.unwrap_or(Real::splat(0.0)).to_integer().pow2())
    }

    #[inline(always)]
    fn extended_double<L: Lanes>((x, n): (Real<L>, i64)) -> Scaled<L> {
        let (exponent, ln, y) = logarithm::<P, L>(x, n);
        let mut power = estimates::scaled(exponent, ln, y);
        power.estimate.value = power.estimate.value.xor(sign::<P, L>(x, n));
        power
    }

    #[inline(always)]
    fn close<L: Lanes>((x, n): (Real<L>, i64)) -> Known<L> {
        P::close_cases(x, n)
    }
}

impl WideForm<WithCount> for Pown {
    fn wide<const N: usize>((x, n): (Wide<N>, i64)) -> Wide<N> {
        wide::power(x, n.into(), n & 1 == 1)
    }

    fn side((x, n): (Long, i64), boundary: Long) -> Option<Ordering> {
        wide::side(x, n.into(), boundary)
    }
}

impl WideForm<WithCount> for Rootn {
    fn wide<const N: usize>((x, n): (Wide<N>, i64)) -> Wide<N> {
        wide::power(x, Wide::ONE / Wide::from(n), n & 1 == 1)
    }

    fn side((x, n): (Long, i64), boundary: Long) -> Option<Ordering> {
        let n = Long::from(n);
        if boundary.abs() == Long::ONE {
            wide::side(x, n, boundary)
        } else {
            (boundary.exact_power(n)? == x.abs()).then_some(Equal)
        }
    }
}

impl WideForm<WithCount> for Compoundn {
    fn wide<const N: usize>((x, n): (Wide<N>, i64)) -> Wide<N> {
        let n = Wide::from(n);
        if x == -Wide::ONE {
            wide::power(Wide::ZERO, n, false)
        } else {
            exp::wide::exp::<exp::fast::E, N>(n * log::wide::ln_1p(x))
        }
    }

    fn side((x, n): (Long, i64), boundary: Long) -> Option<Ordering> {
        let n = Long::from(n);
        if boundary == Long::ONE {
            Some((x * n).sign())
        } else if !x.negative && x.exact_power(n) == Some(boundary) {
            Some(n.sign())
        } else {
            wide::side(Long::ONE + x, n, boundary)
        }
    }
}
