//! Results that need no evaluation, and how they join the others.

use super::rounding::step;
use crate::lanes::{Arity, Direction, Lanes, Mask, Operand, Real};

/// The results of some lanes.
#[derive(Clone, Copy)]
pub struct Known<L: Lanes> {
    pub lanes: Mask<L>,
    /// Rounded to nearest.
    pub value: Real<L>,
    /// Has the sign of the exact result less `value`, and is zero where they are equal. A result
    /// that overflows lies on this side of infinity.
    pub excess: Real<L>,
}

impl<L: Lanes> Known<L> {
    #[inline(always)]
    pub fn none() -> Self {
        Self::new(Mask::none(), 0.0)
    }

    /// Exact results.
    #[inline(always)]
    pub fn new(lanes: Mask<L>, value: impl Operand<L>) -> Self {
        Self::near(lanes, value, 0.0)
    }

    #[inline(always)]
    pub fn near(lanes: Mask<L>, value: impl Operand<L>, excess: impl Operand<L>) -> Self {
        Self { lanes, value: value.real(), excess: excess.real() }
    }

    /// Adds an exact case, which overrides the earlier ones.
    #[inline(always)]
    pub fn and(self, lanes: Mask<L>, value: impl Operand<L>) -> Self {
        Self { excess: (!lanes).keep(self.excess), ..self.and_near(lanes, value, 0.0) }
    }

    #[inline(always)]
    pub fn and_near(self, lanes: Mask<L>, value: impl Operand<L>, excess: impl Operand<L>) -> Self {
        let (value, excess) = (lanes.select(value, self.value), lanes.select(excess, self.excess));
        Self { lanes: self.lanes | lanes, value, excess }
    }

    /// Adds a limit, which the function reaches only where `approach` is infinite. Elsewhere it
    /// stays on the side that the sign of `approach` names.
    #[inline(always)]
    pub fn and_limit(self, lanes: Mask<L>, value: impl Operand<L>, approach: Real<L>) -> Self {
        self.and_near(lanes, value, approach.is_finite().keep(approach))
    }

    /// Adds the cases of `other`.
    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        self.and_near(other.lanes, other.value, other.excess)
    }

    /// Negates the results where `sign` is a negative zero.
    #[inline(always)]
    pub fn xor(self, sign: Real<L>) -> Self {
        Self { value: self.value.xor(sign), excess: self.excess.xor(sign), ..self }
    }

    /// The odd one of an inexact result's two neighbours, which rounds as that result does to any
    /// format that is shorter by two bits or more.
    #[inline(always)]
    pub fn to_odd(self) -> Real<L> {
        let odd = self.rounded(Direction::TowardZero).bits() | 1;
        self.excess.equals(0.0).select(self.value, odd.as_real())
    }

    #[inline(always)]
    pub fn rounded(self, direction: Direction) -> Real<L> {
        step(self.value, self.excess, direction)
    }
}

/// The results, if every lane is known.
#[inline(always)]
pub fn all_known<Out: Arity, L: Lanes>(
    known: Out::Of<Known<L>>,
    direction: Direction,
) -> Option<Out::Of<Real<L>>> {
    let [first, last] = [0, Out::COUNT - 1].map(|index| Out::get::<Known<L>>(known, index).lanes);
    if !(first & last).all() {
        return None;
    }
    Some(Out::map(
        known,
        #[inline(always)]
        |known: Known<L>| known.rounded(direction),
    ))
}

/// Takes the known lanes from `known`, and the rest from `evaluate`, which sees `benign` in their
/// place.
#[inline(always)]
pub(super) fn around_known<In: Arity, Out: Arity, L: Lanes>(
    (x, benign): (In::Of<Real<L>>, f64),
    (known, direction): (Out::Of<Known<L>>, Direction),
    evaluate: impl FnOnce(In::Of<Real<L>>) -> Out::Of<Real<L>>,
) -> Out::Of<Real<L>> {
    if let Some(y) = all_known::<Out, L>(known, direction) {
        return y;
    }
    if L::BRANCHES {
        return evaluate(In::map(x, Real::<L>::opaque));
    }
    let lanes = Out::get::<Known<L>>(known, 0).lanes;
    let values = Out::map(
        known,
        #[inline(always)]
        |known: Known<L>| known.rounded(direction),
    );
    let y = evaluate(In::map(
        x,
        #[inline(always)]
        |x: Real<L>| lanes.select(benign, x).opaque(),
    ));
    Out::build(
        #[inline(always)]
        |index| lanes.select(Out::get::<Real<L>>(values, index), Out::get::<Real<L>>(y, index)),
    )
}
