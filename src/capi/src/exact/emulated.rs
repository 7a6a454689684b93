//! What stands in for [`instruction`](super::instruction) on an x86-64 CPU below the AVX2 level,
//! and on the first call.

use super::instruction::cpu::to_long;
use super::integral::{Direction, to_integral};
use super::{magnitude, sign, unrounded};
use crate::lanes::x86::cpu;
use crate::lanes::{Float, pow2};
use crate::rounding_mode::direction_field;
use core::hint::black_box;

macro_rules! stand_ins {
    ($($name:ident($($x:ident),*) = $result:expr;)*) => {$(
        pub extern "C" fn $name<T: Float>($($x: T),*) -> T {
            cpu::level();
            $result
        }
    )*};
}

/// In the order of MXCSR's field.
const DIRECTIONS: [Direction; 4] =
    [Direction::TiesToEven, Direction::Down, Direction::Up, Direction::TowardZero];

stand_ins! {
    floor(x) = to_integral(x, Direction::Down);
    ceil(x) = to_integral(x, Direction::Up);
    trunc(x) = to_integral(x, Direction::TowardZero);
    roundeven(x) = to_integral(x, Direction::TiesToEven);
    nearbyint(x) = to_integral(x, DIRECTIONS[direction_field() % 4]);
    rint(x) = rint_by_conversion(x);
    fma(x, y, z) = unrounded::fma(x, y, z);
}

#[inline(always)]
fn rint_by_conversion<T: Float>(x: T) -> T {
    if magnitude(x) >= T::from_f64(pow2(T::FRACTION_BITS as i32)).to_raw() {
        return to_integral(x, Direction::TowardZero);
    }
    sign::copysign(T::from_f64(to_long(black_box(x)) as f64), x)
}
