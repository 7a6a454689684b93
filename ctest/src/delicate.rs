//! Arguments whose results are representable or all but so, which is where directed rounding goes
//! wrong. Every function gets every family, as each is exact for some and harmless for the rest.

use crate::catalog::{Function, Signature};
use crate::element::{Element, power_of_two};
use crate::inputs::Case;
use fastrand::Rng;

const DRAWS: usize = 300;

/// A number whose `n`-th power is in range, and has at most about as many bits as `T` holds.
pub fn short_root<T: Element>(n: i32, rng: &mut Rng) -> f64 {
    let bits = rng.f64() * f64::from(T::PRECISION + 1) / f64::from(n);
    let (least, most) = (*T::exponents().start() / n, T::MAX_EXPONENT / n - bits as i32);
    let scale = [0, least, most, rng.i32(least..=most)][rng.usize(..4)];
    (bits.exp2() as u64 | 1) as f64 * power_of_two(scale)
}

fn of_one_argument<T: Element>(rng: &mut Rng) -> Vec<f64> {
    let precision = T::PRECISION as i32;
    // Exact for the exponentials, and factorials.
    let mut all: Vec<f64> = (0..=3 - *T::exponents().start()).map(f64::from).collect();
    // Exact for the logarithms.
    let powers = (-precision - 2..=precision + 2).map(power_of_two);
    let powers = powers.chain((0..24).map(|n| 10f64.powi(n)));
    all.extend(powers.flat_map(|power| [power, power - 1.0, power + 1.0]));
    // Exact for the functions of half turns.
    let whole = (0..=precision).flat_map(|n| [0.0, 1.0].map(|odd| power_of_two(n) + odd));
    all.extend(whole.flat_map(|whole| [0.25, 0.5, 0.75].map(|part| whole + part)));
    // Where the terms of a series, one after the other, fall below the last place.
    for power in (-2 * precision - 8..0).map(power_of_two) {
        all.extend([T::step(power, -1), T::step(power, 1), 1.5 * power, 1.0 / (1.25 * power)]);
    }
    for _ in 0..DRAWS {
        all.extend([short_root::<T>(3, rng).powi(3), short_root::<T>(1, rng)]);
    }
    all
}

fn of_two_arguments<T: Element>(rng: &mut Rng) -> Vec<Case> {
    let (least, precision) = (*T::exponents().start(), T::PRECISION as i32);
    // Just past the largest number, and exactly on it.
    let mut all = vec![[f32::MAX.into(), T::max()], [T::max(), 1.0], [T::max(), T::step(1.0, 1)]];
    for exponent in [least - 2, least - 1, least, T::MAX_EXPONENT, T::MAX_EXPONENT + 1] {
        all.extend([1, 2, -1].map(|n| [power_of_two(n), f64::from(exponent) / f64::from(n)]));
    }
    all.extend((-24..=24).map(|n| [10.0, f64::from(n)]));
    for _ in 0..DRAWS {
        // Exact powers, to exponents that are whole or have a power of two as denominator.
        let (n, roots) = (rng.i32(1..12), 1 << rng.u32(0..4));
        let base = short_root::<T>(n.max(roots), rng).powi(roots);
        let (exponent, binade) = (f64::from(n) / f64::from(roots), rng.i32(T::exponents()));
        all.extend([[base, exponent], [base, -exponent]]);
        all.push([power_of_two(roots), f64::from(binade) / f64::from(roots)]);

        // Right triangles with whole sides.
        let bits = rng.u32(2..T::PRECISION / 2 + 2);
        let m = rng.u64(2..1 << bits);
        let n = rng.u64(1..m);
        let scale = power_of_two(if rng.bool() { binade } else { least });
        all.push([m * m - n * n, 2 * m * n].map(|side| side as f64 * scale));

        // Diagonals, exact quotients, and one argument that hardly counts beside the other.
        let short = short_root::<T>(1, rng);
        let gap = power_of_two(-rng.i32(precision / 2 - 2..2 * precision + 8));
        let tiny = power_of_two(rng.i32(least..-precision / 2));
        all.extend([[short, short], [short * gap, short], [short * tiny, short]]);
        all.extend([[short, gap], [short, tiny], [1.0, tiny]]);

        // Powers of numbers next to 1.
        let beside_one = T::step(1.0, rng.i64(-4..=4));
        all.extend([[beside_one, f64::from(rng.i8(..)) / 4.0], [beside_one, gap]]);
    }
    all
}

pub fn cases<T: Element>(function: &Function) -> Vec<Case> {
    let rng = &mut Rng::with_seed(1);
    let all: Vec<Case> = if function.signature() == Signature::Binary {
        let turned = |[x, y]: Case| [[x, y], [y, x], [-x, y], [x, -y]];
        of_two_arguments::<T>(rng).into_iter().flat_map(turned).collect()
    } else {
        of_one_argument::<T>(rng).into_iter().flat_map(|x| [[x, 0.0], [-x, 0.0]]).collect()
    };
    all.into_iter().map(|case| case.map(T::nearest)).collect()
}
