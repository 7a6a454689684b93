//! The exact functions match glibc in results, `errno` and flags, in every rounding direction.
//!
//! The comparison is a C program, so that it can run on emulated CPUs too.

use rvmath_ctest::catalog::{self, Function, Oracle, Type};
use rvmath_ctest::library::{self, NAMES};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The C macro that compares a function of this shape.
fn shape(function: &Function) -> String {
    let letter = |kind: Type| match kind {
        Type::Real => 'T',
        Type::Int => 'I',
        Type::Long | Type::LongLong => 'L',
        Type::Text => 's',
        Type::Complex => panic!("no comparison for complex numbers"),
    };
    let places = function.stores.iter().map(|it| letter(it.1).to_ascii_lowercase());
    let parameters: String =
        function.parameters.iter().map(|it| letter(it.1)).chain(places).collect();
    format!("{}_{parameters}", letter(function.returns.unwrap()))
}

fn compile(work: &Path, compiler: &str) -> PathBuf {
    let exact = catalog::scalar_only().filter(|function| function.oracle == Oracle::Glibc);
    let rows: String = exact
        .map(|function| format!("COMPARE({}, {})\n", shape(function), function.names().join(", ")))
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

#[cfg(feature = "toolchains")]
#[test]
fn match_glibc_on_aarch64() {
    use rvmath_ctest::targets::machine::Architecture::Aarch64;
    let work = tempfile::tempdir().unwrap();
    let (program, library) = (compile(work.path(), "aarch64-linux-gnu-gcc"), Aarch64.libraries());
    run(
        &["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"],
        &program,
        &library.join("librvmath.so"),
        3000,
    );
}
