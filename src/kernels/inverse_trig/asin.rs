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

use super::angle::{Angle, Base, TINY, TWO, Unit, odd_anywhere};
use super::constants::{ASIN_TAIL, QUADRANT};
use crate::kernels::prelude::*;
use core::marker::PhantomData;

pub struct Arcsine<U>(PhantomData<U>);
pub struct Arccosine<U>(PhantomData<U>);

const NEGATIVE: Number = number!(-0.0);

struct Reduced<L: Lanes> {
    beyond_half: Mask<L>,
    chord: Real<L>,
    chord_squared: Real<L>,
    /// z P(z).
    tail: Real<L>,
}

#[inline(always)]
fn reduced<L: Lanes>(x: Real<L>) -> Reduced<L> {
    let chord_squared = x.abs().fnma(TWO, TWO);
    let z = (x * x).min(x.abs().fnma(0.5, 0.5));
    let terms = ASIN_TAIL.of::<L>();
    Reduced {
        beyond_half: x.abs().greater(0.5),
        chord: chord_squared.sqrt(),
        chord_squared,
        tail: (z * z).fma(z.estrin(&terms[1..]), z * terms[0]),
    }
}

/// Between 1 and 1.125 times 1 / (2t), and finite at zero, by subtracting the bits from a
/// constant. That is all that a low word needs, and leans towards the slope of the tail.
#[inline(always)]
fn half_inverse<L: Lanes>(t: Real<L>) -> Real<L> {
    const ORIGIN: Number = pattern!(0x7e8 << 20, 0x7fd << 52);
    (Bits::splat(ORIGIN) - t.bits()).as_real()
}

/// `octants` pi/4 plus the arcsine of `small`, or beyond 1/2 the arc of the chord with `sign`.
#[inline(always)]
fn angle<L: Lanes>(parts: Reduced<L>, octants: Real<L>, small: Real<L>, sign: Real<L>) -> Angle<L> {
    let Reduced { beyond_half, chord, chord_squared, tail } = parts;
    let head = beyond_half.select(chord.xor(sign), small);
    let low = beyond_half.keep(chord.fnma(chord, chord_squared)) * half_inverse(head);
    Angle { base: Base::Octants(octants), head, low: Some(low), tail: (head, tail) }
}

#[inline(always)]
fn undefined_or<L: Lanes>(x: Real<L>, known: Known<L>) -> Known<L> {
    known.and(x.magnitude_above(1.0), f64::NAN).and_nan(x)
}

impl<U: Unit> Kernel for Arcsine<U> {
    const INTERLEAVE: ByFormat<usize> = ByFormat(2, 1);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        if U::HALF_TURNS {
            x.magnitude_below(TINY) | x.magnitude_above(1.0)
        } else {
            x.beyond(TINY, 1.0)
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
        undefined_or(x, U::near_zero(x))
    }

    #[inline(always)]
    fn extended<L: Lanes>(x: Real<L>) -> Real<L> {
        odd_anywhere::<Self, U, L>(x)
    }
}

impl<U: Unit> Kernel for Arccosine<U> {
    const INTERLEAVE: ByFormat<usize> = ByFormat(2, 1);

    #[inline(always)]
    fn rare<L: Lanes>(x: Real<L>) -> Mask<L> {
        x.beyond(TINY, 1.0)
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
        undefined_or(x, Known::new(x.magnitude_below(TINY), U::octants(Real::<L>::splat(2.0))))
    }

    /// The only result that is zero, at 1, is exact.
    #[inline(always)]
    fn fault(x: f64, y: f64, format: Format) -> Fault {
        if y == 0.0 { Fault::None } else { Fault::usual::<One>(x, y, format) }
    }
}
