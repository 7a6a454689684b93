//! Results that programs compare with constants, and that both libraries round correctly.

use super::subject::{Subject, error_of};
use crate::element::Element;
use crate::inputs::Case;
use crate::oracle::exact;
use std::f64::consts::{FRAC_PI_2, PI};

fn landmarks<T: Element>(name: &str) -> Vec<Case> {
    let decades = match T::PRECISION {
        53 => 22,
        24 => 10,
        _ => 4,
    };
    let exponents = -decades..=decades;
    let unary = |arguments: &[f64]| arguments.iter().map(|&x| [x, 0.0]).collect();
    match name {
        "exp" | "atan" | "asin" => unary(&[1.0, -1.0]),
        "log" => unary(&[2.0, 10.0]),
        "acos" => unary(&[0.0, -0.0, -1.0]),
        "sin" | "cos" | "tan" | "sincos" => unary(&[PI, -PI, FRAC_PI_2, -FRAC_PI_2]),
        "log10" => exponents.map(|n| [format!("1e{n}").parse().unwrap(), 0.0]).collect(),
        "pow" => exponents.map(|n| [10.0, f64::from(n)]).chain([[2.0, 0.5]]).collect(),
        "atan2" => {
            let lengths =
                [1.0, 0.1, 3.0, 1.7, 12345.678, T::max(), T::min_normal(), T::step(0.0, 3)];
            let units = [0.0, -0.0, 1.0, -1.0];
            let directions = units.into_iter().flat_map(|y| units.map(|x| [y, x]));
            directions.flat_map(|[y, x]| lengths.map(|length| [y * length, x * length])).collect()
        }
        _ => Vec::new(),
    }
}

pub fn check<T: Element>(subject: &Subject<T>) -> Vec<String> {
    let function = subject.sample.function;
    let mut cases = landmarks::<T>(function.name)
        .into_iter()
        .map(|case| case.map(T::nearest))
        .collect::<Vec<_>>();
    cases.retain(|&case| {
        error_of::<T>(&exact(function, case), subject.run_scalar(&[case]).result(0)) > 0.5
    });
    cases.into_iter().map(|case| subject.describe(subject.scalar(), case)).collect()
}
