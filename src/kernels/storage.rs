//! Evaluates a function in any format that is stored. One that has no lanes of its own, such as
//! half precision, takes the `f32` result and rounds it once more. Where that might go wrong, the
//! result is computed again in `f64`.

use super::rounding::{near_tie, nudged, round_narrower};
use crate::lanes::half::{self, Half};
use crate::lanes::slices::{self, Source, shared};
use crate::lanes::{Arguments, Arity, Direction, Float, Function, General, OneLane, Portable};
use crate::lanes::{Real, Results, ScalarUnit, scalar};
use crate::numeric::{Format, Rounding};
use core::cell::Cell;

/// A number in memory.
pub trait Element: Copy {
    /// The lanes that compute with it.
    type Float: Float;
    const FORMAT: Format;
    const IS_NARROW: bool = Self::FORMAT.precision <= Self::Float::FRACTION_BITS;

    /// Exact; a signalling NaN stays one.
    fn value(self) -> Self::Float;
    fn nearest(value: Self::Float) -> Self;
}

/// An element that is narrower than its lanes.
pub trait Narrow: Element<Float = f32> {
    fn is_signalling(self) -> bool;
    /// `value` for a slice, except that NaNs may become quiet.
    fn widen(source: &[Cell<Self>], target: &[Cell<f32>]);
    /// `nearest` for a slice.
    fn narrow(source: &[Cell<f32>], target: &[Cell<Self>]);
}

impl<T: Float> Element for T {
    type Float = T;
    const FORMAT: Format = Format::of::<T>();

    #[inline(always)]
    fn value(self) -> T {
        self
    }
    #[inline(always)]
    fn nearest(value: T) -> T {
        value
    }
}

impl Element for Half {
    type Float = f32;
    const FORMAT: Format = Format::HALF;

    #[inline(always)]
    fn value(self) -> f32 {
        self.to_f32()
    }
    #[inline(always)]
    fn nearest(value: f32) -> Self {
        Self::from_f32(value)
    }
}

impl Narrow for Half {
    #[inline(always)]
    fn is_signalling(self) -> bool {
        Half::is_signalling(self)
    }
    #[inline(always)]
    fn widen(source: &[Cell<Self>], target: &[Cell<f32>]) {
        half::widen(source, target)
    }
    #[inline(always)]
    fn narrow(source: &[Cell<f32>], target: &[Cell<Self>]) {
        half::narrow(source, target)
    }
}

#[inline(always)]
fn lane<T: Float>(x: T) -> Real<OneLane<T, Portable>> {
    Real(x)
}

/// Whether `y` is below the normal numbers of `E`, or not below the largest of them.
#[inline(always)]
fn leaves_range<E: Element>(y: E::Float) -> bool {
    let y = lane(y).abs();
    (y.magnitude_below(E::FORMAT.min_normal()) | !y.magnitude_below(E::FORMAT.max())).any()
}

/// From a result within 1 ULP, a number whose nearest `E` is the result in the direction, and
/// whether that is in doubt.
#[inline(always)]
fn aimed<E: Element>(y: E::Float, direction: Direction) -> (E::Float, bool) {
    let (precision, min_normal) = (E::Float::FRACTION_BITS + 1, E::FORMAT.min_normal());
    let to = Rounding { format: E::FORMAT, direction };
    // The lowest normal binade has the subnormals' spacing.
    let lifted = lane(y) + lane(y).magnitude_below(min_normal).keep(min_normal).xor(lane(y).sign());
    let is_near_tie =
        near_tie(nudged(lifted, to).bits(), precision, precision - 2, E::FORMAT).any();
    let is_beyond = direction != Direction::Nearest && leaves_range::<E>(y);
    (nudged(lane(y), to).0, is_near_tie | is_beyond)
}

/// The results for any arguments, from doubles. Of those rounded down and up, the odd one rounds
/// as the exact result does.
#[cold]
#[inline(never)]
fn from_doubles<F: Function, E: Element>(
    x: Arguments<F, E>,
    direction: Direction,
) -> Results<F, E> {
    let x = F::In::map(x, |x: E| x.value().to_f64());
    let [down, up] =
        [Direction::Down, Direction::Up].map(|bound| scalar::<F, General<F>, f64>(x, bound));
    F::Out::build(|index| {
        let (down, up) = (F::Out::get::<f64>(down, index), F::Out::get::<f64>(up, index));
        let (odd, to) = (
            if down.to_bits() & 1 == 1 { down } else { up },
            Rounding { format: E::FORMAT, direction },
        );
        let is_ordinary = (lane(odd).is_finite() & !(lane(odd).bits() << 1).equals(0)).any();
        let y = if is_ordinary {
            round_narrower(lane(odd).opaque(), lane(0.0), to).value.0
        } else {
            odd
        };
        E::nearest(Float::from_f64(y))
    })
}

/// The results from the common path of the unit `U`, if it serves.
#[inline(always)]
pub fn attempt<F: Function, E: Element, U: ScalarUnit>(
    x: Arguments<F, E>,
    direction: Direction,
) -> Option<Results<F, E>> {
    let x = F::In::map(x, |x: E| Real::<OneLane<E::Float, U>>(x.value()));
    let y = F::attempt::<OneLane<E::Float, U>>(
        x,
        if E::IS_NARROW { Direction::Nearest } else { direction },
    )?;
    let y = F::Out::map(y, |y: Real<OneLane<E::Float, U>>| y.0);
    if !E::IS_NARROW {
        return Some(F::Out::map(y, E::nearest));
    }
    let in_doubt = F::Out::any(y, |y| leaves_range::<E>(y) || aimed::<E>(y, direction).1);
    (!in_doubt).then(|| F::Out::map(y, |y| E::nearest(aimed::<E>(y, direction).0)))
}

/// The results for any arguments, on any CPU.
#[inline(always)]
pub fn general<F: Function, E: Element>(x: Arguments<F, E>, direction: Direction) -> Results<F, E> {
    let values = F::In::map(x, E::value);
    if !E::IS_NARROW {
        return F::Out::map(scalar::<F, General<F>, E::Float>(values, direction), E::nearest);
    }
    let y = scalar::<F, General<F>, E::Float>(values, Direction::Nearest);
    // A NaN needs no rounding, and the conversion to `f64` would hide that an argument signals.
    if F::Out::any(y, |y| lane(y).is_nan().any()) {
        return F::Out::map(y, E::nearest);
    }
    if F::Out::any(y, |y| aimed::<E>(y, direction).1) {
        return from_doubles::<F, E>(x, direction);
    }
    F::Out::map(y, |y| E::nearest(aimed::<E>(y, direction).0))
}

/// `F` on each element, for slices of one length. An output may be an input.
#[inline(always)]
pub fn map<F: Function, E: Narrow>(
    inputs: Arguments<F, &[Cell<E>]>,
    outputs: Results<F, &[Cell<E>]>,
    direction: Direction,
) {
    const BLOCK: usize = 128;
    let n = F::Out::get::<&[Cell<E>]>(outputs, 0).len();
    let mut room = [[0.0; BLOCK]; 2];
    for start in (0..n).step_by(BLOCK) {
        let count = BLOCK.min(n - start);
        let blocks = room.each_mut().map(|block| shared(&mut block[..count]));
        let x = F::In::map(inputs, |input: &[Cell<E>]| input.get(start..).unwrap_or_default());
        let y = F::Out::build(|index| blocks[index % 2]);
        let widened = F::In::build(|index| {
            E::widen(F::In::get::<&[Cell<E>]>(x, index), blocks[index % 2]);
            Source::Shared(blocks[index % 2])
        });
        slices::map::<F, f32>(widened, y);

        // Without an early exit, the compiler vectorises this.
        let mut in_doubt = [false; BLOCK];
        for block in &blocks[..F::Out::COUNT] {
            for (result, in_doubt) in block.iter().zip(&mut in_doubt) {
                let (value, is_doubtful) = aimed::<E>(result.get(), direction);
                result.set(value);
                *in_doubt |= is_doubtful;
            }
        }
        // The conversion made signalling NaNs quiet, which pow(x, 0) would then hide.
        for index in (0..F::In::COUNT).filter(|_| F::In::COUNT > 1) {
            let pairs = F::In::get::<&[Cell<E>]>(x, index).iter().zip(&mut in_doubt);
            pairs.for_each(|(x, in_doubt)| *in_doubt |= x.get().is_signalling());
        }
        let any_in_doubt = in_doubt.iter().fold(false, |any, it| any | it);
        for at in (0..count).take_while(|_| any_in_doubt).filter(|&at| in_doubt[at % BLOCK]) {
            let argument = |x: &[Cell<E>]| x.get(at).map_or(E::nearest(0.0), Cell::get);
            let settled = general::<F, E>(F::In::map(x, argument), direction);
            for (index, block) in blocks[..F::Out::COUNT].iter().enumerate() {
                block.get(at).inspect(|it| it.set(F::Out::get::<E>(settled, index).value()));
            }
        }
        for (index, block) in blocks[..F::Out::COUNT].iter().enumerate() {
            E::narrow(
                block,
                F::Out::get::<&[Cell<E>]>(outputs, index).get(start..).unwrap_or_default(),
            );
        }
    }
}
