//! Tells which of IEEE 754's exceptions a result stands for.

use super::exact::magnitude;
use super::kernel::is_signalling;
use super::storage::Element;
use super::{Evaluation, Kernel, Known};
use crate::lanes::{Arguments, Arity, Direction, Float, Lanes, OneLane, Portable, Real, Results};
use crate::lanes::{Routine, Two, native};
use crate::numeric::Rounding;
use core::marker::PhantomData;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    None,
    /// An argument is a signalling NaN.
    Signalling,
    /// The function is not defined there.
    Domain,
    /// The result is exactly infinite, at finite arguments.
    Pole,
    Overflow,
    /// The result is inexact, and zero or nearest to zero.
    Underflow,
    /// Any other inexact result below the normal numbers.
    Subnormal,
}

/// The first result's known value, or NaN, and its excess.
struct Table<F>(PhantomData<F>);

impl<F: Evaluation> Routine for Table<F> {
    type In = F::In;
    type Out = Two;

    #[inline(always)]
    fn run<L: Lanes>(x: Arguments<F, Real<L>>, _: Direction) -> (Real<L>, Real<L>) {
        let known = F::Out::get::<Known<L>>(F::Kernel::special::<L>(x), 0);
        (known.lanes.select(known.value, f64::NAN), known.excess)
    }
}

/// The fault of the results `y`, of which only the first can have one. This compares bits, which
/// raises no flag and is not misled where subnormals count as zero.
#[inline(always)]
pub fn fault<F: Evaluation, E: Element>(
    x: Arguments<F, E>,
    y: Results<F, E>,
    direction: Direction,
) -> Fault {
    let bits_of = |number: f64| E::Float::from_f64(number).to_raw();
    let (min_normal, max) = (bits_of(E::FORMAT.min_normal()), bits_of(E::FORMAT.max()));
    let (y, infinity) = (F::Out::get::<E>(y, 0).value(), E::Float::EXPONENT_MASK);
    if (min_normal..max).contains(&magnitude(y)) {
        return Fault::None;
    }
    let x = F::In::map(x, E::value);
    if F::In::any(x, |x: E::Float| magnitude(x) > infinity) {
        let signals =
            F::In::any(x, |x| is_signalling(Real::<OneLane<E::Float, Portable>>(x)).any());
        return if signals { Fault::Signalling } else { Fault::None };
    }
    if magnitude(y) > infinity {
        return Fault::Domain;
    }
    let (has_zero, has_infinity) = (
        F::In::any(x, |x: E::Float| magnitude(x) == 0),
        F::In::any(x, |x: E::Float| magnitude(x) == infinity),
    );
    if has_infinity || (has_zero && magnitude(y) < infinity) {
        return Fault::None;
    }
    let (known, excess) = native::on_this_cpu::<Table<F>, Table<F>, E::Float>(x, direction);
    let is_special = magnitude(known) <= infinity;
    let doubles = || F::In::map(x, E::Float::to_f64);
    match magnitude(y) {
        size if is_special && magnitude(excess) == 0 && size == magnitude(known) => {
            if size == infinity { Fault::Pole } else { Fault::None }
        }
        size if size == infinity || magnitude(known) == infinity => Fault::Overflow,
        size if size == max => {
            let to = Rounding { format: E::FORMAT, direction };
            if !is_special && F::overflows(doubles(), to) { Fault::Overflow } else { Fault::None }
        }
        size if size == 0 || magnitude(known) == 0 => Fault::Underflow,
        _ if !is_special && F::Kernel::is_exact(doubles(), y.to_f64(), E::FORMAT) => Fault::None,
        _ => Fault::Subnormal,
    }
}
