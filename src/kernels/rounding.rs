//! The last rounding of a result: the one step that knows its format and direction.
//!
//! The lanes themselves round to nearest, so another direction costs a few operations more.

use super::{Estimate, Scaled};
use crate::lanes::{Bits, Direction, Float, Lanes, Mask, Real, pow2};
use crate::numeric::{DoubleWord, Format, Rounding};

/// Lanes of a result, and those of them whose rounding is not certain.
#[derive(Clone, Copy)]
pub struct Candidate<L: Lanes> {
    pub value: Real<L>,
    pub undecided: Mask<L>,
}

/// The lanes whose magnitude a direction other than nearest rounds up.
#[inline(always)]
pub fn rounds_outward<L: Lanes>(y: Real<L>, direction: Direction) -> Mask<L> {
    let sign_if = |holds: bool| u64::from(holds) * L::Float::SIGN_BIT;
    let follows_sign = sign_if(direction != Direction::TowardZero);
    ((y.bits() & follows_sign) ^ sign_if(direction == Direction::Up)).top_bit_set()
}

/// `units` in the lanes that round outward, and its negative in the others.
#[inline(always)]
fn signed_units<L: Lanes>(outward: Mask<L>, units: u64) -> Real<L> {
    outward.select(Bits::splat(units).as_real(), Bits::splat(units.wrapping_neg()).as_real())
}

/// Rounds a number that lies beside `nearest`, on the side of `excess`. It raises no flag.
#[inline(always)]
pub fn step<L: Lanes>(nearest: Real<L>, excess: Real<L>, direction: Direction) -> Real<L> {
    if direction == Direction::Nearest {
        return nearest;
    }
    let (outward, further) = (rounds_outward(nearest, direction), excess.xor(nearest.sign()));
    let moves = outward.select(further, -further).above(0.0);
    (nearest.bits() + moves.keep(signed_units(outward, 1)).bits()).as_real()
}

/// The largest finite number in place of an overflow, where the direction asks for that.
#[inline(always)]
pub fn saturated<L: Lanes>(y: Real<L>, to: Rounding) -> Real<L> {
    if to.direction == Direction::Nearest {
        return y;
    }
    // For AVX-512, LLVM 22 merges the selection into a `vpternlog` with the wrong truth table.
    let finite = y.abs().min(to.format.max()).copysign(y).opaque();
    rounds_outward(y, to.direction).select(y, finite)
}

/// Moves `y`, which is zero or normal in a narrower format, by half of that format's last place:
/// then rounding it to nearest rounds in the direction.
#[inline(always)]
pub fn nudged<L: Lanes>(y: Real<L>, to: Rounding) -> Real<L> {
    if to.direction == Direction::Nearest {
        return y;
    }
    let half = 1 << (L::Float::FRACTION_BITS - to.format.precision);
    let units = signed_units(rounds_outward(y, to.direction), half);
    (y.bits() + (!y.equals(0.0)).keep(units).bits()).as_real()
}

/// Whether a relative error of 2^-accurate_bits could carry a number across a tie between normal
/// numbers of `target`. The number has `precision` bits, of which `bits` holds the last.
#[inline(always)]
pub fn near_tie<L: Lanes>(
    bits: Bits<L>,
    precision: u32,
    accurate_bits: u32,
    target: Format,
) -> Mask<L> {
    let spacing = 1u64 << (precision - target.precision);
    let margin = 1u64 << (precision - accurate_bits);
    ((bits + (spacing / 2 + margin)) & (spacing - 2 * margin)).equals(0)
}

/// Rounds doubles with a relative `error` to a narrower format, whose range they may leave. They
/// are not NaN, a zero has underflowed and an infinity has overflowed. Overflow to infinity gives
/// a number that becomes one on conversion.
#[inline(always)]
pub fn round_narrower<L: Lanes>(y: Real<L>, error: Real<L>, to: Rounding) -> Candidate<L> {
    let (min_normal, epsilon) = (to.format.min_normal(), to.format.epsilon());
    // All beyond the range round as these two do, which are a quarter of a place from a number.
    let huge = pow2(to.format.max_exponent + 1) * (1.0 + epsilon / 4.0);
    let magnitude = y.abs().max(min_normal * epsilon / 4.0).min(huge);
    let place = magnitude.max(min_normal).and_bits(f64::EXPONENT_MASK) * epsilon;
    let nearest = magnitude + place * pow2(52) - place * pow2(52);
    let excess = magnitude - nearest;
    if to.direction == Direction::Nearest {
        let undecided = (place * 0.5 - excess.abs()).less(magnitude * error);
        return Candidate { value: nearest.xor(y.sign()), undecided };
    }
    let further = excess.greater(0.0).keep(place);
    let places = rounds_outward(y, to.direction).select(further, excess.less(0.0).keep(-place));
    let value = saturated((nearest + places).xor(y.sign()), to);
    Candidate { value, undecided: excess.abs().less(magnitude * error) }
}

/// Rounds an estimate of a normal double.
#[inline(always)]
pub fn round<L: Lanes>(
    Estimate { value, error }: Estimate<L>,
    direction: Direction,
) -> Candidate<L> {
    if direction == Direction::Nearest {
        let (one_end, other_end) = (value.hi + (value.lo + error), value.hi + (value.lo - error));
        return Candidate { value: one_end, undecided: !one_end.bits().equals(other_end.bits()) };
    }
    let DoubleWord { hi, lo } = DoubleWord::sum(value.hi, value.lo);
    Candidate { value: step(hi, lo, direction), undecided: lo.abs().less(error.abs()) }
}

/// Rounds an estimate of any double.
#[inline(always)]
pub fn round_scaled<L: Lanes>(scaled: Scaled<L>, direction: Direction) -> Candidate<L> {
    let Scaled { estimate, exponent } = scaled;
    let Some(exponent) = exponent else { return round(estimate, direction) };
    // Adding the smallest normal number, in the estimate's scale, moves the last bit of a
    // subnormal result to the last bit of the sum, so that the result is rounded only once.
    let nearest = estimate.value.rounded();
    let min_normal = (-1022.0 - exponent.min(0.0)).to_integer().pow2();
    let subnormal = nearest.abs().less(min_normal) & !nearest.equals(0.0);
    let lift = subnormal.keep(min_normal.xor(nearest.sign()));
    let value = DoubleWord::ordered_sum(lift, estimate.value.hi).plus_low(estimate.value.lo);
    let slack = lift.abs().fma(pow2(-103), subnormal.keep(estimate.value.lo.abs()) * pow2(-52));
    let mut lifted = round(Estimate { value, error: estimate.error.abs() + slack }, direction);
    if direction != Direction::Nearest {
        // Far beyond the range no error matters. Below the least normal number, places are wider.
        let tiny = subnormal & min_normal.rough_log_ratio(nearest).greater(53 << 52);
        let huge = nearest.abs().greater((1025.0 - exponent.max(2.0)).to_integer().pow2());
        lifted.value = tiny.select(step(lift, lift, direction), lifted.value);
        lifted.undecided = (lifted.undecided & !(tiny | huge)) | nearest.abs().equals(min_normal);
    }
    // An undecided lane might overflow where the true result does not.
    let decided = lifted.undecided.select(0.0, (lifted.value - lift).copysign(nearest)).opaque();
    let value = saturated(decided.ldexp(exponent), Rounding { format: Format::DOUBLE, direction });
    Candidate { value, ..lifted }
}
