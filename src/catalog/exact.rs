use super::Standard::{C23, C99};
use super::*;

type Parameters = &'static [(&'static str, &'static str)];

const X: Parameters = &[("x", "T")];
const X_Y: Parameters = &[("x", "T"), ("y", "T")];
const X_N: Parameters = &[("x", "T"), ("n", "c_int")];

/// Rows of the `double` name, parameters, result, body in the C layer's `exact`, standard and summary.
macro_rules! rows {
    ($($name:literal $parameters:expr => $result:literal, $body:literal, $standard:ident, $summary:literal;)*) => {
        &[$(ScalarFunction {
            names: [$name, concat!($name, "f")],
            parameters: $parameters,
            result: $result,
            body: concat!("exact::", $body),
            summary: $summary,
            standard: $standard,
        }),*]
    };
}

pub const SCALAR_FUNCTIONS: &[ScalarFunction] = rows! {
    "sqrt" X => "T", "root::sqrt", C99, "The square root of x";
    "fabs" X => "T", "sign::fabs", C99, "The magnitude of x";
    "copysign" X_Y => "T", "sign::copysign", C99, "x with the sign of y";
    "nan" &[("tag", "*const c_char")] => "T", "sign::nan", C99, "A quiet NaN";
    "fma" &[("x", "T"), ("y", "T"), ("z", "T")] => "T", "instruction::fma", C99, "x y + z, rounded once";

    "fmod" X_Y => "T", "remainder::fmod", C99, "x - y trunc(x / y)";
    "remainder" X_Y => "T", "remainder::remainder", C99, "x - y roundeven(x / y)";
    "remquo" &[("x", "T"), ("y", "T"), ("quotient", "*mut c_int")] => "T", "remainder::remquo", C99,
        "remainder(x, y), and the quotient's sign and low bits";

    "ceil" X => "T", "instruction::ceil", C99, "x rounded up";
    "floor" X => "T", "instruction::floor", C99, "x rounded down";
    "trunc" X => "T", "instruction::trunc", C99, "x rounded toward zero";
    "round" X => "T", "integral::round", C99, "x rounded to nearest, ties away from zero";
    "roundeven" X => "T", "instruction::roundeven", C23, "x rounded to nearest, ties to even";
    "rint" X => "T", "instruction::rint", C99, "x rounded in the current direction";
    "nearbyint" X => "T", "instruction::nearbyint", C99, "rint(x) without the inexact flag";
    "lrint" X => "c_long", "integral::lrint", C99, "rint(x) as a long";
    "llrint" X => "c_longlong", "integral::lrint", C99, "rint(x) as a long long";
    "lround" X => "c_long", "integral::lround", C99, "round(x) as a long";
    "llround" X => "c_longlong", "integral::lround", C99, "round(x) as a long long";
    "modf" &[("x", "T"), ("integral", "*mut T")] => "T", "integral::modf", C99,
        "The fractional and the integral part of x";

    "frexp" &[("x", "T"), ("exponent", "*mut c_int")] => "T", "exponent::frexp", C99,
        "x as a fraction and an exponent of two";
    "ldexp" X_N => "T", "exponent::scalbn", C99, "x 2^n";
    "scalbn" X_N => "T", "exponent::scalbn", C99, "x 2^n";
    "scalbln" &[("x", "T"), ("n", "c_long")] => "T", "exponent::scalbln", C99, "x 2^n";
    "logb" X => "T", "exponent::logb", C99, "The exponent of x";
    "ilogb" X => "c_int", "exponent::ilogb", C99, "The exponent of x as an int";
    "llogb" X => "c_long", "exponent::llogb", C23, "The exponent of x as a long";

    "nextafter" X_Y => "T", "neighbour::nextafter", C99, "The number after x toward y";
    "nextup" X => "T", "neighbour::nextup", C23, "The next number above x";
    "nextdown" X => "T", "neighbour::nextdown", C23, "The next number below x";

    "fdim" X_Y => "T", "compare::fdim", C99, "x - y if that is positive, or else 0";
    "fmax" X_Y => "T", "compare::fmax", C99, "The larger; a number beats a quiet NaN";
    "fmin" X_Y => "T", "compare::fmin", C99, "The smaller; a number beats a quiet NaN";
    "fmaximum" X_Y => "T", "compare::fmaximum", C23, "The larger, or NaN";
    "fminimum" X_Y => "T", "compare::fminimum", C23, "The smaller, or NaN";
    "fmaximum_num" X_Y => "T", "compare::fmaximum_num", C23, "The larger; a number beats any NaN";
    "fminimum_num" X_Y => "T", "compare::fminimum_num", C23, "The smaller; a number beats any NaN";
    "fmaximum_mag" X_Y => "T", "compare::fmaximum_mag", C23, "The larger in magnitude, or NaN";
    "fminimum_mag" X_Y => "T", "compare::fminimum_mag", C23, "The smaller in magnitude, or NaN";
    "fmaximum_mag_num" X_Y => "T", "compare::fmaximum_mag_num", C23,
        "The larger in magnitude; a number beats any NaN";
    "fminimum_mag_num" X_Y => "T", "compare::fminimum_mag_num", C23,
        "The smaller in magnitude; a number beats any NaN";
};

/// The two of them that Clang vectorises on AArch64. These rows give only those vector names.
pub const VECTOR_FUNCTIONS: &[Function] = &[
    Function::new("fmod", "exact::Fmod", "x - y trunc(x / y)").binary(Spread::Uniform(-3.0, 3.0)),
    Function::new("fdim", "exact::Fdim", "x - y if that is positive, or else 0")
        .binary(Spread::Uniform(-10.0, 10.0)),
];

/// Those that Clang also vectorises on AArch64, and that the scalar body serves lane by lane.
pub const BY_LANE: &[&str] = &["ilogb", "ldexp", "modf", "nextafter"];

/// The one that Clang vectorises with `-fveclib=AMDLIBM`. This row gives only those names.
pub const AMD_ROUND: Function =
    Function::new("round", "exact::Round", "x rounded to nearest").step(1.0);
