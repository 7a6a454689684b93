//! The link tool changes machine code only where that is sound.

use rvmath_ctest::library::link_tool;
use rvmath_ctest::targets::machine::Architecture::{self, X86};
use rvmath_ctest::targets::output_of;
use std::fs;
use tempfile::TempDir;

fn function(section: &str, name: &str, body: &str) -> String {
    format!(
        ".section {section}.{name}, \"ax\"; .globl {name}; .type {name}, %function
        {name}: .cfi_startproc; {body}; .cfi_endproc; .size {name}, . - {name}\n"
    )
}

/// A folder with the libraries that the tool makes of `assembly`.
fn linked(architecture: Architecture, assembly: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("test.s"), assembly).unwrap();
    output_of(architecture.tool("gcc").current_dir(&folder).args(["-c", "test.s"]));
    output_of(architecture.tool("ar").current_dir(&folder).args(["rc", "libtest.a", "test.o"]));
    output_of(&mut link_tool(folder.path(), architecture.tool("gcc").get_program()));
    folder
}

/// The instructions of the function `name`.
fn listing(architecture: Architecture, folder: &TempDir, name: &str) -> Vec<String> {
    let mut objdump = architecture.tool("objdump");
    objdump.current_dir(folder).args(["--no-addresses", "--no-show-raw-insn", "liblinked.so.0"]);
    let text = output_of(objdump.arg(format!("--disassemble={name}")));
    text.lines().filter_map(|line| line.strip_prefix('\t')).map(String::from).collect()
}

#[test]
fn an_entry_falls_into_its_body_only_if_it_has_that_to_itself() {
    // The name, what follows the test, the results below and at level 2, and whether a jump stays.
    let cases = [
        ("plain", "cmp $2, %al; jb __cold; jmp __1", (9, 1), false),
        ("longer", "cmp $2, %eax; jb __cold; jmp __2", (9, 2), false),
        ("inverted", "cmp $2, %al; jae __3; jmp __cold", (9, 3), false),
        ("_ZGVdM4v_f", "cmp $2, %al; jb __cold; jmp __4", (9, 4), true),
        ("_ZGVdN4v_f", "cmp $2, %al; jb __cold; jmp __4", (9, 4), false),
        ("too_long", "cmp $2, %al; nop; nop; jb __cold; jmp __5", (9, 5), true),
        ("into_the_middle", "cmp $2, %al; jb __cold; jmp __6 + 1", (9, 6), true),
        ("to_an_entry", "cmp $2, %al; jb __cold; jmp plain", (9, 1), true),
    ];
    let mut assembly = ".bss; level: .byte 0\n".to_owned();
    assembly += &function(".text", "set_level", "mov %dil, level(%rip); ret");
    assembly += &function(".text.unlikely", "__cold", "mov $9, %eax; ret");
    for n in 1..=6 {
        assembly += &function(".text", &format!("__{n}"), &format!("nop; mov ${n}, %eax; ret"));
    }
    let mut checks = String::new();
    for (name, rest, (below, at), _) in cases {
        assembly += &function(".text", name, &format!("movzbl level(%rip), %eax; {rest}"));
        checks += &format!("int {name}(void); set_level(1); assert({name}() == {below});\n");
        checks += &format!("set_level(2); assert({name}() == {at});\n");
    }
    let folder = linked(X86, &assembly);
    for (name, _, _, jumps) in cases {
        let code = listing(X86, &folder, name);
        assert_eq!(code.iter().any(|it| it.starts_with("jmp")), jumps, "{name}: {code:?}");
    }
    let main = format!("#include <assert.h>\nvoid set_level(int);\nint main(void) {{ {checks} }}");
    fs::write(folder.path().join("main.c"), main).unwrap();
    for library in ["liblinked.a", "liblinked.so.0"] {
        output_of(
            X86.tool("gcc").current_dir(&folder).args(["main.c", library, "-Wl,-rpath,$ORIGIN"]),
        );
        output_of(&mut std::process::Command::new(folder.path().join("a.out")));
    }
}

#[test]
fn a_bad_archive_is_explained() {
    let folder = TempDir::new().unwrap();
    let error = || {
        let output = link_tool(folder.path(), "cc".as_ref()).output().unwrap();
        assert!(!output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(error().contains("cannot read"));
    for (contents, message) in [("text", "cannot use"), ("!<arch>\n", "no member")] {
        fs::write(folder.path().join("libtest.a"), contents).unwrap();
        assert!(error().contains(message));
    }
}

#[cfg(feature = "toolchains")]
#[test]
fn trampolines_save_what_the_machine_code_may_change() {
    use Architecture::Aarch64;
    let cases = [
        ("fadd v7.4s, v24.4s, v31.4s; mov x8, 16; cbz x9, 1f; 1: b __rvmath_call_saving", ""),
        ("fmla v0.2d, v8.2d, v16.2d; stp q8, q9, [sp]; str q10, [x0]; st1 {v8.2d}, [x0]", ""),
        ("fmov x8, d0; fmov x9, v0.d[1]; umov w10, v0.b[1]; smov x11, v0.h[1]", ""),
        ("fcvtzs x8, d0; fcvtzu w9, s0, 3; fcvtas x10, d0; fcvtms w11, s0", ""),
        ("fcmp d0, 0.0; fcmpe d0, d1; fccmp d0, d1, 8, eq; mrs x8, fpcr; msr fpsr, x9", ""),
        ("ldr x8, [x0]; ldp x16, x17, [x0]; nop; tbz x0, 3, 1f; b.eq 1f; 1: brk 1", ""),
        ("fadd v8.4s, v0.4s, v0.4s", "q8"),
        ("ldp d14, d15, [sp]; fmov s23, w0", "q14 q15 q23"),
        ("ins v16.s[1], w0; ldr b9, [x0]; ldr h10, [x0]; ldr q11, [x0]", "q9 q10 q11 q16"),
        ("scvtf d8, x0; ucvtf s9, w0, 2; fmov v10.d[1], x0; dup v11.2d, x0", "q8 q9 q10 q11"),
        ("fcvtzs d8, d0; fcsel d9, d0, d1, eq; fmov d10, 1.0; movi v11.2d, 0", "q8 q9 q10 q11"),
        ("fmadd d8, d0, d0, d0; fcvt s9, d0; umaxv s10, v0.4s", "q8 q9 q10"),
        (
            "ldr q8, 1f; 1: ldur q9, [x0, -1]; ldr d10, [x0, x1]; ldnp q0, q11, [x0]",
            "q8 q9 q10 q11",
        ),
        ("ld1 {v6.16b-v9.16b}, [x0]", "q8 q9"),
        ("ld1 {v22.16b-v25.16b}, [x0]", "q22 q23"),
        ("ld1 {v30.16b, v31.16b, v0.16b, v1.16b}, [x0]", ""),
        ("ld2 {v7.2d, v8.2d}, [x0], 32; ld3 {v10.2d-v12.2d}, [x0]", "q8 q10 q11 q12"),
        ("ld1r {v8.2d}, [x0]; ld4 {v10.s-v13.s}[1], [x0]", "q8 q10 q11 q12 q13"),
        ("bl memcpy", "all"),
        ("b memcpy", "all"),
        ("cbz x0, __elsewhere", "all"),
        ("blr x3", "all"),
        ("br x3", "all"),
        ("svc 0", "all"),
        ("ptrue p4.b", "all"),
        ("ldr p15, [x0]", "all"),
        ("fadd z0.d, z0.d, z0.d", "all"),
        ("smstart", "all"),
        ("zero {za}", "all"),
        (".inst 0xffffffff", "all"),
    ];
    let mut assembly = ".arch armv9-a+sme\n".to_owned();
    assembly += &function(".text", "__rvmath_call_saving", "ret");
    assembly += &function(".text", "__elsewhere", "ret");
    for (n, (body, _)) in cases.iter().enumerate() {
        assembly += &function(".text", &format!("__candidate_ZGV{n}"), &format!("{body}; ret"));
    }
    let folder = linked(Aarch64, &assembly);
    let symbols = output_of(
        Aarch64.tool("readelf").current_dir(&folder).args(["-W", "--dyn-syms", "liblinked.so.0"]),
    );
    assert_eq!(symbols.matches("[VARIANT_PCS]").count(), cases.len());
    for (n, (body, expected)) in cases.into_iter().enumerate() {
        let code = listing(Aarch64, &folder, &format!("_ZGV{n}"));
        let moved = |verb: &str| {
            let words = code
                .iter()
                .filter(|it| it.starts_with(verb))
                .flat_map(|it| it.split(['\t', ' ', ',']));
            words.filter(|word| word.starts_with('q')).collect::<Vec<_>>().join(" ")
        };
        let saved = match &code[0] {
            first if first.starts_with("adrp\tx2") => "all".into(),
            first if first.starts_with("stp\tx29") && moved("st") == moved("ld") => moved("st"),
            _ => String::new(),
        };
        assert_eq!(saved, expected, "{body}: {code:?}");
    }
}
