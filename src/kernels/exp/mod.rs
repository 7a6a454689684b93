//! Exponentials in the bases e, 2 and 10: 2^n times a polynomial near zero.

pub(crate) mod accurate;
pub(crate) mod base;
pub(crate) mod constants;
mod fine_constants;
mod minus_one;
mod power;
pub(crate) mod wide;

use base::{E, Ten, Two};

pub type Exp = power::Power<E>;
pub type Exp2 = power::Power<Two>;
pub type Exp10 = power::Power<Ten>;
pub type Expm1 = minus_one::PowerMinusOne<E>;
pub type Exp2m1 = minus_one::PowerMinusOne<Two>;
pub type Exp10m1 = minus_one::PowerMinusOne<Ten>;
