//! Arithmetic that belongs to no one function.

mod double_word;
mod format;
mod hex;
mod polynomial;
mod wide;

pub use crate::lanes::Direction;
pub use double_word::{DoubleWord, Split};
pub use format::{Format, Rounding};
pub use hex::hex;
pub use wide::{Fraction, LONGEST, Long, SHORT, Series, Wide};
