//! The errors that scalar C names report through `errno` and the floating-point flags.

use crate::lanes::Arity;
use crate::numeric::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    None,
    /// `EDOM` and invalid.
    Domain,
    /// `ERANGE` and divide-by-zero.
    Pole,
    /// `ERANGE` and overflow.
    Overflow,
    /// `ERANGE` and underflow.
    Underflow,
    /// Underflow alone: glibc sets no `errno` for most subnormal results.
    Subnormal,
}

impl Fault {
    /// The fault of a function without poles, whose tiny results are exact only at arguments that
    /// are zero or infinite.
    #[inline(always)]
    pub fn usual<In: Arity>(x: In::Of<f64>, y: f64, format: Format) -> Self {
        let is_tiny = y.abs().to_bits() < format.min_normal().to_bits();
        if y.is_nan() {
            Self::Domain
        } else if In::any(x, |x: f64| x == 0.0 || x.abs().to_bits() >= f64::INFINITY.to_bits()) {
            Self::None
        } else if y.abs() == f64::INFINITY {
            Self::Overflow
        } else if y == 0.0 {
            Self::Underflow
        } else if is_tiny {
            Self::Subnormal
        } else {
            Self::None
        }
    }
}
