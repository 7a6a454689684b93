//! The files that make Clang vectorise every function on x86-64.
//!
//! LLVM vectorises a call whose callee has the attribute `vector-function-abi-variant`. No syntax
//! in C sets it, but an option reads attributes for defined functions from a file.

use super::{NOTICE, vectorisable};
use crate::catalog::{Format, Function, Signature, Standard};

/// Newer names are left alone, since the options cannot yield to a program's own `rsqrt`.
fn covered() -> impl Iterator<Item = (&'static Function, Format, String)> {
    vectorisable().filter(|(function, ..)| {
        !function.sets_signgam() && (function.in_libmvec || function.standard == Standard::C99)
    })
}

/// The lane count and the parameters, as the vector ABI spells them.
fn shape(function: &Function, format: Format, bytes: usize) -> String {
    let letters = if function.signature() == Signature::Binary { "vv" } else { "v" };
    format!("N{}{letters}", bytes / format.bytes())
}

pub fn header() -> String {
    let definitions = covered().map(|(function, format, name)| {
        let t = format.c_type();
        let arity = if function.signature() == Signature::Binary { "TWO" } else { "ONE" };
        let [b, d] = [16, 32].map(|bytes| shape(function, format, bytes));
        format!("RVMATH_DEFINE({t}, {name}, RVMATH_{arity}, _ZGVb{b}_{name}, _ZGVd{d}_{name})\n")
    });
    let builtins: String =
        covered().map(|(.., name)| format!("#define __builtin_{name} ::{name}\n")).collect();
    include_str!("clang.h.in")
        .replace("@NOTICE@", NOTICE)
        .replace("@DEFINITIONS@\n", &definitions.collect::<String>())
        .replace("@BUILTINS@\n", &builtins)
}

pub fn attributes() -> String {
    let rows = covered().map(|(function, format, name)| {
        let variants = [('b', 16), ('d', 32)].map(|(isa, bytes)| {
            let shape = shape(function, format, bytes);
            format!("_ZGV_LLVM_{shape}_{name}(_ZGV{isa}{shape}_{name})")
        });
        format!("{name},noinline\n{name},vector-function-abi-variant={}\n", variants.join(","))
    });
    rows.collect()
}

pub fn options() -> String {
    let no_builtins: String =
        covered().map(|(.., name)| format!("-fno-builtin-{name}\n")).collect();
    format!(
        "# {NOTICE}
# Pass it to Clang on x86-64 with --config, and with -O2 or more.
-fno-math-errno
-include <CFGDIR>/clang.h
-Xclang -mllvm -Xclang -forceattrs-csv-path=<CFGDIR>/clang.csv
-fno-builtin-sincos
-fno-builtin-sincosf
{no_builtins}"
    )
}
