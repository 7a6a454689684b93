//! Every name, on every target, returns the bits that the committed digests pin.

use rvmath_ctest::targets::machine::Machine;
use rvmath_ctest::targets::{check, digests};

#[test]
fn scalar_names_reproduce_the_digests() {
    let (committed, measured) = (digests::read().unwrap(), digests::measure());
    let changed: Vec<_> =
        measured.keys().filter(|name| committed.get(*name) != measured.get(*name)).collect();
    assert!(!measured.is_empty(), "RVMATH_FUNCTIONS names no function");
    assert!(changed.is_empty(), "if these are meant to change, run `make digests`: {changed:?}");
}

#[test]
fn this_cpu() {
    let avx = if is_x86_feature_detected!("avx") { "cd" } else { "" };
    let avx512 = if is_x86_feature_detected!("avx512f") { "e" } else { "" };
    check(Machine::Native, &format!("1ab{avx}{avx512}"));
}

#[cfg(feature = "toolchains")]
mod emulated {
    use super::*;
    use rvmath_ctest::catalog::{self, Function, Oracle, Type};
    use rvmath_ctest::library::NAMES;
    use rvmath_ctest::targets::is_chosen;
    use rvmath_ctest::targets::machine::{Architecture::X86, Program};

    #[test]
    fn sse2_alone() {
        check(Machine::Qemu(X86, "qemu64"), "1ab");
    }

    #[test]
    fn sse4_without_avx() {
        check(Machine::Qemu(X86, "Nehalem"), "1ab");
    }

    #[test]
    fn avx_without_fma() {
        check(Machine::Qemu(X86, "SandyBridge"), "1abcd");
    }

    /// Where this CPU has AVX-512, its array names do not run their AVX2 loops on long arrays.
    #[test]
    fn arrays_and_names_of_the_other_wide_instruction_set() {
        match Machine::with_avx512() {
            Machine::Native => check(Machine::HASWELL, "a"),
            emulator => check(emulator, "ae!"),
        }
    }

    /// `pown` and the like. The exact functions are compared with glibc elsewhere.
    #[test]
    fn names_that_are_only_scalar() {
        let calls = |function: &Function| {
            let second = match (function.parameters, function.stores) {
                ([_, (_, Type::LongLong)], []) => "long long, SECOND_INTEGER",
                ([_], [(_, Type::Int)]) => "int *, SECOND_POINTER",
                other => panic!("scalar_only.c cannot pass {other:?}"),
            };
            let [double, float] = function.names();
            format!("DIGEST(double, {double}, {second}) DIGEST(float, {float}, {second}) ")
        };
        let functions = catalog::scalar_only()
            .filter(|function| function.oracle != Oracle::Glibc && is_chosen(function.name));
        let list = format!("-DFUNCTIONS={}", functions.map(calls).collect::<String>());
        for library in NAMES {
            let on = |machine: Machine| {
                let sources =
                    [&["scalar_only.c", &list], machine.architecture().sources()].concat();
                Program::with_library(machine, "", library, sources).report()
            };
            let native = on(Machine::Native);
            assert_eq!(on(Machine::Qemu(X86, "qemu64")), native, "lib{library}");
            assert_eq!(on(Machine::CORTEX_A57), native, "lib{library}");
        }
    }

    #[test]
    fn advanced_simd() {
        check(Machine::CORTEX_A57, "1an");
    }

    #[test]
    fn sve_128() {
        check(Machine::SVE_128, "s");
    }

    #[test]
    fn sve_256() {
        check(Machine::SVE_256, "s");
    }

    #[test]
    fn sve_512() {
        check(Machine::SVE_512, "s");
    }
}
