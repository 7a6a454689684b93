use super::*;

pub const FUNCTIONS: &[Function] = &[];
