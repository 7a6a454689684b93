//! Entries that test the CPU and fall through into code that needs AVX2.
//!
//! Falling through is free, where a jump costs a vector call 9%. The test is in assembly because a
//! compiler may put AVX instructions ahead of one that is written in Rust. It shares a section
//! with the function that follows it, which works as the library is one codegen unit.

/// The attributes of the function that follows the guard `name`.
pub fn attributes(name: &str) -> String {
    format!(
        r#"#[cfg_attr(target_arch = "x86_64", allow(unused_attributes), target_feature(enable = "avx2,fma"),
    unsafe(export_name = "__avx2_{name}"), unsafe(link_section = ".text.guarded.{name}"))]"#
    )
}

/// Defines the symbol `name`. `fallback` takes the same arguments on any CPU, and on the first call.
///
/// The guard is 16 bytes, so no padding follows. `.org` fails to assemble if the function were
/// anywhere but behind it.
pub fn guard(name: &str, fallback: &str) -> String {
    format!(
        r#"core::arch::global_asm!(
    ".pushsection .text.guarded.{name}, \"ax\", @progbits",
    ".globl {name}; .type {name}, @function; .p2align 6",
    "{name}: .cfi_startproc",
    "movzx eax, byte ptr [rip + {{level}}]; cmp eax, {{needed}}; jb {{fallback}}",
    ".cfi_endproc",
    ".org __avx2_{name}, 0x90",
    ".subsection 1; 2: .size {name}, 2b - {name}",
    ".popsection",
    level = sym x86::cpu::LEVEL,
    needed = const x86::cpu::Level::Avx2 as u8,
    fallback = sym {fallback},
);
"#
    )
}
