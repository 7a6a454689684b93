//! The names that C programs call themselves, as plain Rust that cbindgen can read.

use super::{PRECISIONS, Precision};
use crate::catalog::{Function, ScalarFunction, Signature};

/// The entry tests the CPU and falls through into code that needs these features.
const FALL_THROUGH: &str =
    r#"#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,fma"))]"#;

pub fn scalar_and_array(function: &Function, precision: Precision, evaluation: &str) -> String {
    let name = format!("{}{}", function.name, precision.suffix);
    let (t, summary) = (precision.rust_type, function.summary);
    let (features, call) = match function.side_effect {
        None => (FALL_THROUGH, "call"),
        Some(_) => ("", "call_from_any_cpu"),
    };
    let call = format!("scalar::{call}::<{evaluation}, {t}>");
    let side_effect = function.side_effect.map_or(String::new(), |path| format!("{path}(x); "));
    let (scalar, arrays, inputs, outputs) = match function.signature {
        Signature::Unary => (
            format!("(x: {t}) -> {t} {{ {side_effect}{call}(x) }}"),
            format!("x: *const {t}, out: *mut {t}"),
            "x",
            "out",
        ),
        Signature::Binary => (
            format!("(x: {t}, y: {t}) -> {t} {{ {call}((x, y)) }}"),
            format!("x: *const {t}, y: *const {t}, out: *mut {t}"),
            "(x, y)",
            "out",
        ),
        Signature::TwoResults => (
            format!(
                "(x: {t}, first: *mut {t}, second: *mut {t}) \
                 {{ unsafe {{ scalar::call_and_store::<{evaluation}, {t}>(x, first, second) }} }}"
            ),
            format!("x: *const {t}, first: *mut {t}, second: *mut {t}"),
            "x",
            "(first, second)",
        ),
    };
    format!(
        "/// {summary}
#[unsafe(no_mangle)]
{features}
pub unsafe extern \"C\" fn {name}{scalar}

/// {summary}, for `n` elements
#[unsafe(no_mangle)]
pub unsafe extern \"C\" fn rvmath_{name}_array(n: usize, {arrays}) {{
    unsafe {{ native::array::<{evaluation}, {t}>(n, Buffers {{ inputs: {inputs}, outputs: {outputs} }}) }}
}}

"
    )
}

pub fn scalar_only(function: &ScalarFunction) -> String {
    let ScalarFunction { names, parameters, result, body, summary, .. } = function;
    let definition = |(name, Precision { rust_type: t, .. }): (&&str, Precision)| {
        let declared: Vec<String> = parameters
            .iter()
            .map(|(name, kind)| format!("{name}: {}", kind.replace('T', t)))
            .collect();
        let passed: Vec<&str> = parameters.iter().map(|(name, _)| *name).collect();
        let (declared, passed, result) =
            (declared.join(", "), passed.join(", "), result.replace('T', t));
        format!(
            "/// {summary}
#[unsafe(no_mangle)]
pub unsafe extern \"C\" fn {name}({declared}) -> {result} {{ unsafe {{ {body}::<{t}>({passed}) }} }}

"
        )
    };
    names.iter().zip(PRECISIONS).map(definition).collect()
}
