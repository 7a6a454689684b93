//! The exact functions that have vector names, and the integer arithmetic behind the scalar ones.

mod fdim;
mod fmod;
pub mod remainder;

pub use fdim::Fdim;
pub use fmod::Fmod;
