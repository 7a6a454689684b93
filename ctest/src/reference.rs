//! CORE-MATH: correctly rounded functions that are fast enough to sweep every float.

use crate::catalog::Function;

/// One function of one argument, in both formats.
#[derive(Clone, Copy)]
pub struct Reference {
    pub single: fn(f32) -> f32,
    pub double: fn(f64) -> f64,
}

macro_rules! by_name {
    ($name:expr; $($double:ident $single:ident),*) => {
        match $name {
            $(stringify!($double) => Some(Reference { single: core_math::$single, double: core_math::$double }),)*
            _ => None,
        }
    };
}

/// The reference for each result. It is empty for a function of two arguments.
pub fn references(function: &Function) -> Vec<Reference> {
    let names = match function.name {
        "sincos" => vec!["sin", "cos"],
        "logp1" => vec!["log1p"],
        name => vec![name],
    };
    let find = |name| {
        by_name!(name;
            exp expf, exp2 exp2f, exp10 exp10f, expm1 expm1f, exp2m1 exp2m1f, exp10m1 exp10m1f,
            log logf, log2 log2f, log10 log10f, log1p log1pf, log2p1 log2p1f, log10p1 log10p1f,
            sin sinf, cos cosf, tan tanf, sinpi sinpif, cospi cospif, tanpi tanpif,
            asin asinf, acos acosf, atan atanf, asinpi asinpif, acospi acospif, atanpi atanpif,
            sinh sinhf, cosh coshf, tanh tanhf, asinh asinhf, acosh acoshf, atanh atanhf,
            cbrt cbrtf, rsqrt rsqrtf, erf erff, erfc erfcf, lgamma lgammaf, tgamma tgammaf
        )
    };
    names.into_iter().filter_map(find).collect()
}
