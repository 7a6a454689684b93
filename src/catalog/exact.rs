use super::Interfaces::{Amd, Sleef};
use super::Spread::Uniform;
use super::Type::{Int, Long, LongLong, Real, Text};
use super::*;

const X_N: Values = &[("x", Real), ("n", Int)];

const fn unary(name: &'static str, body: &'static str, summary: &'static str) -> Function {
    Function::with_body(name, body, summary).oracle(Oracle::Glibc).bound(0.0, 0.0)
}

const fn binary(name: &'static str, body: &'static str, summary: &'static str) -> Function {
    unary(name, body, summary).binary(Uniform(-10.0, 10.0))
}

const fn extremum(name: &'static str, body: &'static str, summary: &'static str) -> Function {
    binary(name, body, summary).c23(&[35])
}

#[rustfmt::skip]
pub const FUNCTIONS: &[Function] = &[
    unary("sqrt", "customs::sqrt(x)", "The square root of x"),
    unary("fabs", "exact::fabs(x)", "The magnitude of x"),
    binary("copysign", "exact::copysign(x, y)", "x with the sign of y"),
    unary("nan", "customs::nan(tag)", "A quiet NaN").takes(&[("tag", Text)]),
    unary("fma", "cpu::fma(x, y, z, raise)", "x y + z, rounded once").takes(&[("x", Real), ("y", Real), ("z", Real)]),

    binary("fmod", "exact::fmod(x, y, report)", "x - y trunc(x / y)")
        .binary(Uniform(-3.0, 3.0)).interfaces(Sleef).kernel("exact::vector::Fmod"),
    binary("remainder", "exact::remainder(x, y, report)", "x - y roundeven(x / y)"),
    // As in glibc, this one sets no `errno`.
    binary("remquo", "exact::remquo(x, y, quotient, raise)", "remainder(x, y), and the quotient's sign and low bits")
        .stores(&[("quotient", Int)]),

    unary("ceil", "cpu::to_integral(x, Direction::Up)", "x rounded up"),
    unary("floor", "cpu::to_integral(x, Direction::Down)", "x rounded down"),
    unary("trunc", "cpu::to_integral(x, Direction::TowardZero)", "x rounded toward zero"),
    unary("round", "cpu::round(x)", "x rounded to nearest, ties away from zero")
        .step(1.0).interfaces(Amd).kernel("exact::vector::Round"),
    unary("roundeven", "cpu::to_integral(x, Direction::Nearest)", "x rounded to nearest, ties to even").c23(&[25]),
    unary("rint", "cpu::rint(x)", "x rounded in the current direction"),
    unary("nearbyint", "cpu::nearbyint(x)", "rint(x) without the inexact flag"),
    unary("lrint", "cpu::to_long(x) as c_long", "rint(x) as a long").returns(Some(Long)),
    unary("llrint", "cpu::to_long(x)", "rint(x) as a long long").returns(Some(LongLong)),
    unary("lround", "cpu::to_long(cpu::round(x)) as c_long", "round(x) as a long").returns(Some(Long)),
    unary("llround", "cpu::to_long(cpu::round(x))", "round(x) as a long long").returns(Some(LongLong)),
    unary("modf", "exact::modf(x, integral)", "The fractional and the integral part of x")
        .stores(&[("integral", Real)]).interfaces(Sleef),

    unary("frexp", "exact::frexp(x, exponent)", "x as a fraction and an exponent of two").stores(&[("exponent", Int)]),
    unary("ldexp", "exact::scalbn(x, n, report)", "x 2^n").takes(X_N).interfaces(Sleef),
    unary("scalbn", "exact::scalbn(x, n, report)", "x 2^n").takes(X_N),
    unary("scalbln", "exact::scalbn(x, n, report)", "x 2^n").takes(&[("x", Real), ("n", Long)]),
    unary("logb", "exact::logb(x)", "The exponent of x"),
    unary("ilogb", "customs::exponent(x, c_int::MAX.into(), report) as c_int", "The exponent of x as an int").returns(Some(Int)).interfaces(Sleef),
    unary("llogb", "customs::exponent(x, c_long::MAX, report)", "The exponent of x as a long").returns(Some(Long)).c23(&[25]),

    binary("nextafter", "exact::nextafter(x, y, report)", "The number after x toward y").interfaces(Sleef),
    unary("nextup", "exact::nextup(x)", "The next number above x").c23(&[24]),
    unary("nextdown", "exact::nextdown(x)", "The next number below x").c23(&[24]),

    binary("fdim", "exact::fdim(x, y, report)", "x - y if that is positive, or else 0").interfaces(Sleef).kernel("exact::vector::Fdim"),
    binary("fmax", "exact::fmax(x, y)", "The larger; a number beats a quiet NaN"),
    binary("fmin", "exact::fmin(x, y)", "The smaller; a number beats a quiet NaN"),
    extremum("fmaximum", "exact::fmaximum(x, y)", "The larger, or NaN"),
    extremum("fminimum", "exact::fminimum(x, y)", "The smaller, or NaN"),
    extremum("fmaximum_num", "exact::fmaximum_num(x, y)", "The larger; a number beats any NaN"),
    extremum("fminimum_num", "exact::fminimum_num(x, y)", "The smaller; a number beats any NaN"),
    extremum("fmaximum_mag", "exact::fmaximum_mag(x, y)", "The larger in magnitude, or NaN"),
    extremum("fminimum_mag", "exact::fminimum_mag(x, y)", "The smaller in magnitude, or NaN"),
    extremum("fmaximum_mag_num", "exact::fmaximum_mag_num(x, y)", "The larger in magnitude; a number beats any NaN"),
    extremum("fminimum_mag_num", "exact::fminimum_mag_num(x, y)", "The smaller in magnitude; a number beats any NaN"),
];
