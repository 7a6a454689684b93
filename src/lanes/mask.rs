//! Truth values in lanes.

use super::{Bits, Lanes, Operand, Real};
use core::ops::{BitAnd, BitOr, BitXor, Not};

/// One truth value in each lane.
#[derive(Clone, Copy)]
pub struct Mask<L: Lanes>(pub L::Mask);

impl<L: Lanes> Mask<L> {
    /// False in every lane.
    #[inline(always)]
    pub fn none() -> Self {
        Bits::splat(0).top_bit_set()
    }

    operations! {
        pub fn any(self) -> bool = L::any(self.0);
        pub fn all(self) -> bool = L::all(self.0);
        /// Bit `i` is set where lane `i` holds.
        pub fn flags(self) -> u64 = L::mask_flags(self.0);
        /// Free of branches on one lane too. To branch there, test `L::BRANCHES && mask.all()`.
        pub fn select(self, yes: impl Operand<L>, no: impl Operand<L>) -> Real<L> =
            Real(L::select(self.0, yes.real().0, no.real().0));
        /// `value` where the mask holds and +0 elsewhere: cheaper than `select`.
        pub fn keep(self, value: impl Operand<L>) -> Real<L> =
            Real(L::keep(self.0, value.real().0));
    }

    #[inline(always)]
    pub fn select_bits(self, yes: Bits<L>, no: Bits<L>) -> Bits<L> {
        self.select(yes.as_real(), no.as_real()).bits()
    }
}

impl<L: Lanes> Not for Mask<L> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(L::mask_not(self.0))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $backend:ident),*) => {$(
        impl<L: Lanes> $operator for Mask<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(L::$backend(self.0, other.0))
            }
        }
    )*};
}
operators!(BitAnd bitand mask_and, BitOr bitor mask_or, BitXor bitxor mask_xor);
