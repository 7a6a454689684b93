//! `expm1`, `exp2m1` and `exp10m1`: b^x - 1 = (s - 1 + s r) + s (e^r - 1 - r), where s = 2^n.
//!
//! The first part is carried in two words. Error budget in ULP, which is tightest for n = 1 and a
//! result just below 1/2: the last rounding 0.5, rounding the second part 0.125, its cubic term
//! 0.13 and approximation 0.03, or 0.79 in all. Just above -1, s - 1 may round, for at most 0.71.

use super::{estimates::*, fast::*, generated::*, wide};
use crate::kernels::prelude::*;

pub struct PowerMinusOne<B>(PhantomData<B>);

/// Below this magnitude e^x - 1 rounds to x.
const TINY: Number = number!(pow2(-25), pow2(-54));
/// Below this, the other bases are linear in x to far beyond the last place.
const LINEAR: Number = number!(pow2(-36), pow2(-200));
/// Exponent by which `extended` lowers a result that is close to overflow.
const HEADROOM: f64 = 4.0;

#[inline(always)]
fn evaluate<L: Lanes>(Reduced { k, r, rounded }: Reduced<L>) -> Real<L> {
    let scale = k.bits().pow2();
    let offset = DoubleWord::ordered_sum(scale, number!(-1.0));
    let hi = scale.fma(r.hi, offset.hi);
    let lo = scale.fma(r.hi, offset.hi - hi + offset.lo);
    let cubic =
        (rounded * rounded * rounded).fma(rounded.even_odd(EXPM1_TAIL), r.lo.fma(r.hi, r.lo));
    hi + scale.fma((r.hi * 0.5).fma(r.hi, cubic), lo)
}

/// `x` with its linear lanes moved up to the binade of `LINEAR`, where nothing underflows, and
/// the exponent of two that moves their results back.
#[inline(always)]
fn raise_linear<B: Base, L: Lanes>(x: Real<L>) -> (Real<L>, Real<L>) {
    if B::IS_E {
        return (x, Real::splat(0.0));
    }
    let (linear, (significand, exponent)) = (x.magnitude_below(LINEAR), x.split_exponent());
    (linear.select(significand * LINEAR, x), linear.keep(exponent - Real::splat(LINEAR).exponent()))
}

impl<B: Base> Kernel for PowerMinusOne<B> {
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        let extreme = match B::IS_E {
            true => x.beyond(L::if_strict(TINY), B::NORMAL_LIMIT),
            false => x.abs().outside(LINEAR, B::NORMAL_LIMIT),
        };
        if L::STRICT_FLAGS { extreme | x.below(B::SATURATION_LIMIT) } else { extreme }
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let y = evaluate(B::reduce(x, Steps::Coarse));
        // Only -0 needs this.
        if B::IS_E && !L::STRICT_FLAGS { y.or_sign_of(x) } else { y }
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::near(if B::IS_E { x.magnitude_below(TINY) } else { x.equals(0.0) }, x, x.abs())
            .and_limit(x.below(B::SATURATION_LIMIT), -1.0, -x)
            .and_limit(x.above(B::OVERFLOW_LIMIT), f64::INFINITY, -x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        let (x, exponent) = raise_linear::<B, L>(x);
        let headroom = x.above(B::NORMAL_LIMIT).keep(HEADROOM);
        let reduced = B::reduce(x, Steps::Coarse);
        evaluate(Reduced { k: reduced.k - headroom, ..reduced }).ldexp(exponent + headroom)
    }
}

impl<B: Base> Estimator for PowerMinusOne<B> {
    /// 1.42 * 2^-37.4 + 2^-45 is 2^-36.8.
    const ACCURATE_BITS: u32 = 36;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        let limit = if L::SINGLE { B::NORMAL_LIMIT } else { B::LOW_WORD_LIMIT };
        x.abs().outside(ByFormat(pow2(-120), LINEAR.of::<L>()), limit)
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        Parts::new::<B>(x.widen()).power_minus_one()
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let reduced = Fine::new::<B>(x);
        let value = reduced.power_minus_one(TableEntry::whole(reduced.n()));
        Estimate::relative(value, number!(MINUS_ONE_ERROR))
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let (linear, x) = NearZero { slope: B::LN, limit: LINEAR }.separate(x);
        let headroom = x.above(B::NORMAL_LIMIT).keep(HEADROOM);
        let reduced = Fine::new::<B>(x);
        let entry = TableEntry::whole(headroom.fnma(256.0, reduced.0.k).bits());
        let estimate = Estimate::relative(reduced.power_minus_one(entry), MINUS_ONE_ERROR);
        linear.or_estimate(estimate.times_pow2(headroom))
    }

    #[inline(always)]
    fn close<L: Lanes>(x: Real<L>) -> Known<L> {
        if B::IS_E {
            close::taylor(x, &[0.0, 1.0, 0.5], &[1.0 / 6.0, 1.0 / 24.0, 1.0 / 120.0])
        } else {
            Known::none()
        }
    }

    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        if B::IS_E {
            return Known::none();
        }
        let Known { lanes, value, excess } =
            if B::IS_TWO { super::Exp2::exact(x) } else { super::Exp10::close(x) };
        let difference = DoubleWord::sum(lanes.keep(value).opaque(), -1.0);
        Known::near(lanes & excess.equals(0.0), difference.hi, difference.lo)
    }
}

impl<B: Base> WideForm for PowerMinusOne<B> {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        wide::expm1::<B, N>(x)
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        match wide::exact::<B>(x) {
            _ if boundary == -Long::ONE => Some(Less),
            Some(power) if power == boundary => Some(Less),
            Some(power) => (power - boundary == Long::ONE).then_some(Equal),
            None => (B::IS_E && boundary == x).then(|| x.sign()),
        }
    }
}
