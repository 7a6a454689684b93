//! Inverse sine, cosine and tangent. Each is written once for radians and half turns.

mod angle;
mod asin;
mod atan;
mod atan2;
mod constants;
mod double;
mod point;
mod single;
mod slopes;

use angle::{HalfTurns, Radians};

pub type Asin = asin::Arcsine<Radians>;
pub type Acos = asin::Arccosine<Radians>;
pub type Atan = atan::Arctangent<Radians>;
pub type Atan2 = atan2::Direction<Radians>;
pub type Asinpi = asin::Arcsine<HalfTurns>;
pub type Acospi = asin::Arccosine<HalfTurns>;
pub type Atanpi = atan::Arctangent<HalfTurns>;
pub type Atan2pi = atan2::Direction<HalfTurns>;
