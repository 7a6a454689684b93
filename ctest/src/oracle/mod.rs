//! MPFR: exact results, and errors in units in the last place.

mod namesakes;

use crate::catalog::Function;
use crate::element::{Element, same};
use crate::environment::Direction;
use crate::inputs::Case;
use gmp_mpfr_sys::mpfr::{mpfr_t, rnd_t};
use rug::Float;
use rug::float::Round;
use std::cmp::Ordering;

pub const PRECISION: u32 = 128;

/// A result to 128 bits, rounded to odd, so that it rounds to any narrower format as the true one.
#[derive(Clone)]
pub struct Exact {
    pub value: Float,
    /// Whether `value` is the true result.
    pub is_exact: bool,
}

impl Exact {
    /// From an MPFR function, which gets the place for its result and must round toward zero.
    fn compute(precision: u32, operation: impl FnOnce(*mut mpfr_t, rnd_t) -> i32) -> Self {
        let mut value = Float::new(precision - 1);
        let ternary = operation(value.as_raw_mut(), rnd_t::RNDZ);
        value.set_prec(precision);
        match ternary.cmp(&0) {
            Ordering::Less => value.next_up(),
            Ordering::Greater => value.next_down(),
            Ordering::Equal => {}
        }
        Self { value, is_exact: ternary == 0 }
    }

    /// The exponent of a unit in the last place.
    fn last_place<T: Element>(&self) -> i32 {
        let exponent = self.value.get_exp().unwrap_or(i32::MIN);
        exponent.clamp(2 - T::MAX_EXPONENT, T::MAX_EXPONENT + 2) - T::PRECISION as i32
    }

    /// Correctly rounded, as if `T` had no largest number.
    fn unbounded<T: Element>(&self, direction: Direction) -> Float {
        let place = self.last_place::<T>();
        let units = Float::with_val(PRECISION, &self.value >> place);
        let whole = match direction {
            Direction::Nearest => units.round_even(),
            Direction::Down => units.floor(),
            Direction::Up => units.ceil(),
            Direction::TowardZero => units.trunc(),
        };
        whole << place
    }

    pub fn overflows<T: Element>(&self, direction: Direction) -> bool {
        self.value.is_finite() && self.unbounded::<T>(direction).abs() > T::max()
    }

    /// Correctly rounded.
    pub fn rounded_in<T: Element>(&self, direction: Direction) -> f64 {
        let rounded = self.unbounded::<T>(direction).to_f64();
        if !(rounded.abs() > T::max() && self.value.is_finite()) {
            return rounded;
        }
        let inward = if rounded > 0.0 { Direction::Down } else { Direction::Up };
        let stays_finite = direction == inward || direction == Direction::TowardZero;
        if stays_finite { T::max() } else { f64::INFINITY }.copysign(rounded)
    }

    /// Correctly rounded to nearest.
    pub fn rounded<T: Element>(&self) -> f64 {
        self.rounded_in::<T>(Direction::Nearest)
    }

    /// The distance of `got` in ULP, whatever it should have been.
    pub fn distance<T: Element>(&self, got: f64) -> f64 {
        let difference = Float::with_val(PRECISION, &self.value - got);
        (difference >> self.last_place::<T>()).to_f64_round(Round::Zero).abs()
    }

    /// The error of `got` in ULP. It is at most 0.5 only if `got` is correctly rounded, at least 1
    /// if an exact result was missed, and infinite for a wrong NaN, infinity or sign.
    pub fn error<T: Element>(&self, got: f64) -> f64 {
        let rounded = self.rounded::<T>();
        if same(got, rounded) {
            return if got.is_finite() { self.distance::<T>(got) } else { 0.0 };
        }
        let comparable = got.is_finite() && rounded.is_finite() && !self.value.is_zero();
        if !comparable || got.is_sign_negative() != rounded.is_sign_negative() {
            return f64::INFINITY;
        }
        let least = if self.is_representable::<T>() { 1.0 } else { 0.5f64.next_up() };
        self.distance::<T>(got).max(least)
    }

    pub fn is_representable<T: Element>(&self) -> bool {
        self.is_exact && self.value == self.rounded::<T>()
    }
}

enum Operation {
    Unary(unsafe extern "C" fn(*mut mpfr_t, *const mpfr_t, rnd_t) -> i32),
    Binary(unsafe extern "C" fn(*mut mpfr_t, *const mpfr_t, *const mpfr_t, rnd_t) -> i32),
    Counted(unsafe extern "C" fn(*mut mpfr_t, *const mpfr_t, i64, rnd_t) -> i32),
}

/// The oracle `name` takes what it needs of `case` and `count`.
fn evaluate(precision: u32, name: &str, case: Case, count: i64) -> Exact {
    let operation: Option<Operation> = include!(concat!(env!("OUT_DIR"), "/mpfr.rs"));
    let [x, y] = case.map(|argument| Float::with_val(53, argument));
    // SAFETY: all the numbers are initialised.
    Exact::compute(precision, |result, direction| unsafe {
        match operation.unwrap_or_else(|| panic!("MPFR is no oracle for {name}")) {
            Operation::Unary(call) => call(result, x.as_raw(), direction),
            Operation::Binary(call) => call(result, x.as_raw(), y.as_raw(), direction),
            Operation::Counted(call) => call(result, x.as_raw(), count, direction),
        }
    })
}

/// Each of the function's real results.
pub fn exact(function: &Function, case: Case) -> Vec<Exact> {
    exact_to(PRECISION, function, case)
}

pub fn exact_to(precision: u32, function: &Function, case: Case) -> Vec<Exact> {
    function.oracles().into_iter().map(|name| evaluate(precision, name, case, 0)).collect()
}

/// For a function of a number and an integer.
pub fn exact_counted(precision: u32, function: &Function, x: f64, count: i64) -> Exact {
    evaluate(precision, function.oracles()[0], [x, 0.0], count)
}
