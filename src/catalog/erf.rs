use super::Spread::Uniform;
use super::*;

pub const FUNCTIONS: &[Function] = &[
    Function::new("erf", "erf::Erf", "the error function of x")
        .libmvec()
        .odd()
        .typical(Uniform(-4.0, 4.0))
        .range(-1.0, 1.0)
        .step(0.8862428665161133 / 128.0)
        .thresholds(&[7.888609052210118e-31, 0.4769362762044699, 0.886, 2.0, 3.0, 3.9192, 5.9216]),
    Function::new("erfc", "erf::Erfc", "1 - erf(x)")
        .libmvec()
        .typical(Uniform(-3.0, 8.0))
        .range(0.0, 2.0)
        .step(1.0 / 128.0)
        .thresholds(&[5.8636, 6.0, 7.996, 9.1945, 10.0542, 26.543258454250978, 27.226017111108362]),
];
