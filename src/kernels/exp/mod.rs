//! Exponentials in the bases e, 2 and 10: 2^n times a polynomial near zero.

pub(crate) mod estimates;
mod exp;
mod expm1;
pub(crate) mod fast;
pub(crate) mod generated;
pub(crate) mod wide;

use fast::{E, Ten, Two};

pub type Exp = exp::Power<E>;
pub type Exp2 = exp::Power<Two>;
pub type Exp10 = exp::Power<Ten>;
pub type Expm1 = expm1::PowerMinusOne<E>;
pub type Exp2m1 = expm1::PowerMinusOne<Two>;
pub type Exp10m1 = expm1::PowerMinusOne<Ten>;
