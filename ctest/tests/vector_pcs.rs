//! The link step gives an AArch64 function its name directly only where that is sound.
#![cfg(feature = "toolchains")]

use rvmath_ctest::library::root;
use rvmath_ctest::targets::machine::Architecture::Aarch64;
use rvmath_ctest::targets::output_of;
use std::fs;
use std::process::Command;

/// What the trampoline for a candidate with this body saves: some registers, `all` or nothing.
fn saved_around(body: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name);
    let name = "__candidate_f";
    let source = format!(
        ".section .text.f, \"ax\"; .globl {name}; .type {name}, %function; {name}: {body}; ret\n"
    );
    fs::write(file("f.s"), source).unwrap();
    output_of(Aarch64.tool("as").arg(file("f.s")).arg("-o").arg(file("f.o")));
    let options = ["--syms", "--disassemble", "--reloc", "--no-addresses", "--no-show-raw-insn"];
    fs::write(file("listing"), output_of(Aarch64.tool("objdump").args(options).arg(file("f.o"))))
        .unwrap();
    let mut awk = Command::new("awk");
    awk.current_dir(&folder).args(["-v", "renames=renames", "-f"]);
    let trampoline = output_of(awk.arg(root().join("src/capi/vector_pcs.awk")).arg("listing"));

    let is_direct = fs::read_to_string(file("renames")).unwrap() == "__candidate_f _f\n";
    assert_ne!(is_direct, trampoline.contains("_f:"));
    if trampoline.contains("b __rvmath_call_saving") {
        return "all".into();
    }
    let stores = trampoline.lines().filter(|line| line.starts_with("st"));
    let registers =
        stores.flat_map(|line| line.split([' ', ','])).filter(|word| word.starts_with('q'));
    registers.collect::<Vec<_>>().join(" ")
}

#[test]
fn trampolines_save_what_the_machine_code_may_change() {
    for (body, saved) in [
        ("fadd v7.4s, v24.4s, v31.4s; mov x8, 16; cbz x9, 1f; 1: b __rvmath_call_saving", ""),
        ("fadd v8.4s, v0.4s, v0.4s", "q8"),
        ("ldp d14, d15, [sp]; fmov s23, w0", "q14 q15 q23"),
        ("ins v16.s[1], w0; ldr b9, [x0]; ldr h10, [x0]; ldr q11, [x0]", "q9 q10 q11 q16"),
        ("ld1 {v6.16b-v9.16b}, [x0]", "q8 q9"),
        ("ld1 {v22.16b-v25.16b}, [x0]", "q22 q23"),
        ("ld1 {v30.16b, v31.16b, v0.16b, v1.16b}, [x0]", ""),
        ("bl memcpy", "all"),
        ("b elsewhere", "all"),
        ("cbz x0, elsewhere", "all"),
        ("blr x3", "all"),
        ("br x3", "all"),
        (".inst 0xffffffff", "all"),
    ] {
        assert_eq!(saved_around(body), saved, "{body}");
    }
}
