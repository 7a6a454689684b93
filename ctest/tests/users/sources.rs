//! The parts of client programs that come from the catalog.

use rvmath_ctest::catalog::{self, Function, Signature, Spread, Standard};

/// The C type and the suffix of its names.
pub const FORMATS: [(&str, &str); 2] = [("double", ""), ("float", "f")];

pub fn bounds(spread: Spread) -> (f64, f64) {
    let (Spread::Uniform(low, high) | Spread::LogUniform(low, high)) = spread;
    (low, high)
}

/// The functions that a program can call with only an older `<math.h>`.
pub fn in_glibc() -> Vec<&'static Function> {
    let has = |function: &&Function| function.in_libmvec || function.standard == Standard::C99;
    catalog::vectorised().filter(has).collect()
}

/// `functions.h`, with a row for each function in each format.
pub fn rows(functions: &[&Function]) -> String {
    let row = |function: &Function, (t, suffix): (&str, &str)| {
        let shape = match function.signature() {
            Signature::Unary => "ONE",
            Signature::Binary => "TWO",
            Signature::TwoResults => "PAIR",
        };
        let name = format!("{}{suffix}", function.name);
        let callee = match function.standard {
            Standard::C99 => format!("STANDARD({}, {name})", function.name),
            _ => name.clone(),
        };
        let [(low, high), (y_low, y_high)] = function.typical.map(bounds);
        format!("ROW({shape}, {t}, {name}, {callee}, {low:?}, {high:?}, {y_low:?}, {y_high:?})\n")
    };
    functions.iter().flat_map(|function| FORMATS.map(|format| row(function, format))).collect()
}
