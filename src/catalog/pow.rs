use super::*;

pub const FUNCTIONS: &[Function] = &[];

pub const SCALAR_FUNCTIONS: &[ScalarFunction] = &[];
