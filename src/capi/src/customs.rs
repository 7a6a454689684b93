//! What C and glibc ask of some scalar names beyond their mathematics.

use crate::cpu;
use crate::kernels::fault::Fault;
use crate::kernels::storage::{self, Element};
use crate::kernels::{Evaluation, Fast, exact};
use crate::lanes::{Arguments, Arity, Direction, Float, One, ScalarUnit, Two, WithCount, pow2};
use crate::numeric::Format;
use crate::report::{__errno_location, report};
use crate::scalar::{self, Custom};
use core::ffi::{c_char, c_int, c_long};

pub struct Usual;

impl<F: Evaluation> Custom<F> for Usual {}

/// glibc sets `ERANGE` below the least float, even where the result rounds up to that.
pub struct RangeErrorBelowLeastFloat;

impl<F: Evaluation> Custom<F> for RangeErrorBelowLeastFloat {
    #[inline(always)]
    fn amend<E: Element>(fault: Fault, x: Arguments<F, E>) -> Fault {
        if fault != Fault::Subnormal || E::FORMAT != Format::SINGLE {
            return fault;
        }
        let x = F::In::map(x, |x: E| x.value().to_f64());
        let y = storage::general::<Fast<F::Kernel, F::In, F::Out>, f64>(x, Direction::Nearest);
        if F::Out::any(y, |y: f64| y.abs() < pow2(-149)) { Fault::Underflow } else { fault }
    }
}

/// A negative base is a domain error even if the exponent is NaN.
pub struct RejectsNegativeBase;

impl<F: Evaluation<In = Two>> Custom<F> for RejectsNegativeBase {
    #[inline(always)]
    fn amend<E: Element>(fault: Fault, (x, _): (E, E)) -> Fault {
        let negative = E::Float::SIGN_BIT + 1..=E::Float::SIGN_BIT | E::Float::EXPONENT_MASK;
        if negative.contains(&x.value().to_raw()) { Fault::Domain } else { fault }
    }
}

/// A zeroth root is a domain error even of NaN.
pub struct RejectsZeroCount;

impl<F: Evaluation<In = WithCount>> Custom<F> for RejectsZeroCount {
    #[inline(always)]
    fn amend<E: Element>(fault: Fault, (_, n): (E, i64)) -> Fault {
        if n == 0 { Fault::Domain } else { fault }
    }
}

pub struct SetsSigngam;

impl<F: Evaluation> Custom<F> for SetsSigngam {
    #[inline(always)]
    fn prepare<T: Float>(x: T) {
        // SAFETY: the variable is always valid. As POSIX says, threads that share it race.
        unsafe { SIGN_OF_GAMMA = sign_of_gamma(x) }
    }
}

#[cfg(not(feature = "elf"))]
#[unsafe(export_name = "signgam")]
static mut SIGN_OF_GAMMA: c_int = 0;

// In strict ISO C a program may have a `signgam` of its own, so glibc writes `__signgam`, of which
// that is a weak alias. The linker keeps the two together, even in a program's copy.
#[cfg(feature = "elf")]
core::arch::global_asm!(
    ".pushsection .bss.signgam, \"aw\", %nobits",
    ".globl __signgam; .type __signgam, %object; .size __signgam, 4",
    ".weak signgam; .type signgam, %object; .size signgam, 4",
    ".balign 4; __signgam: signgam: .zero 4",
    ".popsection",
);

#[cfg(feature = "elf")]
unsafe extern "C" {
    /// Being foreign, it is reached through the global offset table, and so finds that copy.
    #[link_name = "__signgam"]
    static mut SIGN_OF_GAMMA: c_int;
}

/// As in glibc, it is -1 at -0, and 1 at the other poles and at infinities and NaNs.
#[inline(always)]
fn sign_of_gamma<T: Float>(x: T) -> c_int {
    #[cold]
    #[inline(never)]
    fn of_negative<T: Float>(x: T) -> c_int {
        let floor = exact::to_integral::<T, false>(x, Direction::Down);
        let is_fractional = exact::is_finite(x) && floor.to_raw() != x.to_raw();
        let floor_is_odd = is_fractional && core::hint::black_box(floor).to_f64() as i64 & 1 == 1;
        if exact::magnitude(x) == 0 || floor_is_odd { -1 } else { 1 }
    }
    if x.to_raw() & T::SIGN_BIT == 0 { 1 } else { of_negative(x) }
}

#[inline(always)]
pub fn lgamma_r<F: Evaluation<In = One, Out = One>, T: Float>(x: T, sign: &mut c_int) -> T {
    *sign = sign_of_gamma(x);
    // SAFETY: nothing is stored.
    unsafe { scalar::call::<F, Usual, T>((x, (), (), ())) }
}

#[inline(always)]
pub fn sqrt<T: Float>(x: T) -> T {
    if x < T::from_raw(0) { exact::undefined(report) } else { cpu::Unit::sqrt(x) }
}

/// `ilogb` or `llogb`, whose type goes up to `largest`. `<math.h>` defines their results for zero
/// and NaN by architecture.
#[inline(always)]
pub fn exponent<T: Float>(x: T, largest: c_long, report: impl exact::Report) -> c_long {
    let Some(exponent) = exact::exponent_of(x) else {
        exact::undefined::<T>(report);
        let is_x86 = cfg!(any(target_arch = "x86_64", target_arch = "x86"));
        return match (exact::is_finite(x), exact::is_nan(x)) {
            (true, _) | (_, true) if is_x86 => -largest - 1,
            (true, _) => -largest,
            _ => largest,
        };
    };
    exponent.into()
}

/// A tag that is a whole number, as C writes them, becomes the payload.
///
/// # Safety
/// `tag` points to a string that ends in a NUL.
#[inline(always)]
pub unsafe fn nan<T: Float>(tag: *const c_char) -> T {
    let mut payload = 0;
    // SAFETY: `strtoull` stops at the NUL at the latest. It sets `errno` if the number is too long.
    unsafe {
        if tag.cast::<u8>().read().is_ascii_digit() {
            let (errno, mut end) = (*__errno_location(), core::ptr::null_mut());
            let number = libc::strtoull(tag, &mut end, 0);
            *__errno_location() = errno;
            payload = if *end == 0 { number } else { 0 };
        }
    }
    T::from_raw(T::EXPONENT_MASK | T::QUIET_BIT | payload & T::FRACTION_MASK)
}
