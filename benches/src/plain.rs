//! Families of plain arguments, whose results may lie on or beside a tie or a number in bulk.

use fastrand::Rng;
use rvmath_ctest::inputs::Case;
use std::f64::consts::FRAC_PI_2;

/// Draws x and y, given ε, the distance from 1 to the next number. Most functions take only x.
pub type Family = fn(&mut Rng, f64) -> Case;

fn integer(rng: &mut Rng, low: i32, high: i32) -> f64 {
    rng.i32(low..=high).into()
}

fn twice(x: f64, second: fn(f64) -> f64) -> Case {
    [x, second(x)]
}

#[rustfmt::skip]
pub const FAMILIES: &[(&str, Family)] = &[
    ("integers below 10,000; y = 2", |rng, _| [integer(rng, 1, 9999), 2.0]),
    ("integers whose squares are one bit too long; y = 2", |rng, e| [((2.0 / e).sqrt() * (1.0 + 0.41 * rng.f64())).ceil(), 2.0]),
    ("integers below 1,000; y = 3 to 6", |rng, _| [integer(rng, 1, 999), integer(rng, 3, 6)]),
    ("integers to 22; y = -22 to 22", |rng, _| [integer(rng, 1, 22), integer(rng, -22, 22)]),
    ("squares; y = 0.5 or 1.5", |rng, _| [integer(rng, 1, 999).powi(2), integer(rng, 0, 1) + 0.5]),
    ("cubes; y = 1/3", |rng, _| [integer(rng, 1, 200).powi(3), 1.0 / 3.0]),
    ("x = 10; y = 23", |_, _| [10.0, 23.0]),
    ("x = 23; y = 1", |_, _| [23.0, 1.0]),
    ("powers of ten; y = -3 to 3", |rng, _| [10f64.powi(rng.i32(0..=22)), integer(rng, -3, 3)]),
    ("powers of two; y = -3 to 3", |rng, _| [2f64.powi(rng.i32(-40..=40)), integer(rng, -3, 3)]),
    ("quarters to 4; y the same", |rng, _| [integer(rng, -16, 16) / 4.0, integer(rng, -16, 16) / 4.0]),
    ("tenths to 10; y the same", |rng, _| [integer(rng, 0, 100) / 10.0, integer(rng, 0, 100) / 10.0]),
    ("right triangles", |rng, _| twice(3.0 * integer(rng, 1, 999), |x| x / 3.0 * 4.0)),
    ("multiples of π/2; y = x", |rng, _| twice(integer(rng, 1, 99) * FRAC_PI_2, |x| x)),
    ("10 to 40; y = 1", |rng, _| [10.0 + 30.0 * rng.f64(), 1.0]),
    ("multiples of ε/4 to 16 ε; y = 1", |rng, e| [integer(rng, -64, 64) * e / 4.0, 1.0]),
    ("multiples of √ε/2 to 16 √ε; y = 1", |rng, e| [integer(rng, 1, 32) * (e.log2() / 2.0).floor().exp2() / 2.0, 1.0]),
    ("ε² to √ε; y = 1", |rng, e| [e.powf(0.5 + 1.5 * rng.f64()), 1.0]),
    ("within 16 ε of 1; y = 1.5", |rng, e| [1.0 + integer(rng, -16, 16) * e, 1.5]),
    ("x = 1 + ε; y = 1.5", |_, e| [1.0 + e, 1.5]),
    ("x = -5 ε/4; y = 1", |_, e| [-1.25 * e, 1.0]),
];
