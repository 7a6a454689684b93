//! Γ(x), as the exponential of its logarithm. Floats are evaluated in `f64` lanes, and err by 0.501
//! ULP. Doubles, in ULP:
//!
//! | Arguments | Last rounding | The rest | Total |
//! |---|---|---|---|
//! | In the table | 0.5 | 0.32 | 0.82 |
//! | Others | 0.5 | 0.01, or 0.26 where a subnormal result is rounded twice | 0.76 |

use super::{estimates::*, fast::*, wide};
use crate::kernels::exp::estimates::{POWER_ERROR, Parts, exp};
use crate::kernels::exp::{fast::E, wide::exp as wide_exp};
use crate::kernels::prelude::*;

pub struct Tgamma;

const FINITE_LIMIT: ByFormat<f64> = ByFormat(35.0, 171.0);
const OVERFLOW_LIMIT: ByFormat<f64> = ByFormat(36.0, 172.0);
const UNDERFLOW_LIMIT: ByFormat<f64> = ByFormat(-50.0, -190.0);

/// The relative error for a positive argument. The quotient by a divisor adds 2^-71.
const ERROR: f64 = ABSOLUTE_ERROR + POWER_ERROR + pow2(-71);

impl Anywhere for Tgamma {
    #[inline(always)]
    fn single_anywhere<D: Lanes>(x: Real<D>) -> Real<D> {
        let reflection = Reflection::new(x);
        let logarithm = Place::of_sum(reflection.magnitude, reflection.shift()).short();
        Parts::new::<E>(logarithm.xor(reflection.sign())).power() / reflection.short_divisor()
    }
}

impl Kernel for Tgamma {
    const INTERLEAVE: ByFormat<usize> = ByFormat(1, 2);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.outside(FIRST, FINITE_LIMIT)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        if L::SINGLE {
            return Real::narrow(Self::single(x));
        }
        let (power, exponent) = exp(Place::of(x).quick().normalized());
        power.rounded().scale(Exponent::nearest(exponent))
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        // Γ is negative where the floor of x is odd, and so where the nearest even integer is above x.
        let finite = (x.is_finite() & x.below(UNDERFLOW_LIMIT)).keep(x).opaque();
        let zero = (finite - (finite * 0.5).round() * 2.0).sign();
        Known::near(x.below(UNDERFLOW_LIMIT), zero, zero.xor(1.0))
            .and(is_pole(x) | x.is_infinite(), f64::NAN)
            .and_limit(x.above(OVERFLOW_LIMIT), f64::INFINITY, -x)
            .and(x.equals(0.0), x.sign().xor(f64::INFINITY))
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        Self::anywhere(x)
    }
}

impl Estimator for Tgamma {
    /// The table errs by 2^-40 and the exponential by 2^-38.6.
    const ACCURATE_BITS: u32 = 38;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        Parts::new::<E>(Place::of(x.widen()).short()).power()
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let (power, exponent) = exp(Place::of(x).accurate(false));
        let scale = exponent.to_integer().pow2();
        Estimate::relative(DoubleWord::new(power.hi * scale, power.lo * scale), number!(ERROR))
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        const LIFT: i32 = 600;
        let reflection = Reflection::new(x);
        let place = Place::of_sum(reflection.magnitude, reflection.shift());
        let (power, exponent) = exp(place.accurate(false).xor(reflection.sign()));
        // Lifting a tiny divisor keeps the quotient finite.
        let (tiny, divisor) = (x.magnitude_below(TINY), reflection.divisor());
        let divisor = DoubleWord::new(divisor.hi * tiny.select(pow2(LIFT), 1.0), divisor.lo);
        let bound = reflection.reflected.keep(SINE_ERROR) + ERROR;
        Estimate::relative(power / divisor, bound).times_pow2(exponent + tiny.keep(f64::from(LIFT)))
    }

    /// The factorials up to 22! are doubles.
    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        let lanes = x.is_integer() & !x.outside(1.0, 24.0);
        let (mut factorial, mut factor) = (Real::splat(1.0), lanes.keep(x) - 1.0);
        while factor.greater(1.0).any() {
            (factorial, factor) = (factorial * factor.max(1.0), factor - 1.0);
        }
        Known::new(lanes, factorial)
    }
}

impl WideForm for Tgamma {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        let (divisor, logarithm) = wide::parts(x);
        wide_exp::<E, N>(logarithm) / divisor
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        if x.is_integer() && x.exponent <= 5 {
            let factorial =
                (2..x.split_integer().0).fold(Long::ONE, |product, k| product * k.into());
            return Some(factorial.cmp_magnitude(boundary));
        }
        // Near zero, Γ(x) = 1/x - 0.577...
        (x.exponent < 0 && boundary * x == Long::ONE).then(|| x.sign().reverse())
    }
}
