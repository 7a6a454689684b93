//! `signgam` is one variable for the program, rvmath and the system libm, however they are linked,
//! unless a strict ISO C program has its own.

use rvmath_ctest::library::{NAMES, directory, root};
use std::process::Command;

/// A copy relocation at a fixed address, one in a movable program, and the global offset table.
const MODELS: [&[&str]; 3] = [&["-fno-pie", "-no-pie"], &["-fpie", "-pie"], &["-fPIC", "-pie"]];

/// All that a command prints. It must succeed.
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let last_lines: Vec<_> = text.lines().rev().take(5).collect();
    assert!(output.status.success(), "{command:?}: {}\n{last_lines:#?}", output.status);
    text
}

fn check(file: &str, flags: &[&str], preloaded: bool) {
    check_client("signgam.c", file, flags, preloaded);
    check_client("own_signgam.c", file, &[flags, &["-std=c11"]].concat(), preloaded);
}

/// Builds and runs a client, and checks in the linkers' traces that its `lgamma` is `file`'s.
fn check_client(source: &str, file: &str, flags: &[&str], preloaded: bool) {
    let (folder, library) = (tempfile::tempdir().unwrap(), directory().join(file));
    let program = folder.path().join("signgam");
    let mut compiler = Command::new("cc");
    compiler.args(flags).args(["-fno-builtin", "-Wl,--trace-symbol=lgamma", "-o"]).arg(&program);
    compiler.arg(root().join("ctest/clients").join(source)).args((!preloaded).then_some(&library));
    let linked = run(compiler.arg("-lm"));

    let mut client = Command::new(program);
    client.env("LD_LIBRARY_PATH", directory()).env("LD_DEBUG", "bindings");
    let loaded = run(client.envs(preloaded.then_some(("LD_PRELOAD", &library))));

    let (trace, event) =
        if file.ends_with(".a") { (linked, "definition of lgamma") } else { (loaded, "`lgamma'") };
    let is_ours = |line: &str| line.contains(event) && line.contains(file);
    assert!(trace.lines().any(is_ours), "with {flags:?}, lgamma does not come from {file}");
}

fn check_models(ending: &str, preloaded: bool) {
    for name in NAMES {
        for flags in MODELS {
            check(&format!("lib{name}{ending}"), flags, preloaded);
        }
    }
}

#[test]
fn in_a_shared_library() {
    check_models(".so", false);
}

#[test]
fn in_a_preloaded_library() {
    check_models(".so", true);
    check_models("_preload.so", true);
}

#[test]
fn in_a_static_library() {
    check_models(".a", false);
}

#[test]
fn in_a_static_program() {
    for name in NAMES {
        check(&format!("lib{name}.a"), &["-static"], false);
    }
}
