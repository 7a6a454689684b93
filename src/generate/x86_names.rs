//! The x86-64 vector ABI's names.

use super::Precision;
use crate::catalog::{Function, Signature};

pub fn vector(function: &Function, precision: Precision, evaluation: &str) -> String {
    let (parameters, passed, letters) = match function.signature {
        Signature::Unary => ("x: V", "x", "v"),
        Signature::Binary => ("x: V, y: V", "(x, y)", "vv"),
        Signature::TwoResults => return String::new(),
    };
    let (name, t) = (format!("{}{}", function.name, precision.suffix), precision.rust_type);
    let entry = |isa: char, bytes: usize, lanes: &str, body: String| {
        let vector = format!("Real<x86::{lanes}<{t}>>");
        format!(
            "#[unsafe(no_mangle)]
#[inline(never)]
#[target_feature(enable = \"avx2,fma\")]
unsafe extern \"C\" fn _ZGV{isa}N{count}{letters}_{name}({parameters}) -> {vector} {{
    unsafe {{ {body} }}
}}
",
            count = bytes / precision.bytes,
            parameters = parameters.replace('V', &vector),
        )
    };
    let inline = |entry: &str| format!("vector::{entry}::<{evaluation}, {t}>({passed})");
    let arguments = passed.trim_matches(['(', ')']);
    let jump_to_d = format!("_ZGVdN{}{letters}_{name}({arguments})", 32 / precision.bytes);
    entry('b', 16, "SseFused", inline("call_128"))
        + &entry('c', 32, "Avx2", jump_to_d)
        + &entry('d', 32, "Avx2", inline("call_256"))
}
