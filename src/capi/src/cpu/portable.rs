//! For every other architecture, where the C names assume round-to-nearest.

use crate::call::jump;
use crate::kernels::exact;
use crate::lanes::{Direction, Float};

pub use crate::kernels::exact::fma;
pub use crate::lanes::Portable as Unit;
pub use rint as nearbyint;

jump!(within_fast);
jump! { #[cold] to_careful }

/// Every CPU runs the fast code.
#[inline(always)]
pub fn enter<X, Y>(call: X, fast: impl FnOnce(X) -> Y, _careful: impl FnOnce(X) -> Y) -> Y {
    fast(call)
}

pub fn is_to_nearest() -> bool {
    true
}

pub fn in_nearest<X, Y>(x: X, compute: impl FnOnce(X, Direction) -> Y) -> Y {
    compute(x, Direction::Nearest)
}

pub fn to_integral<T: Float>(x: T, direction: Direction) -> T {
    exact::to_integral::<T, false>(x, direction)
}

pub fn round<T: Float>(x: T) -> T {
    exact::to_integral::<T, true>(x, Direction::Nearest)
}

pub fn rint<T: Float>(x: T) -> T {
    to_integral(x, Direction::Nearest)
}

pub fn to_long<T: Float>(x: T) -> i64 {
    rint(x).to_f64() as i64
}
