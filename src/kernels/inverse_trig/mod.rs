//! Inverse sine, cosine and tangent. Each is written once for radians and half turns.

mod acos;
mod asin;
mod atan;
mod atan2;
mod estimates;
mod fast;
mod generated;
mod wide;

use fast::{HalfTurns, Radians};

pub type Asin = asin::Arcsine<Radians>;
pub type Acos = acos::Arccosine<Radians>;
pub type Atan = atan::Arctangent<Radians>;
pub type Atan2 = atan2::Direction<Radians>;
pub type Asinpi = asin::Arcsine<HalfTurns>;
pub type Acospi = acos::Arccosine<HalfTurns>;
pub type Atanpi = atan::Arctangent<HalfTurns>;
pub type Atan2pi = atan2::Direction<HalfTurns>;
