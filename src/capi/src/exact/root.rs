//! `sqrt`.

use super::instruction::cpu;
use crate::kernels::Fault;
use crate::lanes::Float;
use crate::report::report;

#[inline(always)]
pub fn sqrt<T: Float>(x: T) -> T {
    #[cold]
    #[inline(never)]
    fn of_negative<T: Float>() -> T {
        report(Fault::Domain, T::from_f64(f64::NAN))
    }
    if x < T::from_raw(0) { of_negative() } else { cpu::sqrt(x) }
}
