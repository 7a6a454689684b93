use super::Spread::Uniform;
use super::*;
use core::f64::consts::LN_2;

pub const FUNCTIONS: &[Function] = &[Function::new("exp", "exp::Exp", "e^x")
    .libmvec()
    .typical(Uniform(-20.0, 20.0))
    .range(0.0, f64::INFINITY)
    .step(LN_2)
    .thresholds(&[
        87.0,
        87.33654,
        88.72284,
        103.2789,
        103.97208,
        708.0,
        708.3964185322641,
        709.782712893384,
        745.1332191019412,
    ])];
