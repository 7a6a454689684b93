//! atan. `f64` reduces by the table of `nearby`. Its error budget is 0.5 ULP for the last rounding
//! and 0.22 for three roundings of z and two of sums, as z is either |x| itself or at most
//! 1/23 of the result.
//!
//! `f32` has no table: atan |x| = n pi/4 + atan z, where z is |x| up to 0.6, (|x| - 1) / (|x| + 1)
//! up to 2, and -1 / |x| beyond. From 0.6 on the result is so much larger than z that z needs no low
//! word: its roundings cost 0.28 ULP (0.34 in half turns), and that of atan z another 0.13.

use super::{estimates::*, fast::*, wide};
use crate::kernels::prelude::*;

pub struct Arctangent<U>(PhantomData<U>);

/// Beyond this, the result rounds to a right angle.
const HUGE: Number = number!(pow2(30), pow2(60));

#[inline(always)]
fn by_octants<L: Lanes>(x: Real<L>) -> Angle<L> {
    let size = x.abs();
    // One lane sees no NaN, so it can compare in its own registers.
    let (steep, shallow) = if L::STRICT_FLAGS {
        (size.greater(REACH), size.less(TWO))
    } else {
        (size.above(REACH), x.magnitude_below(TWO))
    };
    let (sine, cosine) = (steep.keep(1.0), shallow.keep(1.0));
    let z = (shallow.keep(size) - sine) / (steep.keep(size) + cosine);
    Angle { base: Base::Octants(sine - cosine + 1.0), head: z, low: None, tail: tail(z) }
}

#[inline(always)]
fn by_table<L: Lanes>(x: Real<L>) -> Angle<L> {
    let slope = nearby(x.abs().bits(), EXACT, Real::splat(0.0));
    let z = (x.abs() - slope.value) / x.abs().fma(slope.value, 1.0);
    Angle { base: Base::Radians(slope.angle), head: z, low: None, tail: tail(z) }
}

impl<U: Unit> Kernel for Arctangent<U> {
    /// Vectors of `f32` carry infinities and NaNs through the common path.
    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        const LIMIT: Number = number!(pow2(125), pow2(1019));
        if U::HALF_TURNS {
            x.abs().outside(TINY, HUGE)
        } else if L::SINGLE && !L::STRICT_FLAGS {
            Mask::none()
        } else {
            x.beyond(L::if_strict(TINY), LIMIT)
        }
    }

    #[inline(always)]
    fn common<L: Lanes>(x: Real<L>) -> Real<L> {
        let angle = if L::SINGLE { by_octants(x) } else { by_table(x) };
        angle.in_unit::<U>().xor(x.sign())
    }

    #[inline(always)]
    fn special<L: Lanes>(x: Real<L>) -> Known<L> {
        let right = U::nearly_right(!x.magnitude_below(HUGE), x.sign(), x.is_finite().keep(-x));
        right.and_near(U::near_zero(x), x, -x)
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        odd_anywhere::<Self, U, L>(x)
    }
}

impl<U: Unit> Estimator for Arctangent<U> {
    const ACCURATE_BITS: u32 = ACCURATE_BITS;

    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: Real<L>) -> Mask<L> {
        match (L::SINGLE, U::HALF_TURNS) {
            (true, true) => Self::rare(x),
            (true, false) => x.beyond(L::if_strict(TINY), HUGE),
            (false, _) => x.magnitude_below(TINY) | x.magnitude_above(HUGE),
        }
    }

    #[inline(always)]
    fn single<L: Lanes>(x: Real<L>) -> Real<L::Doubles> {
        short_direction::<U, L>(Folded::of_slope(x))
    }

    #[inline(always)]
    fn double<L: Lanes>(x: Real<L>) -> Estimate<L> {
        direction::<U, L>(Folded::of_slope(x), None)
    }

    #[inline(always)]
    fn extended_double<L: Lanes>(x: Real<L>) -> Scaled<L> {
        odd_estimate::<Self, U, L>(x)
    }

    #[inline(always)]
    fn exact<L: Lanes>(x: Real<L>) -> Known<L> {
        if U::HALF_TURNS {
            Known::new(x.abs().equals(1.0), x.sign().xor(0.25))
        } else {
            close::odd(x, -1.0 / 3.0, 0.2)
        }
    }
}

impl<U: Unit> WideForm for Arctangent<U> {
    fn wide<const N: usize>(x: Wide<N>) -> Wide<N> {
        wide::angle::<U, N>(x, Wide::ONE)
    }

    fn side(x: Long, boundary: Long) -> Option<Ordering> {
        wide::side::<U>(x, Long::ONE, boundary)
    }
}
