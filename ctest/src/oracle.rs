//! MPFR: exact results, and errors in units in the last place.

use crate::catalog::Function;
use crate::element::{Element, same};
use crate::inputs::Case;
use gmp_mpfr_sys::mpfr::{self, mpfr_t, rnd_t};
use rug::Float;
use rug::float::Round;
use std::cmp::Ordering;

const PRECISION: u32 = 128;

/// A result to 128 bits, rounded to odd, so that it rounds to any narrower format as the true one.
#[derive(Clone)]
pub struct Exact {
    pub value: Float,
    /// Whether `value` is the true result.
    pub is_exact: bool,
}

impl Exact {
    /// From an MPFR function, which gets the place for its result and must round toward zero.
    pub fn compute(operation: impl FnOnce(*mut mpfr_t, rnd_t) -> i32) -> Self {
        Self::compute_to(PRECISION, operation)
    }

    pub fn compute_to(precision: u32, operation: impl FnOnce(*mut mpfr_t, rnd_t) -> i32) -> Self {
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

    /// Correctly rounded to nearest.
    pub fn rounded<T: Element>(&self) -> f64 {
        let place = self.last_place::<T>();
        let rounded = (Float::with_val(PRECISION, &self.value >> place).round_even() << place)
            .to_f64_round(Round::Nearest);
        if rounded.abs() > T::max() { f64::INFINITY.copysign(rounded) } else { rounded }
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

unsafe extern "C" fn lgamma(result: *mut mpfr_t, x: *const mpfr_t, direction: rnd_t) -> i32 {
    // SAFETY: passed on from the caller.
    unsafe { mpfr::lgamma(result, &mut 0, x, direction) }
}

/// C's rsqrt(-0) is -inf; MPFR's is +inf.
unsafe extern "C" fn rsqrt(result: *mut mpfr_t, x: *const mpfr_t, direction: rnd_t) -> i32 {
    // SAFETY: passed on from the caller.
    unsafe {
        let ternary = mpfr::rec_sqrt(result, x, direction);
        mpfr::copysign(result, result, x, direction);
        ternary
    }
}

/// IEEE 754 has powr(1, NaN) = NaN; MPFR has 1.
unsafe extern "C" fn powr(
    result: *mut mpfr_t,
    x: *const mpfr_t,
    y: *const mpfr_t,
    direction: rnd_t,
) -> i32 {
    // SAFETY: passed on from the caller.
    unsafe {
        if mpfr::nan_p(y) != 0 {
            mpfr::set(result, y, direction)
        } else {
            mpfr::powr(result, x, y, direction)
        }
    }
}

macro_rules! by_name {
    ($name:expr; $($same_name:ident)*; $($other:pat => $function:expr),*) => {
        match $name {
            $(stringify!($same_name) => mpfr::$same_name,)*
            $($other => $function,)*
        }
    };
}

fn evaluate(precision: u32, name: &str, [x, y]: Case) -> Exact {
    let (x, y) = (Float::with_val(53, x), Float::with_val(53, y));
    if ["pow", "powr", "atan2", "atan2pi", "hypot"].contains(&name) {
        let function: unsafe extern "C" fn(_, _, _, _) -> _ =
            by_name!(name; pow atan2 atan2pi hypot; _ => powr);
        // SAFETY: all three numbers are initialised.
        return Exact::compute_to(precision, |result, direction| unsafe {
            function(result, x.as_raw(), y.as_raw(), direction)
        });
    }
    let function: unsafe extern "C" fn(_, _, _) -> _ = by_name!(name;
        exp exp2 exp10 expm1 exp2m1 exp10m1 log log2 log10 log1p log2p1 log10p1
        sin cos tan sinpi cospi tanpi asin acos atan asinpi acospi atanpi
        sinh cosh tanh asinh acosh atanh cbrt erf erfc;
        "logp1" => mpfr::log1p, "tgamma" => mpfr::gamma, "lgamma" => lgamma, "rsqrt" => rsqrt,
        _ => panic!("no oracle for {name}")
    );
    // SAFETY: both numbers are initialised.
    Exact::compute_to(precision, |result, direction| unsafe {
        function(result, x.as_raw(), direction)
    })
}

/// Each of the function's results.
pub fn exact(function: &Function, case: Case) -> Vec<Exact> {
    exact_to(PRECISION, function, case)
}

pub fn exact_to(precision: u32, function: &Function, case: Case) -> Vec<Exact> {
    match function.name {
        "sincos" => vec![evaluate(precision, "sin", case), evaluate(precision, "cos", case)],
        name => vec![evaluate(precision, name, case)],
    }
}
