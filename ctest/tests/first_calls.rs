//! The call that finds out what the CPU has may race, or come from a handler or a constructor.

use rvmath_ctest::library::{self, NAMES};
use rvmath_ctest::targets::machine::{Architecture::X86, Machine, Program};
use rvmath_ctest::targets::output_of;

const SOURCES: [&str; 3] = ["first_calls.c", "x86_64.c", "-pthread"];

fn from_threads_and_handlers(machine: Machine) {
    for library in NAMES {
        let program = Program::with_library(machine, "", library, SOURCES);
        assert_eq!(program.report(), ["threads", "handler", "interrupted", "quietly"]);
    }
}

#[test]
fn on_this_cpu() {
    from_threads_and_handlers(Machine::Native);
}

#[cfg(feature = "toolchains")]
#[test]
fn on_a_cpu_without_avx() {
    from_threads_and_handlers(Machine::Qemu(X86, "qemu64"));
}

/// The other library names no dependency and is loaded last, so it is the first to be initialised.
#[test]
fn from_a_constructor() {
    let folder = tempfile::tempdir().unwrap();
    for (library, interface) in NAMES.into_iter().flat_map(|name| [0, 1, 2].map(|at| (name, at))) {
        let other = |form: &str, file: &str| {
            let path = folder.path().join(file).display().to_string();
            let options = ["first_calls.c", "-fPIC", form, "-o", &path];
            output_of(X86.compiler().args(options).arg(format!("-DIN_CONSTRUCTOR={interface}")));
            path
        };
        let ours =
            |extension| format!("{}/lib{library}.{extension}", library::directory().display());
        let run_path = format!("-Wl,--no-as-needed,-rpath,{}", library::directory().display());
        for linked in [
            [run_path, ours("so"), other("-shared", "libother.so")],
            ["-static".into(), other("-c", "other.o"), ours("a")],
        ] {
            let arguments = SOURCES.map(String::from).into_iter().chain(linked);
            assert_eq!(Program::link(Machine::Native, "", arguments).report(), ["constructor"]);
        }
    }
}
