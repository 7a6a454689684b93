//! The slow path of `librvmath_cr`: a function in wide arithmetic, rounded once.

use crate::lanes::{Arity, One};
use crate::numeric::{LONGEST, Long, Rounding, SHORT, Wide};
use core::cmp::Ordering;

/// A wide form of N limbs errs by less than a relative 2^(LOST_BITS - 64N): 2^-104 in the first
/// attempt and 2^-232 in the last. Each family's `wide.rs` says where its bits go.
pub const LOST_BITS: i32 = 24;

pub trait SlowPath<In: Arity = One, Out: Arity = One> {
    /// The exact result rounded once, for finite arguments in the domain that are no pole. One that
    /// overflows is an infinity in every direction. For any arguments, it raises no flag, and its
    /// time and stack are bounded.
    fn rounded(x: In::Of<f64>, to: Rounding) -> Out::Of<f64>;
}

/// A function in wide arithmetic, which gives it its [`SlowPath`].
pub trait WideForm<In: Arity = One> {
    /// Whether the error of a result below 1 is relative to 1.
    const CANCELS: bool = false;

    /// A zero is exact. For a result far beyond every format's range, any other such number serves.
    fn wide<const N: usize>(x: In::Of<Wide<N>>) -> Wide<N>;

    /// How the magnitude of the exact result compares with that of `boundary`, a short number that
    /// [`Self::wide`] cannot tell from it. It must answer where no length would: for results that
    /// are exact, and for those that approach a short number without limit, as sin x does x.
    fn side(_x: In::Of<Long>, _boundary: Long) -> Option<Ordering> {
        None
    }

    /// The error of the result `y` is below 2 to this power.
    fn error<const N: usize>(y: Wide<N>) -> i32 {
        (if Self::CANCELS { y.exponent.max(1) } else { y.exponent }) - 1 + LOST_BITS
            - Wide::<N>::BITS
    }

    /// The result, if the value `y` of the wide form decides it.
    #[inline(always)]
    fn decide<const N: usize>(x: In::Of<Long>, y: Wide<N>, to: Rounding) -> Option<f64> {
        match y.round_within(Self::error(y), to) {
            Ok(result) => Some(result),
            Err(boundary) => Some(boundary.round_beside(Self::side(x, boundary.resized())?, to)),
        }
    }

    /// What is still undecided is rounded as it stands. No such arguments are known.
    #[cold]
    #[inline(never)]
    fn retry(x: In::Of<Long>, to: Rounding) -> f64 {
        let y = Self::wide::<LONGEST>(x);
        Self::decide(x, y, to).unwrap_or_else(|| y.round_beside(Ordering::Equal, to))
    }

    /// The result, from the value of a first attempt.
    #[inline(always)]
    fn finish(x: In::Of<Long>, y: Wide<SHORT>, to: Rounding) -> f64 {
        Self::decide(x, y, to).unwrap_or_else(|| Self::retry(x, to))
    }
}

impl<K: WideForm<In>, In: Arity> SlowPath<In> for K {
    #[inline(never)]
    fn rounded(x: In::Of<f64>, to: Rounding) -> f64 {
        K::finish(In::map::<f64, _>(x, Long::from), K::wide(In::map::<f64, _>(x, Wide::from)), to)
    }
}
