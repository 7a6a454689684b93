//! Floating-point numbers of any number of 64-bit limbs, in integer arithmetic.
//!
//! Errors are in units of u = 2^-64N. Nothing here panics or touches the floating-point environment.
//! An operation outside its domain, such as a division by zero, returns a meaningless number.

mod arithmetic;
mod convert;
mod fraction;

pub use {arithmetic::Series, fraction::Fraction};

use core::cmp::Ordering;

/// The length of a first attempt.
pub const SHORT: usize = 2;
/// The greatest length. Constants are stored at it, and truncated to the others.
pub const LONGEST: usize = 4;
pub type Long = Wide<LONGEST>;

/// ±`significand` 2^`exponent`, where the significand is zero or at least 1/2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wide<const N: usize> {
    pub significand: Fraction<N>,
    /// That of zero is far below any other, so that magnitudes order by exponent first.
    pub exponent: i32,
    /// Set in -0 too.
    pub negative: bool,
}

/// Runs `operation` in line on short numbers, which then stay in registers, and as one shared
/// function on long ones, which are rare.
#[inline(always)]
fn inline_if_short<const N: usize, R>(operation: impl FnOnce() -> R) -> R {
    #[inline(never)]
    fn apart<R>(operation: impl FnOnce() -> R) -> R {
        operation()
    }
    if N <= SHORT { operation() } else { apart(operation) }
}

impl<const N: usize> Wide<N> {
    pub const BITS: i32 = 64 * N as i32;
    pub const ZERO: Self = Self::new(false, -(1 << 24), [0; N]);
    pub const ONE: Self = Self::pow2(0);

    pub const fn new(negative: bool, exponent: i32, limbs: [u64; N]) -> Self {
        Self { significand: Fraction(limbs), exponent, negative }
    }

    pub const fn pow2(power: i32) -> Self {
        let mut limbs = [0; N];
        limbs[0] = 1 << 63;
        Self::new(false, power + 1, limbs)
    }

    /// ±`fraction` 2^`exponent`, or +0.
    #[inline(always)]
    pub fn normalized(negative: bool, exponent: i32, fraction: Fraction<N>) -> Self {
        let (mut exponent, mut fraction) = (exponent, fraction);
        for _ in 0..N {
            if let Some(top) = fraction.0[0].checked_ilog2() {
                return Self::new(negative, exponent + top as i32 - 63, (fraction << (63 - top)).0);
            }
            (exponent, fraction) = (exponent - 64, fraction << 64);
        }
        Self::ZERO
    }

    pub fn resized<const M: usize>(self) -> Wide<M> {
        Wide::new(self.negative, self.exponent, Fraction::of(&self.significand.0).0)
    }

    /// Only an argument outside a function's domain gives an index outside its table.
    pub fn entry(table: &[Long], index: i64) -> Self {
        table.get(index as usize).map_or(Self::ZERO, |entry| entry.resized())
    }

    pub fn is_zero(self) -> bool {
        self.significand.0[0] == 0
    }

    /// How it compares with zero.
    pub fn sign(self) -> Ordering {
        if self.negative { Self::ZERO.cmp_magnitude(self) } else { self.cmp_magnitude(Self::ZERO) }
    }

    pub fn cmp_magnitude(self, other: Self) -> Ordering {
        (self.exponent, self.significand).cmp(&(other.exponent, other.significand))
    }

    pub fn with_sign(self, negative: bool) -> Self {
        Self { negative, ..self }
    }

    pub fn negated_if(self, condition: bool) -> Self {
        self.with_sign(self.negative != condition)
    }

    pub fn abs(self) -> Self {
        self.with_sign(false)
    }

    /// Times 2^`power`.
    pub fn scaled(self, power: i32) -> Self {
        Self { exponent: self.exponent + if self.is_zero() { 0 } else { power }, ..self }
    }

    /// A magnitude below 1, in fixed point.
    #[inline(always)]
    pub fn fraction(self) -> Fraction<N> {
        self.significand >> self.exponent.unsigned_abs()
    }
}
