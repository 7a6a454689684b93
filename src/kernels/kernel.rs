//! What each function provides.

use super::Known;
use crate::lanes::{
    Arguments, Arity, ByFormat, Direction, Float, Function, Lanes, Mask, One, Real,
};
use crate::numeric::{Format, Rounding};

/// A function in both formats, below 1 ULP.
///
/// Kernels run in round-to-nearest: the C names switch to it. No method may raise invalid,
/// divide-by-zero or overflow unless the result calls for it, nor, on one lane, underflow.
pub trait Kernel<In: Arity = One, Out: Arity = One> {
    /// Every argument at this value takes the common path and raises no flag but inexact.
    const BENIGN: f64 = 0.75;
    /// How many registers an array loop evaluates in lockstep: 1, 2 or 4.
    const INTERLEAVE: ByFormat<usize> = ByFormat(2, 2);
    /// Whether it is one operation of the CPU's, and so runs in the caller's rounding mode.
    #[cfg(all(target_arch = "aarch64", feature = "elf"))]
    const KEEPS_MODE: bool = false;

    /// The lanes that `common` must not see. With [`Lanes::STRICT_FLAGS`], also all whose result is
    /// neither normal nor exactly zero.
    fn rare<L: Lanes>(x: In::Of<Real<L>>) -> Mask<L>;

    fn common<L: Lanes>(x: In::Of<Real<L>>) -> Out::Of<Real<L>>;

    /// The lanes whose result needs no evaluation: among them, all where it is undefined, exactly
    /// zero or exactly infinite. Where such a lane is not rare, `common` gives the same bits. What
    /// this says of a NaN argument counts only if the result ignores that. A float that is not special
    /// is an argument for `extended` in `f64` lanes too.
    fn special<L: Lanes>(x: In::Of<Real<L>>) -> Out::Of<Known<L>>;

    /// The lanes where one argument alone decides the result, as in pow(1, y).
    #[inline(always)]
    fn ignores_nan<L: Lanes>(_: In::Of<Real<L>>) -> Mask<L> {
        Mask::none()
    }

    /// Serves every lane that is not special, with `common`'s bits where it is not rare.
    #[inline(always)]
    fn extended<L: Lanes>(x: In::Of<Real<L>>) -> Out::Of<Real<L>> {
        Self::common::<L>(x)
    }

    /// Whether `y`, a subnormal result in `format` at arguments that are not special, is exact.
    #[cfg_attr(not(feature = "capi"), allow(dead_code, reason = "only C names report underflow"))]
    #[inline(always)]
    fn is_exact(_x: In::Of<f64>, _y: f64, _format: Format) -> bool {
        false
    }

    /// `special`, and that a NaN argument gives itself, quiet. No result ignores a signalling one.
    #[inline(always)]
    fn known<L: Lanes>(x: In::Of<Real<L>>) -> Out::Of<Known<L>> {
        let (first, last) = (In::get::<Real<L>>(x, 0), In::get::<Real<L>>(x, In::COUNT - 1));
        if In::COUNT > 1 && !(first.is_nan() | last.is_nan()).any() {
            return Self::special::<L>(x);
        }
        let ignored = Self::ignores_nan::<L>(x) & !(is_signalling(first) | is_signalling(last));
        let lanes = (first.is_nan() | last.is_nan()) & !ignored;
        let nan = if In::COUNT == 1 { first } else { first.is_nan().select(first, last) };
        let nan = (nan.bits() | L::Float::QUIET_BIT).as_real();
        if lanes.all() {
            // `special` may raise inexact.
            return Out::build(
                #[inline(always)]
                |_| Known::new(lanes, nan),
            );
        }
        Out::map(
            Self::special::<L>(x),
            #[inline(always)]
            |known: Known<L>| known.and(lanes, nan),
        )
    }
}

/// Flipping the quiet bit puts the signalling NaNs above every other number.
#[inline(always)]
pub(super) fn is_signalling<L: Lanes>(x: Real<L>) -> Mask<L> {
    (x.abs().bits() ^ L::Float::QUIET_BIT).greater(L::Float::EXPONENT_MASK | L::Float::QUIET_BIT)
}

/// A kernel as one of the two libraries evaluates it.
#[cfg_attr(not(feature = "capi"), expect(dead_code, reason = "only C names report faults"))]
pub trait Evaluation: Function {
    type Kernel: Kernel<Self::In, Self::Out>;
    /// If not, its results are the same in every direction.
    const FOLLOWS_DIRECTION: bool = false;

    /// The direction of the results, where the caller's is `direction`.
    #[inline(always)]
    fn followed(direction: Direction) -> Direction {
        if Self::FOLLOWS_DIRECTION { direction } else { Direction::Nearest }
    }

    /// Whether a result that is the largest finite number, and not special, has overflowed.
    #[inline(always)]
    fn overflows(_: Arguments<Self, f64>, _: Rounding) -> bool {
        false
    }
}
