//! Arithmetic that belongs to no one function.

mod double_word;
mod format;
mod hex;
mod polynomial;

pub use double_word::{DoubleWord, Split};
pub use format::Format;
pub use hex::hex;
