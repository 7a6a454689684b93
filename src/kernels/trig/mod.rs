//! Sine, cosine and tangent, of radians and of half turns.

mod cospi;
pub(crate) mod estimates;
pub(crate) mod fast;
pub(crate) mod generated;
mod sin;
mod sincos;
mod sinpi;
mod tan;
mod tanpi;
pub(crate) mod wide;

pub use {cospi::Cospi, sincos::SinCos, sinpi::Sinpi, tan::Tan, tanpi::Tanpi};

pub type Sin = sin::Sine<false>;
pub type Cos = sin::Sine<true>;
