//! The powers that plain data puts on or beside a tie or a number.

use crate::kernels::prelude::*;

/// Small integer and half-integer powers, and those of numbers next to 1.
#[inline(always)]
pub fn close_power<L: Lanes>(x: Real<L>, y: Real<L>) -> Known<L> {
    let mut known = close::small_power(!Mask::none(), x, y);
    if known.lanes.all() {
        return known;
    }
    let has_root = (y - y.round()).abs().equals(0.5) & !x.outside(pow2(-900), pow2(900));
    if has_root.any() {
        let square = has_root.keep(x).opaque();
        let root = square.sqrt();
        known = known.or(close::small_power(
            has_root & root.fms(root, square).equals(0.0),
            root,
            y + y,
        ));
    }
    let near_one = !x.outside(1.0 - close::SMALL, 1.0 + close::SMALL);
    if near_one.any() {
        let d = near_one.select(x, 1.0).opaque() - 1.0;
        let lanes = near_one & (d * y).magnitude_below(close::SMALL);
        known = known.or(close::binomial(lanes, d, y, DoubleWord::product(d, y)));
    }
    known
}

/// The powers of ±2^k that are powers of two, without their sign.
#[inline(always)]
pub fn power_of_power_of_two<L: Lanes>(x: Real<L>, y: Real<L>) -> Known<L> {
    let n = DoubleWord::product(x.abs().exponent(), y);
    close::power_of_two(close::has_no_fraction(x) & n.lo.equals(0.0), n.hi)
}
