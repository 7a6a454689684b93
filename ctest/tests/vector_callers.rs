//! Real compilers agree with the library on where masks, pointers and integers travel.
#![cfg(feature = "toolchains")]

use rvmath_ctest::library::root;
use rvmath_ctest::targets::machine::{Machine, Program};
use rvmath_ctest::targets::output_of;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempPath;

/// A program in an environment that `ctest/setup.sh` installs.
fn installed(path: &str) -> Command {
    let in_home = || PathBuf::from(env::var_os("HOME").expect("HOME is set")).join(".cache/rvmath");
    Command::new(env::var_os("RVMATH_CACHE").map_or_else(in_home, PathBuf::from).join(path))
}

fn compile(compiler: &mut Command, source: &str) -> TempPath {
    let object = tempfile::Builder::new().suffix(".o").tempfile().unwrap().into_temp_path();
    compiler.current_dir(root().join("ctest/targets"));
    output_of(compiler.args(["-O3", "-fno-stack-protector", "-c", source, "-o"]).arg(&object));
    object
}

/// Compiles `source`, finds a call of each of `wanted` in it, and runs it.
fn check(compiler: &mut Command, source: &str, machine: Machine, wanted: &[String]) {
    let (object, architecture) = (compile(compiler, source), machine.architecture());
    let relocations = output_of(architecture.tool("objdump").arg("--reloc").arg(&object));
    let called: Vec<&str> = relocations.split(|c: char| c.is_whitespace() || c == '-').collect();
    let missing: Vec<_> = wanted.iter().filter(|name| !called.contains(&name.as_str())).collect();
    assert!(missing.is_empty(), "{compiler:?} does not call {missing:?}");
    let sources = architecture.sources().iter().copied().chain(object.to_str());
    assert_eq!(Program::with_library(machine, "", "rvmath", sources).report(), ["double", "float"]);
}

/// Each letter, its registers' size in bytes, the option that makes compilers use it, and a CPU.
fn x86_letters() -> [(char, usize, &'static str, Machine); 4] {
    [
        ('b', 16, "-msse4.2", Machine::HASWELL),
        ('c', 32, "-mavx", Machine::HASWELL),
        ('d', 32, "-mavx2", Machine::HASWELL),
        ('e', 64, "-mavx512f", Machine::with_avx512()),
    ]
}

fn check_gcc(compiler: impl Fn() -> Command, masking: char, calls: &[&str]) {
    for (letter, bytes, option, machine) in x86_letters() {
        let mut wanted = Vec::new();
        for (size, suffix) in [(8, ""), (4, "f")] {
            wanted.extend(
                calls
                    .iter()
                    .map(|call| format!("_ZGV{letter}{masking}{}{call}{suffix}", bytes / size)),
            );
        }
        // GCC prefers two calls of the `b` name.
        wanted.retain(|name| name != "_ZGVcN8vvv_sincosf");
        let mut compiler = compiler();
        compiler.args([option, "-fopenmp-simd", "-fno-builtin", "-fno-trapping-math"]);
        compiler.arg(format!("-mprefer-vector-width={}", 8 * bytes));
        check(
            compiler.args((masking == 'M').then_some("-DCONDITIONAL")),
            "gcc_loops.c",
            machine,
            &wanted,
        );
    }
}

const GCC_16: &str = "gcc16/bin/x86_64-conda-linux-gnu-gcc";
const CLANG_23: &str = "clang23/bin/clang";

#[test]
fn gcc_calls_unmasked_names() {
    check_gcc(|| Command::new("gcc"), 'N', &["v_log", "vv_hypot", "vvv_sincos"]);
    check_gcc(|| installed(GCC_16), 'N', &["v_log", "vv_hypot"]);
}

#[test]
fn gcc_calls_masked_names() {
    check_gcc(|| installed(GCC_16), 'M', &["v_log", "vv_hypot"]);
}

#[test]
fn gcc_takes_pointers_and_masks_where_the_runner_puts_them() {
    let object = compile(installed(GCC_16).arg("-fopenmp-simd"), "gcc_clones.c");
    for (letter, _, _, machine) in x86_letters() {
        let program = Program::link(machine, &letter.to_string(), [Path::new("x86_64.c"), &object]);
        assert_eq!(program.report(), ["double", "double", "float", "float"]);
    }
}

#[test]
fn clang_calls_amd_names() {
    // There are none of 512 bits. `users::recipes` shows that a call of one fails to link.
    for (_, bytes, option, machine) in x86_letters().into_iter().filter(|letter| letter.1 < 64) {
        let (doubles, floats) = (bytes / 8, bytes / 4);
        let names = |name| [format!("amd_vrd{doubles}_{name}"), format!("amd_vrs{floats}_{name}f")];
        let mut clang = installed(CLANG_23);
        clang.args([option, "-fno-math-errno", "-fveclib=AMDLIBM", "-fPIE"]);
        check(&mut clang, "clang_loops.c", machine, &["sincos", "round"].map(names).concat());
    }
}

fn check_clang_on_aarch64(
    options: &[&str],
    machine: Machine,
    shape: impl Fn(usize, &str) -> String,
) {
    let calls =
        ["vl@l@_sincos", "vv_ldexp", "v_ilogb", "vl@_modf", "vv_nextafter", "vv_fmod", "vv_fdim"];
    let names = |(size, suffix): (usize, &str)| {
        calls.map(|call| {
            format!("_ZGV{}{}{suffix}", shape(size, call), call.replace('@', &size.to_string()))
        })
    };
    let mut clang = installed(CLANG_23);
    clang.args(["--target=aarch64-linux-gnu", "-fno-math-errno", "-fveclib=SLEEF"]).args(options);
    check(&mut clang, "clang_loops.c", machine, &[(8, ""), (4, "f")].map(names).concat());
}

#[test]
fn clang_calls_advanced_simd_names() {
    check_clang_on_aarch64(&[], Machine::CORTEX_A57, |size, _| format!("nN{}", 16 / size));
}

#[test]
fn clang_calls_sve_names() {
    for machine in [Machine::SVE_128, Machine::SVE_256, Machine::SVE_512] {
        let shape = |_, call: &str| if call.contains('@') { "sNx" } else { "sMx" }.into();
        check_clang_on_aarch64(&["-march=armv8-a+sve"], machine, shape);
    }
}
