//! The gamma function and its logarithm: one table of polynomials for ln Γ, which the recurrence,
//! the reflection formula and Stirling's series extend to the whole line.

mod constants;
mod lgamma;
mod reflection;
mod table;
mod tgamma;

pub use lgamma::Lgamma;
pub use tgamma::Tgamma;

use crate::kernels::prelude::*;

/// A kernel's `extended`: its common path where that applies, and elsewhere the rounded value of an
/// estimate in `f64` lanes, times 2 to an exponent.
#[inline(always)]
fn common_or<K: Kernel, L: Lanes>(
    x: Real<L>,
    anywhere: impl FnOnce(Real<L::Wide>) -> (Estimate<L::Wide>, Real<L::Wide>),
) -> Real<L> {
    let rare = K::rare::<L>(x);
    if !rare.any() {
        return K::common::<L>(x);
    }
    let (estimate, exponent) = anywhere(x.widen());
    let y = Real::narrow(estimate.value.rounded().ldexp(exponent));
    if rare.all() { y } else { rare.select(y, K::common::<L>(rare.select(K::BENIGN, x).opaque())) }
}
