//! The exact functions match glibc in results, `errno` and flags, in every rounding direction.
//!
//! The comparison is a C program, so that it can run on emulated CPUs too.

use rvmath_ctest::catalog::{self, ScalarFunction};
use rvmath_ctest::library::{self, NAMES};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The C macro that compares a function of this shape.
fn shape(function: &ScalarFunction) -> String {
    let letter = |kind: &str| match kind {
        "T" => 'T',
        "c_int" => 'I',
        "c_long" | "c_longlong" => 'L',
        "*mut c_int" => 'i',
        "*mut T" => 't',
        "*const c_char" => 's',
        _ => panic!("no comparison for the type {kind}"),
    };
    let parameters: String = function.parameters.iter().map(|(_, kind)| letter(kind)).collect();
    format!("{}_{parameters}", letter(function.result))
}

fn compile(work: &Path, compiler: &str) -> PathBuf {
    let exact = catalog::scalar_functions().filter(|function| function.body.starts_with("exact::"));
    let rows: String = exact
        .map(|function| {
            format!("COMPARE({}, {}, {})\n", shape(function), function.names[0], function.names[1])
        })
        .collect();
    fs::write(work.join("functions.inc"), rows).unwrap();
    let program = work.join("exact");
    let mut command = Command::new(compiler);
    command
        .args(["-O1", "-Wall", "-Werror", "-I"])
        .arg(work)
        .arg(library::root().join("ctest/exact/compare.c"));
    assert!(command.args(["-lm", "-ldl", "-o"]).arg(&program).status().unwrap().success());
    program
}

fn run(emulator: &[&str], program: &Path, library: &Path, draws: u32) {
    let mut command = Command::new("env");
    let output =
        command.args(emulator).arg(program).arg(library).arg(draws.to_string()).output().unwrap();
    let text = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && text.contains(" calls agree"), "{emulator:?}: {text}");
}

#[test]
fn match_glibc() {
    let work = tempfile::tempdir().unwrap();
    let program = compile(work.path(), "cc");
    for name in NAMES {
        run(&[], &program, &library::directory().join(format!("lib{name}.so")), 20_000);
    }
}

#[cfg(feature = "toolchains")]
#[test]
fn match_glibc_without_sse4_or_fma() {
    let work = tempfile::tempdir().unwrap();
    let library = library::directory().join("librvmath.so");
    run(&["qemu-x86_64", "-cpu", "qemu64"], &compile(work.path(), "cc"), &library, 3000);
}
