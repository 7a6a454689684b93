//! Turns the names of the catalog's oracles into MPFR's and CORE-MATH's functions.

#[allow(dead_code, unused_imports, reason = "others read the rest of a row")]
#[path = "../src/catalog/mod.rs"]
mod catalog;

use catalog::{Function, Oracle, Signature, Type};
use std::collections::BTreeSet;
use std::{env, fs, io, path::Path};

/// Writes a `match name`, with an arm for each oracle of `functions`.
fn write_match<'a>(
    file: &str,
    functions: impl Iterator<Item = &'a Function>,
    value: impl Fn(&Function, &str) -> String,
) -> io::Result<()> {
    let mut arms = BTreeSet::new();
    for function in functions {
        let arm = |name| format!("{name:?} => Some({}),\n", value(function, name));
        arms.extend(function.oracles().into_iter().map(arm));
    }
    let text = format!("match name {{\n{}_ => None,\n}}\n", String::from_iter(arms));
    fs::write(Path::new(&env::var("OUT_DIR").expect("cargo sets it")).join(file), text)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let inexact = catalog::functions().filter(|function| function.oracle != Oracle::Glibc);
    write_match("mpfr.rs", inexact, |function, name| {
        let shape = match function.parameters {
            [_] => "Unary",
            [_, (_, Type::Real)] => "Binary",
            _ => "Counted",
        };
        format!("Operation::{shape}(namesakes::{name})")
    })?;
    let swept = catalog::vectorised().filter(|function| function.signature() != Signature::Binary);
    write_match("core_math.rs", swept, |_, name| format!("(core_math::{name}f, core_math::{name})"))
}
