//! Writes what `include/` holds into a folder.

mod c;
#[allow(dead_code, unused_imports, reason = "tests and tools read the rest of a row")]
#[path = "../../catalog/mod.rs"]
mod catalog;
mod clang;
mod fortran;
#[path = "../../generate/prototype.rs"]
mod prototype;

use anyhow::{Context, Result};
use catalog::{Format, Function};
use std::{env, fs, path::PathBuf};

const NOTICE: &str = "Generated from the catalog by `make generated`.";
const VECTOR_FORMATS: [Format; 2] = [Format::Double, Format::Float];

/// Each function with one result in each format, and its C name there.
fn vectorisable() -> impl Iterator<Item = (&'static Function, Format, String)> {
    let functions = catalog::vectorised().filter(|function| function.stores.is_empty());
    functions.flat_map(|it| VECTOR_FORMATS.map(|format| (it, format, it.name_in(format))))
}

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("usage: rvmath-headers FOLDER")?);
    fs::create_dir_all(folder.join("rvmath")).with_context(|| format!("cannot make {folder:?}"))?;
    for (name, text) in [
        ("rvmath.h", c::header()?),
        ("rvmath/clang.h", clang::header()),
        ("rvmath/clang.csv", clang::attributes()),
        ("rvmath/clang.cfg", clang::options()),
        ("rvmath/math-vector-fortran.h", fortran::directives()),
        ("rvmath/rvmath.f90", fortran::module()),
    ] {
        fs::write(folder.join(name), text).with_context(|| format!("cannot write {name}"))?;
    }
    Ok(())
}
