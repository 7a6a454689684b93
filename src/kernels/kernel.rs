//! What each function provides.

use super::Fault;
use crate::lanes::{
    Arguments, Arity, ByFormat, Float, Function, Lanes, Mask, One, Operand, Real, Results,
};
use crate::numeric::Format;

/// A function in both formats, below 1 ULP.
///
/// Kernels run in round-to-nearest: the scalar C names switch to it. No method may raise invalid,
/// divide-by-zero or overflow unless the result calls for it, nor, on one lane, underflow.
pub trait Kernel<In: Arity = One, Out: Arity = One> {
    /// Every argument at this value takes the common path and raises no flag but inexact.
    const BENIGN: f64 = 0.75;
    /// How many registers an array loop evaluates in lockstep: 1, 2 or 4.
    const INTERLEAVE: ByFormat<usize> = ByFormat(2, 2);

    /// The lanes that `common` must not see. On one lane, also all that have a [`Fault`].
    fn rare<L: Lanes>(x: In::Of<Real<L>>) -> Mask<L>;

    fn common<L: Lanes>(x: In::Of<Real<L>>) -> Out::Of<Real<L>>;

    /// The lanes whose correctly rounded result needs no evaluation, NaNs among them. Where such a
    /// lane is not rare, `common` gives the same bits.
    fn special<L: Lanes>(x: In::Of<Real<L>>) -> Out::Of<Known<L>>;

    /// Serves every lane that is not special, with `common`'s bits where it is not rare.
    #[inline(always)]
    fn extended<L: Lanes>(x: In::Of<Real<L>>) -> Out::Of<Real<L>> {
        Self::common::<L>(x)
    }

    /// What a scalar name reports when its first result, `y`, is not a normal number, and no
    /// argument is NaN.
    #[inline(always)]
    fn fault(x: In::Of<f64>, y: f64, format: Format) -> Fault {
        Fault::usual::<In>(x, y, format)
    }
}

/// A kernel as one of the two libraries evaluates it.
pub trait Evaluation: Function {
    type Kernel: Kernel<Self::In, Self::Out>;

    /// [`Kernel::special`], or this library's form of it.
    #[inline(always)]
    fn special<L: Lanes>(x: Arguments<Self, Real<L>>) -> Results<Self, Known<L>> {
        Self::Kernel::special::<L>(x)
    }

    /// The results rounded once to `format`, if this library has a slow path.
    #[inline(always)]
    fn slow_path(_: Arguments<Self, f64>, _: Format) -> Option<Results<Self, f64>> {
        None
    }
}

/// The results of some lanes.
#[derive(Clone, Copy)]
pub struct Known<L: Lanes> {
    pub lanes: Mask<L>,
    pub value: Real<L>,
}

impl<L: Lanes> Known<L> {
    #[inline(always)]
    pub fn new(lanes: Mask<L>, value: impl Operand<L>) -> Self {
        Self { lanes, value: value.real() }
    }

    /// Adds a case, which overrides the earlier ones.
    #[inline(always)]
    pub fn and(self, lanes: Mask<L>, value: impl Operand<L>) -> Self {
        Self { lanes: self.lanes | lanes, value: lanes.select(value, self.value) }
    }

    /// Adds that a NaN in `x` gives itself, quiet.
    #[inline(always)]
    pub fn and_nan(self, x: Real<L>) -> Self {
        self.and(x.is_nan(), (x.bits() | L::Float::QUIET_BIT).as_real())
    }
}

/// `y`, or NaN where an argument is a signalling NaN, which even pow(x, 0) must not hide.
#[inline(always)]
pub(super) fn unless_signalling<In: Arity, L: Lanes>(x: In::Of<Real<L>>, y: Real<L>) -> Real<L> {
    if In::COUNT == 1 {
        return y;
    }
    // Flipping the quiet bit puts the signalling NaNs above every other number.
    let flipped = In::map(
        x,
        #[inline(always)]
        |x: Real<L>| {
            (x.abs().bits() ^ L::Float::QUIET_BIT)
                .greater(L::Float::EXPONENT_MASK | L::Float::QUIET_BIT)
        },
    );
    (In::get::<Mask<L>>(flipped, 0) | In::get::<Mask<L>>(flipped, 1)).select(f64::NAN, y)
}

#[inline(always)]
fn values<In: Arity, Out: Arity, L: Lanes>(
    x: In::Of<Real<L>>,
    known: Out::Of<Known<L>>,
) -> Out::Of<Real<L>> {
    Out::map(
        known,
        #[inline(always)]
        |known: Known<L>| unless_signalling::<In, L>(x, known.value),
    )
}

/// The results, if every lane is special.
#[inline(always)]
pub fn all_known<In: Arity, Out: Arity, L: Lanes>(
    x: In::Of<Real<L>>,
    known: Out::Of<Known<L>>,
) -> Option<Out::Of<Real<L>>> {
    if Out::get::<Known<L>>(known, 0).lanes.all() {
        Some(values::<In, Out, L>(x, known))
    } else {
        None
    }
}

/// Takes the special lanes from `known`, and the rest from `evaluate`, which sees `benign` in
/// their place.
#[inline(always)]
pub(super) fn around_special<In: Arity, Out: Arity, L: Lanes>(
    x: In::Of<Real<L>>,
    known: Out::Of<Known<L>>,
    benign: f64,
    evaluate: impl FnOnce(In::Of<Real<L>>) -> Out::Of<Real<L>>,
) -> Out::Of<Real<L>> {
    if let Some(y) = all_known::<In, Out, L>(x, known) {
        return y;
    }
    if L::BRANCHES {
        return evaluate(In::map(x, Real::<L>::opaque));
    }
    let special = Out::get::<Known<L>>(known, 0).lanes;
    let known = values::<In, Out, L>(x, known);
    let y = evaluate(In::map(
        x,
        #[inline(always)]
        |x: Real<L>| special.select(benign, x).opaque(),
    ));
    Out::build(
        #[inline(always)]
        |index| special.select(Out::get::<Real<L>>(known, index), Out::get::<Real<L>>(y, index)),
    )
}
