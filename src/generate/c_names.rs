//! The names that C programs call themselves, as plain Rust that cbindgen can read.

use super::{PRECISIONS, Precision, x86_guard};
use crate::catalog::{Function, ScalarFunction, Signature};

/// An array name's pointers to `t`: their declarations, the inputs and the outputs.
fn array_parameters(signature: Signature, t: &str) -> (String, &'static str, &'static str) {
    match signature {
        Signature::Unary => (format!("x: *const {t}, out: *mut {t}"), "x", "out"),
        Signature::Binary => {
            (format!("x: *const {t}, y: *const {t}, out: *mut {t}"), "(x, y)", "out")
        }
        Signature::TwoResults => {
            (format!("x: *const {t}, first: *mut {t}, second: *mut {t}"), "x", "(first, second)")
        }
    }
}

pub fn scalar_and_array(function: &Function, precision: Precision, evaluation: &str) -> String {
    let name = format!("{}{}", function.name, precision.suffix);
    let (t, summary) = (precision.rust_type, function.summary);
    let (features, call) = match function.side_effect {
        None => (x86_guard::attributes(&name), "call"),
        Some(_) => (String::new(), "call_from_any_cpu"),
    };
    let call = format!("scalar::{call}::<{evaluation}, {t}>");
    let side_effect = function.side_effect.map_or(String::new(), |path| format!("{path}(x); "));
    let scalar = match function.signature {
        Signature::Unary => format!("(x: {t}) -> {t} {{ {side_effect}{call}(x) }}"),
        Signature::Binary => format!("(x: {t}, y: {t}) -> {t} {{ {call}((x, y)) }}"),
        Signature::TwoResults => format!(
            "(x: {t}, first: *mut {t}, second: *mut {t}) \
             {{ unsafe {{ scalar::call_and_store::<{evaluation}, {t}>(x, first, second) }} }}"
        ),
    };
    let (arrays, inputs, outputs) = array_parameters(function.signature, t);
    format!(
        "/// {summary}
#[unsafe(no_mangle)]
{features} pub unsafe extern \"C\" fn {name}{scalar}

/// {summary}, for `n` elements
#[unsafe(no_mangle)]
pub unsafe extern \"C\" fn rvmath_{name}_array(n: usize, {arrays}) {{
    unsafe {{ native::array::<{evaluation}, {t}>(n, Buffers {{ inputs: {inputs}, outputs: {outputs} }}) }}
}}

"
    )
}

/// The `_Float16` names, with `f32` and `u16` standing in for that type.
pub fn half_precision(function: &Function, evaluation: &str) -> String {
    let (name, summary) = (function.name, function.summary);
    let call = format!("half::call::<{evaluation}>");
    let side_effect =
        function.side_effect.map_or(String::new(), |path| format!("{path}(half::value(x)); "));
    let scalar = match function.signature {
        Signature::Unary => format!("(x: f32) -> f32 {{ {side_effect}{call}(x) }}"),
        Signature::Binary => format!("(x: f32, y: f32) -> f32 {{ {call}((x, y)) }}"),
        Signature::TwoResults => format!(
            "(x: f32, first: *mut u16, second: *mut u16) {{
    let (a, b) = {call}(x);
    unsafe {{ (*first, *second) = (a.to_bits() as u16, b.to_bits() as u16) }}
}}"
        ),
    };
    let (arrays, inputs, outputs) = array_parameters(function.signature, "u16");
    format!(
        "/// {summary}
#[unsafe(no_mangle)]
pub unsafe extern \"C\" fn {name}f16{scalar}

/// {summary}, for `n` elements
#[unsafe(no_mangle)]
pub unsafe extern \"C\" fn rvmath_{name}f16_array(n: usize, {arrays}) {{
    unsafe {{ half::array::<{evaluation}>(n, {inputs}, {outputs}) }}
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
        let features = function.stand_in().map_or(String::new(), |_| x86_guard::attributes(name));
        let passed: Vec<&str> = parameters.iter().map(|(name, _)| *name).collect();
        let (declared, passed, result) =
            (declared.join(", "), passed.join(", "), result.replace('T', t));
        format!(
            "/// {summary}
#[unsafe(no_mangle)]
{features} pub unsafe extern \"C\" fn {name}({declared}) -> {result} {{ unsafe {{ {body}::<{t}>({passed}) }} }}

"
        )
    };
    names.iter().zip(PRECISIONS).map(definition).collect()
}
