//! Every lane operation, on arguments that are first brought within its conditions.

use crate::lanes::{Bits, ByFormat, Exponent, Float, Lanes, Mask, Real, pow2};
use core::ffi::CStr;

/// What a result is, which decides whether one NaN is as good as another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Integer,
}

const fn table<const ROWS: usize, const COLUMNS: usize>() -> [[f64; COLUMNS]; ROWS] {
    let mut table = [[0.0; COLUMNS]; ROWS];
    let mut at = 0;
    while at < ROWS * COLUMNS {
        table[at / COLUMNS][at % COLUMNS] = 1.0 / (at + 3) as f64;
        at += 1;
    }
    table
}

const fn single<const ROWS: usize, const COLUMNS: usize>() -> [[f32; COLUMNS]; ROWS] {
    let (doubles, mut table) = (table::<ROWS, COLUMNS>(), [[0.0; COLUMNS]; ROWS]);
    let mut at = 0;
    while at < ROWS * COLUMNS {
        table[at / COLUMNS][at % COLUMNS] = doubles[at / COLUMNS][at % COLUMNS] as f32;
        at += 1;
    }
    table
}

/// All that tables of `ROWS` rows and either format yield, mixed so that the order counts.
#[inline(always)]
fn from_tables<L: Lanes, const ROWS: usize, const COLUMNS: usize>(index: Bits<L>) -> Real<L> {
    let (doubles, singles) =
        (&const { table::<ROWS, COLUMNS>() }, &const { single::<ROWS, COLUMNS>() });
    let mut mixed = Bits::<L>::splat(0);
    for column in [index.rows(doubles), index.rows(singles)].as_flattened() {
        mixed = mixed + (mixed << 1) + column.bits();
    }
    if COLUMNS == 1 {
        mixed = (mixed << 1) + index.lookup(doubles.as_flattened()).bits();
        mixed = (mixed << 1) + index.lookup(singles.as_flattened()).bits();
    }
    mixed.as_real()
}

/// The mask as `flags` tells it, and NaN if `any` or `all` disagree with that.
#[inline(always)]
fn reduced<L: Lanes>(mask: Mask<L>) -> Real<L> {
    let (flags, mut lanes) = (mask.flags(), Real::<L>::splat(0.0));
    if mask.any() != (flags != 0) || mask.all() != (flags.count_ones() as usize == L::COUNT) {
        return Real::splat(f64::NAN);
    }
    for lane in 0..L::COUNT {
        lanes.set_lane(lane, Float::from_f64((flags >> lane & 1) as f64));
    }
    mask.select(lanes + 2.0, lanes)
}

/// From 1 to 2 in magnitude.
#[inline(always)]
fn significand<L: Lanes>(x: Real<L>) -> Real<L> {
    x.and_bits(!L::Float::EXPONENT_MASK).xor(1.0)
}

/// A signed integer of `bits` bits.
#[inline(always)]
fn short<L: Lanes>(x: Real<L>, bits: u32) -> Bits<L> {
    (x.bits() & ((1 << bits) - 1)) - (1 << (bits - 1))
}

/// Reaches overflow and the subnormals.
#[inline(always)]
fn exponent<L: Lanes>(x: Real<L>) -> Real<L> {
    (short(x, 8).to_real() * ByFormat(1.25, 8.5)).round()
}

/// Finite and not zero, but perhaps subnormal.
#[inline(always)]
fn nonzero<L: Lanes>(x: Real<L>) -> Real<L> {
    x.is_finite().select(ordered(x), 1.0)
}

/// For `min` and `max`.
#[inline(always)]
fn ordered<L: Lanes>(x: Real<L>) -> Real<L> {
    (x.is_nan() | x.equals(0.0)).select(1.0, x)
}

/// The low words' order is unspecified, so this asks whether each lane's own is among them.
#[inline(always)]
fn has_low_word<L: Lanes>(x: Real<L>) -> Real<L> {
    let doubles = significand(x).widen() / 3.0;
    let (words, mut found) = (Bits::<L>::low_words(doubles), Real::<L>::splat(0.0));
    for lane in 0..L::COUNT {
        let is_found = !L::SINGLE || words.equals(doubles.lane(lane).to_bits()).any();
        found.set_lane(lane, Float::from_f64(u8::from(is_found).into()));
    }
    found
}

macro_rules! operations {
    (|$a:ident, $b:ident, $c:ident| $($kind:ident $name:literal: $result:expr;)*) => {
        pub const OPERATIONS: &[(&CStr, Kind)] = &[$(($name, Kind::$kind)),*];

        /// The operation at `index` in [`OPERATIONS`].
        #[inline(always)]
        pub fn apply<L: Lanes>(index: usize, [$a, $b, $c]: [Real<L>; 3]) -> Real<L> {
            let mut counted = 0;
            $(
                counted += 1;
                if index + 1 == counted {
                    return $result;
                }
            )*
            $a
        }
    };
}

operations! { |a, b, c|
    Number c"add": a + b;
    Number c"sub": a - b;
    Number c"mul": a * b;
    Number c"div": a / b;
    Number c"fma": a.fma(b, c);
    Number c"fma that cancels": a.fms(b, a * b);
    Number c"fnma": a.fnma(b, c);
    Number c"sqrt": a.sqrt();
    Number c"round": a.round();
    Number c"round of halves": (short(a, 8).to_real() * 0.25).round();
    Number c"min": ordered(a).min(ordered(b));
    Number c"max": ordered(a).max(ordered(b));
    Number c"ldexp": significand(a).ldexp(exponent(b));
    Number c"scale": significand(a).scale(Exponent::nearest(short(b, 8).to_real() * 0.75));
    Number c"exponent": nonzero(a).abs().max(L::Float::MIN_NORMAL).exponent();
    Number c"split_exponent's first": nonzero(a).split_exponent().0;
    Number c"split_exponent's second": nonzero(a).split_exponent().1;
    Number c"widen and narrow": Real::narrow(a.widen() * b.widen() + c.widen());
    Number c"to_real": short(a, L::Float::FRACTION_BITS - 1).to_real();
    Number c"number": a + crate::lanes::number!(0.1, 0.3);
    Integer c"low_words": has_low_word(a);
    Integer c"neg": -a;
    Integer c"copysign": a.copysign(b);
    Integer c"less": reduced(a.less(b));
    Integer c"equals": reduced(a.equals(b));
    Integer c"greater bits": reduced(a.bits().greater(b.bits()));
    Integer c"greater low words": reduced(a.bits().greater(a.bits() ^ (b.bits() & 0xffff_ffff)));
    Integer c"equal bits": reduced(a.bits().equals(a.bits() ^ (b.bits() & (1 << 40 | 1))));
    Integer c"top_bit_set": reduced(a.is_negative());
    Integer c"outside": reduced(a.outside(pow2(-10), pow2(20)));
    Integer c"beyond": reduced(a.beyond(pow2(-10), pow2(20)));
    Integer c"mask and": reduced(a.is_finite() & b.is_finite());
    Integer c"mask or": reduced(a.is_nan() | b.is_nan());
    Integer c"mask xor and not": reduced(a.is_negative() ^ !b.less(c));
    Integer c"select": a.less(b).select(b, c);
    Integer c"keep": a.is_negative().keep(b);
    Integer c"integer add and sub": (a.bits() + b.bits() - c.bits()).as_real();
    Integer c"and, or and xor": ((a.bits() & b.bits()) ^ (b.bits() | c.bits())).as_real();
    Integer c"mul32": a.bits().mul32(b.bits()).as_real();
    Integer c"shifts": ((a.bits() << 7) ^ (b.bits() >> 21) ^ (c.bits() >> 0)).as_real();
    Integer c"shift_words_signed": a.bits().shift_words_signed(20).as_real();
    Integer c"min_words": a.bits().min_words(b.bits()).as_real();
    Integer c"max_words": a.bits().max_words(b.bits()).as_real();
    Integer c"2 entries": from_tables::<L, 2, 1>(a.bits());
    Integer c"4 entries": from_tables::<L, 4, 1>(a.bits());
    Integer c"8 entries": from_tables::<L, 8, 1>(a.bits());
    Integer c"16 entries": from_tables::<L, 16, 1>(a.bits());
    Integer c"32 entries": from_tables::<L, 32, 1>(a.bits());
    Integer c"64 entries": from_tables::<L, 64, 1>(a.bits());
    Integer c"128 entries": from_tables::<L, 128, 1>(a.bits());
    Integer c"2 columns": from_tables::<L, 32, 2>(a.bits());
    Integer c"7 columns, clamped": from_tables::<L, 11, 7>(a.bits() & 15);
}
