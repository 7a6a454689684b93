//! `acos` and `acospi`. `asin.rs` has the method and its error budget.

use super::{estimates::*, fast::*, generated::*, wide};
use crate::kernels::prelude::*;

pub struct Arccosine<U>(PhantomData<U>);

impl<U: Unit> Kernel for Arccosine<U> {
    const INTERLEAVE: ByFormat<usize> = ByFormat(2, 1);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(L::if_strict(TINY), 1.0)
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let parts = reduced(x);
        let Reduced { beyond_half, chord, chord_squared, tail } = parts;
        let one = x.sign().xor(1.0);
        let quadrants = 1.0 - beyond_half.keep(one);
        if U::HALF_TURNS {
            return angle(parts, quadrants + quadrants, -x, x.sign()).in_unit::<U>();
        }
        // The arc is added or subtracted last, which keeps signs off the square root's chain.
        let sense = one.xor((!beyond_half).keep(NEGATIVE));
        let head = beyond_half.select(chord, x.abs());
        let low = head.fma(tail, quadrants * (sense * QUADRANT.lo));
        let low = chord.fnma(chord, chord_squared).fma(beyond_half.keep(half_inverse(chord)), low);
        (head + low).fma(sense, quadrants * QUADRANT.hi)
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        U::nearly_right(x.magnitude_below(TINY), Real::splat(0.0), -x)
            .and(x.equals(1.0), 0.0)
            .and(x.magnitude_above(1.0), f64::NAN)
    }
}

impl<U: Unit> Estimator for Arccosine<U> {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        let x = x.widen();
        let (chord, ratio) = chord_and_ratio::<U, _>(x);
        let quadrant = quadrant::<U, _>();
        let far = chord.xor(x.sign()).fma(ratio, quadrant - quadrant.xor(x.sign()));
        x.abs().greater(0.5).select(far, x.fnma(ratio, quadrant))
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        let leg = other_leg(x);
        let point = Folded::new(leg.hi, x.abs()).with_sign_of_x(x);
        direction::<U, L>(point, Some(((!point.steep).keep(leg.lo), point.steep.keep(leg.lo))))
    }
}

impl<U: Unit> WideForm for Arccosine<U> {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        wide::angle::<U, N>(wide::other_leg(x), x)
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        U::HALF_TURNS.then(|| wide::side::<U>(wide::other_leg(x), x, boundary))?
    }
}
