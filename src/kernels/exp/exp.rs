//! `exp`, `exp2` and `exp10`: b^x = 2^n (1 + r q), for x ln b = n ln 2 + r and q = (e^r - 1) / r.
//!
//! Error budget in ULP, which is tightest where r is near -ln 2 / 2: the last rounding 0.5, rounding
//! q 0.17, rounding r 0.19, evaluating the rest of q 0.09 and approximation 0.04, or 0.99 in all.
//! Base 2 does not round r, and spends 0.25 on rounding q and 0.15 on its constant term and approximation.

use super::{estimates::*, fast::*, generated::*, wide};
use crate::kernels::prelude::*;

pub struct Power<B>(PhantomData<B>);

/// Below this magnitude the result rounds to 1.
const TINY: Number = number!(pow2(-27), pow2(-56));

/// b^x = 2^n (1 + r q).
#[derive(Clone, Copy)]
struct Factors<L: Lanes> {
    n: Exponent<L>,
    r: Real<L>,
    q: Real<L>,
}

#[inline(always)]
fn factors<B: Base, L: Lanes>(x: Real<L>) -> Factors<L> {
    if B::IS_TWO {
        // The fraction of x is exact, so it serves as it is.
        let r = x.fraction();
        return Factors { n: Exponent::nearest(x), r, q: r.fma(tail(r, EXP2_TAIL), EXP2_SLOPE) };
    }
    let n = Exponent::of_sum(x.fma(B::LOG2, ROUNDER));
    let r = match B::IS_E {
        true => n.value.fma(MINUS_LN_2.lo, n.value.fma(MINUS_LN_2.hi, x)),
        false => B::reduce(x, Steps::Coarse).rounded,
    };
    Factors { n, r, q: r.fma(tail(r, EXP_TAIL), 1.0) }
}

#[inline(always)]
fn tail<L: Lanes>(r: Real<L>, coefficients: ByFormat<&[Number]>) -> Real<L> {
    if L::SINGLE { r.horner(coefficients) } else { r.even_odd(coefficients) }
}

/// 2^n (1 + r q), rounded once even where it is subnormal or overflows.
#[inline(always)]
fn at_extremes<L: Lanes>(Factors { n, r, q }: Factors<L>) -> Real<L> {
    // The sum is formed at the scale 2^m. Below the least m, few enough bits remain that a second
    // rounding does no harm.
    let m = n.value.max(ByFormat(-140.0, -1064.0)).min(ByFormat(127.0, 1023.0));
    let half = m.to_integer() >> 1;
    let (first, second) = (half.pow2(), (m.to_integer() - half).pow2());
    (r * first).fma(q * second, first * second) * (n.value - m).to_integer().pow2()
}

impl<B: Base> Kernel for Power<B> {
    const INTERLEAVE: ByFormat<usize> = ByFormat(4, 4);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(L::if_strict(TINY), B::NORMAL_LIMIT)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let Factors { n, r, q } = factors::<B, L>(x);
        r.fma(q, 1.0).scale(n)
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::near(x.magnitude_below(TINY), 1.0, x)
            .and_limit(x.below(B::UNDERFLOW_LIMIT), 0.0, -x)
            .and_limit(x.above(B::OVERFLOW_LIMIT), f64::INFINITY, -x)
    }

    #[inline(always)]
    fn is_exact(x: f64, _: f64, format: Format) -> bool {
        let least = 2 - format.max_exponent - format.precision as i32;
        B::IS_TWO && x == f64::from((x as i32).max(least))
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        let factors @ Factors { n, r, q } = factors::<B, L>(x);
        if Self::rare(x).any() { at_extremes(factors) } else { r.fma(q, 1.0).scale(n) }
    }
}

impl<B: Base> Estimator for Power<B> {
    /// 0.42 * 2^-37.4 + 2^-46 is 2^-38.6.
    const ACCURATE_BITS: u32 = 38;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(L::if_strict(TINY), if L::SINGLE { B::NORMAL_LIMIT } else { B::LOW_WORD_LIMIT })
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        Parts::new::<B>(x.widen()).power()
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let reduced = Fine::new::<B>(x);
        Estimate::relative(reduced.power(TableEntry::whole(reduced.n())), number!(POWER_ERROR))
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        let reduced = Fine::new::<B>(x);
        let value = reduced.power(TableEntry::fraction(reduced.n()));
        Estimate::relative(value, POWER_ERROR).times_pow2(reduced.exponent())
    }

    #[inline(always)]
    fn close<L: Lanes>(x: Real<L>) -> Known<L> {
        if B::IS_E {
            close::taylor(x, &[1.0, 1.0], &[0.5, 1.0 / 6.0, 1.0 / 24.0])
        } else if B::IS_TWO {
            Known::none()
        } else {
            close::small_power(!Mask::none(), Real::splat(10.0), x)
        }
    }

    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        if B::IS_TWO { close::power_of_two(!Mask::none(), x) } else { Known::none() }
    }
}

impl<B: Base> WideForm for Power<B> {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        wide::exp::<B, N>(x)
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        if boundary == Long::ONE {
            Some(x.sign())
        } else if B::IS_E {
            (boundary - Long::ONE == x).then_some(Greater)
        } else {
            Some(wide::exact::<B>(x)?.cmp_magnitude(boundary))
        }
    }
}
