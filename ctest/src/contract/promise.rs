//! What one call may return and leave behind, given its exact result.

use crate::element::{Element, same};
use crate::environment::{DIVIDE_BY_ZERO, Direction, Effects, INVALID, OVERFLOW, UNDERFLOW};
use crate::interface::Interface;
use crate::oracle::Exact;
use libc::{EDOM, ERANGE};

#[derive(Clone, Copy)]
pub struct Promise {
    pub correctly_rounded: bool,
    pub direction: Direction,
}

/// Whether a NaN result is a domain error. Two functions have one that no NaN argument hides.
pub fn is_domain_error(name: &str, arguments: &[f64]) -> bool {
    match (name, arguments) {
        ("powr", &[x, _]) if x < 0.0 => true,
        ("rootn", [_, 0.0]) => true,
        _ => !arguments.iter().any(|x| x.is_nan()),
    }
}

/// Whether a call must not raise inexact: its result is exact, and that or an argument is special.
/// This takes in every exact case that C's Annex F lists.
pub fn is_special<T: Element>(name: &str, arguments: &[f64], exact: &Exact) -> bool {
    let special = |x: &f64| *x == 0.0 || !x.is_finite();
    let is_power_of_one = matches!(name, "pow" | "powr") && arguments[0] == 1.0;
    let is_exact = || exact.value.is_nan() || exact.is_representable::<T>();
    (arguments.iter().any(special) || !exact.value.is_normal() || is_power_of_one) && is_exact()
}

impl Promise {
    /// Whether every interface has to return the same bits.
    pub fn has_one_answer(self) -> bool {
        self.correctly_rounded || self.direction == Direction::Nearest
    }

    pub fn allows<T: Element>(self, exact: &Exact, got: f64, interface: Interface) -> bool {
        if same(got, exact.rounded_in::<T>(self.direction)) {
            return true;
        }
        if self.has_one_answer() {
            return !self.correctly_rounded && exact.error::<T>(got) < 1.0;
        }
        let bound = if matches!(interface, Interface::Vector(..)) { 4.0 } else { 2.0 };
        let has_sign = got.is_sign_negative() == exact.value.is_sign_negative();
        // A scalar name's overflow follows the direction.
        let is_nearest = interface != Interface::Scalar && same(got, exact.rounded::<T>());
        is_nearest || (exact.value.is_normal() && has_sign && exact.distance::<T>(got) <= bound)
    }

    /// What a scalar call that returned `got` may leave behind, apart from inexact. To nearest,
    /// the first is what glibc usually does.
    pub fn effects<T: Element>(
        self,
        name: &str,
        arguments: &[f64],
        exact: &Exact,
        got: f64,
    ) -> Vec<Effects> {
        let magnitude = exact.value.as_abs();
        let (none, overflow, underflow) = ((0, 0), (ERANGE, OVERFLOW), (0, UNDERFLOW));
        let choices: &[_] = if got.is_nan() && is_domain_error(name, arguments) {
            &[(EDOM, INVALID)]
        } else if exact.value.is_infinite() && arguments.iter().all(|x| x.is_finite()) {
            &[(ERANGE, DIVIDE_BY_ZERO)]
        } else if exact.value.is_normal() && got.abs() >= T::max() && *magnitude > T::max() {
            let is_certain = got.is_infinite() || exact.overflows::<T>(Direction::TowardZero);
            // librvmath cannot tell on which side of the largest number a close result lies.
            match (is_certain, self.has_one_answer()) {
                (true, _) => &[overflow],
                (false, true) => &[none],
                (false, false) if got == exact.rounded_in::<T>(self.direction) => &[none, overflow],
                (false, false) => &[none],
            }
        } else if got.is_nan() || got.abs() > T::min_normal() || exact.is_representable::<T>() {
            &[none]
        } else if got.abs() == T::min_normal() {
            // C lets tininess be detected before or after rounding.
            let is_tiny = *magnitude < T::min_normal() || !self.correctly_rounded;
            if is_tiny { &[none, underflow] } else { &[none] }
        } else if got == 0.0 {
            &[(ERANGE, UNDERFLOW)]
        } else if self.direction != Direction::Nearest && *magnitude < T::step(0.0, 1) {
            // Here glibc's functions differ.
            &[(ERANGE, UNDERFLOW), underflow]
        } else {
            &[underflow]
        };
        choices.iter().map(|&(errno, flags)| Effects { errno, flags }).collect()
    }
}

/// Whether `got` is a quiet NaN with the payload of one of `arguments`.
pub fn has_payload<T: Element>(got: T, arguments: &[T]) -> bool {
    let bits = got.to_raw() & !T::from_f64(-0.0).to_raw();
    arguments.iter().any(|x| x.to_f64().is_nan() && bits == T::nan_bits(true, x.to_raw()))
}

pub fn is_signalling<T: Element>(x: T) -> bool {
    x.to_f64().is_nan() && x.to_raw() & T::nan_bits(true, 0) != T::nan_bits(true, 0)
}
