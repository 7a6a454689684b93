//! What each function adds to be correctly rounded: estimates with error bounds.

use super::{Kernel, Known};
use crate::lanes::{Arity, Lanes, Mask, One, Operand, Real};
use crate::numeric::DoubleWord;

/// Estimates a function beyond the precision of each format.
pub trait Estimator<In: Arity = One, Out: Arity = One>: Kernel<In, Out> {
    /// The relative error of `single` is below 2^-ACCURATE_BITS.
    const ACCURATE_BITS: u32;

    /// The lanes that `single` or `double` must not see. The others' results are normal, or exact
    /// in `single`, or exactly zero in `double`.
    #[inline(always)]
    fn rare_estimate<L: Lanes>(x: In::Of<Real<L>>) -> Mask<L> {
        Self::rare::<L>(x)
    }

    /// A float's result in `f64` lanes. Those that are rare or undecided go to the `f64` kernel and,
    /// if that cannot decide either, to the slow path. A bound near 2^-35 balances the two costs.
    fn single<L: Lanes>(x: In::Of<Real<L>>) -> Out::Of<Real<L::Doubles>>;

    /// A double's result in two words. A bound near 2^-67 balances this cost and the slow path's.
    fn double<L: Lanes>(x: In::Of<Real<L>>) -> Out::Of<Estimate<L>>;

    /// Serves every lane that is not special.
    #[inline(always)]
    fn extended_double<L: Lanes>(x: In::Of<Real<L>>) -> Out::Of<Scaled<L>> {
        Out::map(Self::double::<L>(x), Estimate::<L>::unscaled)
    }

    /// Results that plain data puts on or beside a tie or a number, for arguments in `f64` lanes that
    /// are not special. They only spare the slow path, so any may be left out.
    #[inline(always)]
    fn close<L: Lanes>(_: In::Of<Real<L>>) -> Out::Of<Known<L>> {
        Out::build(
            #[inline(always)]
            |_| Known::none(),
        )
    }

    /// As [`Self::close`], for what matters only in a directed rounding: exact results, above all.
    #[inline(always)]
    fn exact<L: Lanes>(_: In::Of<Real<L>>) -> Out::Of<Known<L>> {
        Out::build(
            #[inline(always)]
            |_| Known::none(),
        )
    }
}

/// A result lies within `|error|` of `value`.
///
/// The rounding test rounds `value.lo ± error`, so `|error|` has 2^-53 `|value.lo|` to spare.
#[derive(Clone, Copy)]
pub struct Estimate<L: Lanes> {
    pub value: DoubleWord<L>,
    pub error: Real<L>,
}

/// A result is `estimate` times 2^`exponent`, and may overflow or be subnormal.
///
/// `estimate` is normal, and meets the conditions of [`Real::ldexp`]. For a result beyond 2^±1080,
/// any number of its sign that is also beyond that serves.
#[derive(Clone, Copy)]
pub struct Scaled<L: Lanes> {
    pub estimate: Estimate<L>,
    pub exponent: Option<Real<L>>,
}

impl<L: Lanes> Estimate<L> {
    /// An error of at most `bound * |value.hi|`.
    #[inline(always)]
    pub fn relative(value: DoubleWord<L>, bound: impl Operand<L>) -> Self {
        Self { value, error: value.hi * bound }
    }

    #[inline(always)]
    pub fn absolute(value: DoubleWord<L>, bound: impl Operand<L>) -> Self {
        Self { value, error: bound.real() }
    }

    /// `yes` where `mask` holds, and `no` elsewhere.
    #[inline(always)]
    pub fn select(mask: Mask<L>, yes: Self, no: Self) -> Self {
        let value = DoubleWord::select(mask, yes.value, no.value);
        Self { value, error: mask.select(yes.error, no.error) }
    }

    /// For a `factor` that is a power of two and leaves all three words normal.
    #[inline(always)]
    pub fn times(self, factor: Real<L>) -> Self {
        let value = DoubleWord::new(self.value.hi * factor, self.value.lo * factor);
        Self { value, error: self.error * factor }
    }

    #[inline(always)]
    pub fn times_pow2(self, exponent: Real<L>) -> Scaled<L> {
        Scaled { estimate: self, exponent: Some(exponent) }
    }

    #[inline(always)]
    pub fn unscaled(self) -> Scaled<L> {
        Scaled { estimate: self, exponent: None }
    }
}
