//! The gamma function and its logarithm: one table of polynomials for ln Γ, which the recurrence,
//! the reflection formula and Stirling's series extend to the whole line.

mod constants;
mod lgamma;
mod reflection;
mod stirling;
mod table;
mod tgamma;

pub use lgamma::Lgamma;
pub use tgamma::Tgamma;

use crate::kernels::prelude::*;

/// The two ways to an argument outside the table, for any lane that is not special.
trait Anywhere: Kernel {
    /// A float's result, within a relative 2^-26.5.
    fn single_anywhere<W: Lanes>(x: Real<W>) -> Real<W>;

    /// A double's result, and the exponent of its scale.
    fn double_anywhere<L: Lanes>(x: Real<L>) -> (Estimate<L>, Real<L>);

    /// Serves as [`Kernel::extended`].
    #[inline(always)]
    fn anywhere<L: Lanes>(x: Real<L>) -> Real<L> {
        let rare = Self::rare::<L>(x);
        if !rare.any() {
            return Self::common::<L>(x);
        }
        let y = if L::SINGLE {
            Real::narrow(Self::single_anywhere(x.widen()))
        } else {
            let (estimate, exponent) = Self::double_anywhere(x);
            estimate.value.rounded().ldexp(exponent)
        };
        if rare.all() {
            return y;
        }
        rare.select(y, Self::common::<L>(rare.select(Self::BENIGN, x).opaque()))
    }
}
