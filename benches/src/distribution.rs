//! The arguments that functions are timed on.

use crate::LENGTH;
use crate::subject::Subject;
use clap::ValueEnum;
use fastrand::Rng;
use rvmath_ctest::catalog::Spread::{self, LogUniform, Uniform};
use rvmath_ctest::element::Element;
use rvmath_ctest::inputs::{Case, draw};
use rvmath_ctest::interface::{Batch, Entry, Interface};
use rvmath_ctest::library::Library;
use std::f64::consts::{PI, TAU};

const RUN_LENGTH: usize = 512;
/// A distribution does not apply to a function if fewer than one draw in this many suits it.
const MOST_DRAWS: usize = 64;

/// Of the first argument. The second is always typical.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Distribution {
    /// The catalog's range for the function, such as -20 to 20 for exp
    Typical,
    /// Log-uniform magnitudes from 1e-8 up, wherever the result is a normal number
    Wide,
    /// Typical, with one value in 16 a zero, infinity, NaN, subnormal, ±1 or ±10000
    Special,
    /// Typical, with every other run of 512 values one of those special values
    Runs,
    /// The standard normal distribution
    Gaussian,
    /// The standard Cauchy distribution
    HeavyTailed,
    /// Within 0.01 of 1
    NearOne,
    /// The integers from -10 to 10
    Integers,
    /// Uniform from 1000 to 10000
    Phases,
}

fn special_value<T: Element>(index: usize) -> f64 {
    let (infinity, subnormal) = (f64::INFINITY, T::min_normal() / 64.0);
    let values = [0.0, -infinity, f64::NAN, 1.0, -1e4, infinity, -0.0, subnormal, -1.0, 1e4];
    values[index % values.len()]
}

impl Distribution {
    pub fn name(self) -> String {
        self.to_possible_value().expect("no variant is skipped").get_name().into()
    }

    fn draw<T: Element>(self, typical: Spread, at: usize, rng: &mut Rng) -> f64 {
        match self {
            Self::Special if rng.u8(..16) == 0 => special_value::<T>(rng.usize(..)),
            Self::Runs if at / RUN_LENGTH % 2 == 1 => special_value::<T>(at / RUN_LENGTH / 2),
            Self::Typical | Self::Special | Self::Runs => draw(typical, rng),
            Self::Wide => {
                draw(LogUniform(1e-8, T::max().min(1e299)), rng).copysign(rng.f64() - 0.5)
            }
            Self::Gaussian => (-2.0 * (-rng.f64()).ln_1p()).sqrt() * (TAU * rng.f64()).cos(),
            Self::HeavyTailed => (PI * (rng.f64() - 0.5)).tan(),
            Self::NearOne => draw(Uniform(0.99, 1.01), rng),
            Self::Integers => rng.i32(-10..=10).into(),
            Self::Phases => draw(Uniform(1e3, 1e4), rng),
        }
    }

    fn admits<T: Element>(self, result: f64) -> bool {
        match self {
            Self::Typical | Self::Special | Self::Runs => true,
            Self::Wide | Self::Phases => result.is_finite() && result.abs() >= T::min_normal(),
            _ => result.is_finite(),
        }
    }

    /// `LENGTH` cases within the function's domain, as `library` knows it, if it has enough.
    pub fn cases<T: Element>(self, subject: Subject, library: &Library) -> Option<Vec<Case>> {
        let ([first, second], rng) = (subject.typical(), &mut Rng::with_seed(1));
        let mut candidates = || -> Vec<Case> {
            (0..LENGTH).map(|at| [self.draw::<T>(first, at, rng), draw(second, rng)]).collect()
        };
        let Subject::Kernel(function) = subject else { return Some(candidates()) };
        let entry = Entry::<T>::find(library, function, Interface::Array)?;
        let mut cases = Vec::new();
        for _ in 0..MOST_DRAWS {
            let candidates = candidates();
            let mut batch = Batch::new(&candidates);
            entry.run(&mut batch);
            let admitted = (0..LENGTH).filter(|&at| self.admits::<T>(batch.result(at)[0]));
            cases.extend(admitted.map(|at| candidates[at]));
            match cases.len() {
                0 => break,
                LENGTH.. => return Some(cases[..LENGTH].into()),
                _ => {}
            }
        }
        None
    }
}
