use super::Spread::Uniform;
use super::*;

pub const FUNCTIONS: &[Function] = &[
    Function::new("asinh", "inverse_hyperbolic::Asinh", "The inverse hyperbolic sine of x")
        .libmvec()
        .odd()
        .thresholds(&[
            7.4505806e-9, 2.4414063e-4, 1.955e-3, 0.41666667, 4096.0, 9.4906266e7, 1048576.0,
            1.0995116e12,
        ]),
    Function::new("acosh", "inverse_hyperbolic::Acosh", "The inverse hyperbolic cosine of x")
        .libmvec()
        .typical(Uniform(1.0, 20.0))
        .range(0.0, f64::INFINITY)
        .thresholds(&[
            1.00000001, 1.0000019, 1.0833333, 4096.0, 9.4906266e7, 1048576.0, 1.0995116e12,
        ]),
    Function::new("atanh", "inverse_hyperbolic::Atanh", "The inverse hyperbolic tangent of x")
        .libmvec()
        .odd()
        .typical(Uniform(-0.99, 0.99))
        .thresholds(&[
            7.4505806e-9, 2.4414063e-4, 9.775e-4, 0.25, 0.46211716, 0.5, 0.7, 0.99999976, 1.0,
        ]),
];
