//! Arithmetic that belongs to no one function.

mod double_word;
mod format;
pub mod half;
mod hex;
mod polynomial;
mod wide;

pub use double_word::{DoubleWord, Split};
pub use format::{Direction, Format, Rounding};
pub use hex::hex;
pub use wide::{Fraction, LONGEST, Long, Series, Wide};
