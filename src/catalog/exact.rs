use super::*;

pub const SCALAR_FUNCTIONS: &[ScalarFunction] = &[];
