//! The exact functions that have vector names, and the integer arithmetic behind the scalar ones.

mod fdim;
mod fmod;
pub mod remainder;
mod round;

pub use fdim::Fdim;
pub use fmod::Fmod;
pub use round::Round;
