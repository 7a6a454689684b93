//! Writes the Rust crate's functions. They are generic, so only those in use are compiled.

use super::{evaluation, write_output};
use crate::catalog::{self, Function, Signature};
use std::io;

fn documentation(function: &Function, correctly_rounded: bool) -> String {
    let accuracy = if correctly_rounded { "correctly rounded" } else { "below 1 ULP" };
    format!("/// `{}`, {accuracy}", function.summary)
}

fn scalar(function: &Function, correctly_rounded: bool) -> String {
    let (parameters, passed, result) = match function.signature {
        Signature::Unary => ("x: T", "x", "T"),
        Signature::Binary => ("x: T, y: T", "(x, y)", "T"),
        Signature::TwoResults => ("x: T", "x", "(T, T)"),
    };
    format!(
        "{documentation}.
#[inline]
#[must_use]
pub fn {name}<T: Float>({parameters}) -> {result} {{
    native::scalar::<{evaluation}, T>({passed})
}}
",
        documentation = documentation(function, correctly_rounded),
        name = function.name,
        evaluation = evaluation(function, correctly_rounded),
    )
}

fn slices(function: &Function, correctly_rounded: bool) -> String {
    let define = |suffix: &str, effect: &str, parameters: &str, passed: &str| {
        let panics = if parameters.contains(',') {
            "///\n/// # Panics\n/// If the slices differ in length.\n"
        } else {
            ""
        };
        format!(
            "{documentation}, for each element. {effect}
{panics}#[inline]
#[track_caller]
pub fn {name}{suffix}<T: Float>({parameters}) {{
    map::<{evaluation}, T>({passed})
}}
",
            documentation = documentation(function, correctly_rounded),
            name = function.name,
            evaluation = evaluation(function, correctly_rounded),
        )
    };
    let [apart, in_place] = match function.signature {
        Signature::Unary => [
            ("x: &[T], out: &mut [T]", "Slice(x), Output::new(out)"),
            ("x: &mut [T]", "InPlace, Output::new(x)"),
        ],
        Signature::Binary => [
            ("x: &[T], y: &[T], out: &mut [T]", "(Slice(x), Slice(y)), Output::new(out)"),
            ("x: &mut [T], y: &[T]", "(InPlace, Slice(y)), Output::new(x)"),
        ],
        Signature::TwoResults => [
            (
                "x: &[T], first: &mut [T], second: &mut [T]",
                "Slice(x), (Output::new(first), Output::new(second))",
            ),
            ("x: &mut [T], second: &mut [T]", "InPlace, (Output::new(x), Output::new(second))"),
        ],
    };
    define("", "", apart.0, apart.1)
        + &define("_in_place", "Overwrites `x`.", in_place.0, in_place.1)
}

pub fn write() -> io::Result<()> {
    for (file_name, correctly_rounded) in [("fast.rs", false), ("cr.rs", true)] {
        let all = |define: fn(&Function, bool) -> String| -> String {
            catalog::functions().map(|function| define(function, correctly_rounded)).collect()
        };
        let text = format!(
            "{scalar}
/// The same functions on slices, in the widest vectors that the CPU has.
pub mod slice {{
    use crate::{{Float, kernels, lanes::{{*, slices::{{Output, Source::*, map}}}}}};

{slices}}}
",
            scalar = all(scalar),
            slices = all(slices),
        );
        write_output(file_name, &text)?;
    }
    Ok(())
}
