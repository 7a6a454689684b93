//! Algebraic functions.

mod cbrt;
mod generated;
mod hypot;
mod rsqrt;

pub use cbrt::Cbrt;
pub use hypot::Hypot;
pub use rsqrt::Rsqrt;
