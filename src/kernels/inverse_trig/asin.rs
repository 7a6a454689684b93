//! asin and acos. Up to 1/2, asin x = x + x z P(z) with z = x^2. Beyond it, acos |x| = t + t z P(z)
//! with z = (1 - |x|) / 2 and the chord t = 2 sqrt(z).
//!
//! Error budget in ULP, just beyond 1/2 where it is largest:
//!
//! | Source | asin | acos | Half turns |
//! |---|---|---|---|
//! | Last rounding | 0.5 | 0.5 | 0.5 |
//! | Roundings in the tail | 0.15 | 0.15 | 0.2 |
//! | The chord's low word | 0.08 | 0.08 | 0.1 |
//! | Approximation | 0.14 | 0.14 | 0.18 |
//!
//! Where acos adds a multiple of pi/2, one more rounding costs 0.25 and the other terms are halved.

use super::{estimates::*, fast::*, generated::*, wide};
use crate::kernels::prelude::*;

pub struct Arcsine<U>(PhantomData<U>);

impl<U: Unit> Kernel for Arcsine<U> {
    const INTERLEAVE: ByFormat<usize> = ByFormat(2, 1);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        if U::HALF_TURNS {
            x.magnitude_below(TINY) | x.magnitude_above(1.0)
        } else {
            x.beyond(L::if_strict(TINY), 1.0)
        }
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let parts = reduced(x);
        let Reduced { beyond_half, chord, chord_squared, tail } = parts;
        if U::HALF_TURNS {
            let angle = angle(parts, beyond_half.keep(TWO), x.abs(), Real::splat(NEGATIVE));
            return angle.in_unit::<U>().xor(x.sign());
        }
        // The part of the chord that this subtraction drops goes into the chord's low word.
        let head = QUADRANT.hi - chord;
        let taken = QUADRANT.hi - head;
        let low =
            taken.fms(taken, chord_squared).fma(half_inverse(chord), chord.fnma(tail, QUADRANT.lo));
        let one = x.sign().xor(1.0);
        beyond_half.select(low.fma(one, head * one), x.fma(tail, x))
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        Known::near(U::near_zero(x), x, x).and(x.magnitude_above(1.0), f64::NAN)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        odd_anywhere::<Self, U, L>(x)
    }
}

impl<U: Unit> Estimator for Arcsine<U> {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        if L::SINGLE { Self::rare(x) } else { x.magnitude_below(TINY) | x.magnitude_above(1.0) }
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        let x = x.widen();
        let (chord, ratio) = chord_and_ratio::<U, _>(x);
        let far = chord.fnma(ratio, quadrant::<U, _>()).xor(x.sign());
        x.abs().greater(0.5).select(far, x * ratio)
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let leg = other_leg(x);
        let point = Folded::new(x.abs(), leg.hi).with_sign_of_y(x);
        direction::<U, L>(point, Some((point.steep.keep(leg.lo), (!point.steep).keep(leg.lo))))
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        odd_estimate::<Self, U, L>(x)
    }

    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        if U::HALF_TURNS {
            Known::new(x.abs().equals(1.0), x * 0.5)
        } else {
            close::odd(x, 1.0 / 6.0, 3.0 / 40.0)
        }
    }
}

impl<U: Unit> WideForm for Arcsine<U> {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        wide::angle::<U, N>(x, wide::other_leg(x))
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        if U::HALF_TURNS {
            (x.abs() == Long::ONE).then_some(Equal)
        } else {
            (boundary == x).then_some(Greater)
        }
    }
}
