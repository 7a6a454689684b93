//! CORE-MATH: correctly rounded functions that are fast enough to sweep every float.

use crate::catalog::{self, Function, Symmetry};
use crate::environment::{Direction, with_direction};

/// One function of one argument, in both formats.
#[derive(Clone, Copy)]
pub struct Reference {
    single: fn(f32) -> f32,
    pub double: fn(f64) -> f64,
    symmetry: Symmetry,
    /// On each side of zero, where its domain is an interval.
    is_monotonic: bool,
}

/// Leaving one out only makes its sweep slower.
const MONOTONIC_FAMILIES: [&str; 7] =
    ["exp", "log", "roots", "hyperbolic", "inverse_hyperbolic", "inverse_trig", "erf"];

/// Halving a shorter run costs more than it saves.
const SHORTEST_RUN: usize = 16;

/// Equal bits, or both NaN. It has no branch, so loops over it vectorise.
#[inline(always)]
pub fn same(a: f32, b: f32) -> bool {
    (a.to_bits() == b.to_bits()) | (a.is_nan() & b.is_nan())
}

impl Reference {
    /// What mirroring the argument multiplies the result by.
    pub fn mirror(&self) -> Option<f32> {
        match self.symmetry {
            Symmetry::None => None,
            Symmetry::Odd => Some(-1.0),
            Symmetry::Even => Some(1.0),
        }
    }

    /// Fills in `y` between its ends. Rounding keeps a function monotonic, so between equal
    /// results there are no others.
    fn between(&self, x: &[f32], y: &mut [f32]) {
        let (middle, last) = (x.len() / 2, x.len() - 1);
        if self.is_monotonic && same(y[0], y[last]) {
            y.fill(y[0]);
        } else if self.is_monotonic && last > SHORTEST_RUN {
            y[middle] = (self.single)(x[middle]);
            self.between(&x[..=middle], &mut y[..=middle]);
            self.between(&x[middle..], &mut y[middle..]);
        } else {
            y[1..last].iter_mut().zip(&x[1..]).for_each(|(y, &x)| *y = (self.single)(x));
        }
    }

    fn run(&self, direction: Direction, x: &[f32], y: &mut [f32]) {
        with_direction(direction, || {
            [0, x.len() - 1].into_iter().for_each(|end| y[end] = (self.single)(x[end]));
            self.between(x, y);
        });
    }

    /// The correctly rounded results in each direction. The first half of `x` ascends within one
    /// binade, and the second half is its negative.
    #[inline(always)]
    pub fn round(&self, x: &[f32], [nearest, down, up, toward_zero]: &mut [Vec<f32>; 4]) {
        let (half, mirror) = (x.len() / 2, self.mirror());
        for (direction, y) in Direction::ALL.into_iter().zip([&mut *nearest, down, up]) {
            self.run(direction, &x[..half], &mut y[..half]);
            if mirror.is_none() {
                self.run(direction, &x[half..], &mut y[half..]);
            }
        }
        if let Some(factor) = mirror {
            // Flipping the bit is quick even for subnormal numbers, unlike multiplying.
            let flip = factor.to_bits() ^ 1f32.to_bits();
            let [nearest, down, up] = [nearest, down, up].map(|y| y.split_at_mut(half));
            let (lower, upper) = if factor < 0.0 { (up.0, down.0) } else { (down.0, up.0) };
            for (twins, y) in [(nearest.0, nearest.1), (lower, down.1), (upper, up.1)] {
                y.iter_mut()
                    .zip(twins)
                    .for_each(|(y, twin)| *y = f32::from_bits(twin.to_bits() ^ flip));
            }
        }
        for (y, (&down, &up)) in toward_zero.iter_mut().zip(down.iter().zip(&*up)) {
            *y = if up.is_sign_negative() { up } else { down };
        }
    }
}

type Formats = (fn(f32) -> f32, fn(f64) -> f64);

/// The reference for each result of a function of one argument.
pub fn references(function: &Function) -> Vec<Reference> {
    let reference = |name| {
        let formats: Option<Formats> = include!(concat!(env!("OUT_DIR"), "/core_math.rs"));
        let (single, double) =
            formats.unwrap_or_else(|| panic!("CORE-MATH is no oracle for {name}"));
        let row = catalog::find(name).unwrap_or(function);
        let family = row.kernel.and_then(|kernel| kernel.split_once("::")).unwrap_or_default().0;
        Reference {
            single,
            double,
            symmetry: row.symmetry,
            is_monotonic: MONOTONIC_FAMILIES.contains(&family),
        }
    };
    function.oracles().into_iter().map(reference).collect()
}
