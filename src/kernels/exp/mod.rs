//! Exponentials: 2^n times a polynomial near zero.

mod constants;
#[allow(clippy::module_inception)]
mod exp;

pub use exp::Exp;
