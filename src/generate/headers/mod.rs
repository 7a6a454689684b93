//! Writes what `include/` holds.

mod c;
mod clang;
mod fortran;

use super::{PRECISIONS, Precision, output_path, write_output};
use crate::catalog::{self, Function, Signature, Standard};
use std::{fs, io};

const NOTICE: &str = "Generated from the catalog by `make generated`.";

/// Each function with one result in each precision, and its C name there.
fn vectorisable() -> impl Iterator<Item = (&'static Function, Precision, String)> {
    let functions =
        catalog::functions().filter(|function| function.signature != Signature::TwoResults);
    functions.flat_map(|function| {
        PRECISIONS.map(|precision| {
            (function, precision, format!("{}{}", function.name, precision.suffix))
        })
    })
}

/// The condition under which a scalar name is declared, if programs may have their own.
fn guard(standard: Standard) -> Option<&'static str> {
    (standard != Standard::C99).then_some("!defined RVMATH_C99_NAMES_ONLY")
}

pub fn write() -> io::Result<()> {
    fs::create_dir_all(output_path("include/rvmath"))?;
    write_output("include/rvmath.h", &c::header()?)?;
    write_output("include/rvmath/clang.h", &clang::header())?;
    write_output("include/rvmath/clang.csv", &clang::attributes())?;
    write_output("include/rvmath/clang.cfg", &clang::options())?;
    write_output("include/rvmath/math-vector-fortran.h", &fortran::directives())?;
    write_output("include/rvmath/rvmath.f90", &fortran::module())
}
