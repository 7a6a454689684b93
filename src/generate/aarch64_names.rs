//! The AArch64 vector ABI's names.
//!
//! Rust defines a candidate for each 128-bit name, which `build.sh` binds to that name. Two-lane
//! `float` names and SVE names are a few instructions that lead to it.

use super::Precision;
use crate::catalog::{Function, ScalarFunction, Signature};

/// The names of one function in one format.
struct Names {
    scalar: String,
    precision: Precision,
    /// For each vector argument, an expression for the bits that its inactive lanes get.
    harmless: Vec<String>,
    /// How many results go through pointers.
    pointers: usize,
}

/// A function in assembly, which follows a vector calling convention.
fn assembly(name: &str, body: &str, operands: &str) -> String {
    format!(
        "core::arch::global_asm!(\"
    .arch_extension sve
    .pushsection .text.{name}, \\\"ax\\\", %progbits
    .globl {name}
    .type {name}, %function
    .variant_pcs {name}
    .p2align 4
{name}:
    .cfi_startproc
    {body}
    .cfi_endproc
    .size {name}, . - {name}
    .popsection\", {operands});
"
    )
}

/// `body`, which calls, in a frame that has `size` - 16 free bytes at sp + 16.
fn in_frame(size: usize, body: &str) -> String {
    format!(
        "stp x29, x30, [sp, -{size}]!
    .cfi_def_cfa_offset {size}
    .cfi_offset x29, -{size}
    .cfi_offset x30, 8 - {size}
    mov x29, sp
    {body}
    ldp x29, x30, [sp], {size}
    .cfi_def_cfa_offset 0
    ret"
    )
}

impl Names {
    /// `shape` is the instruction set, masking and lane count, such as `nN4`.
    fn abi(&self, shape: &str) -> String {
        let vectors = "v".repeat(self.harmless.len());
        let pointers = format!("l{}", self.precision.bytes).repeat(self.pointers);
        format!("_ZGV{shape}{vectors}{pointers}_{}", self.scalar)
    }

    fn neon(&self) -> String {
        self.abi(&format!("nN{}", 16 / self.precision.bytes))
    }

    fn candidate(&self, prototype: &str, body: &str) -> String {
        let name = self.neon();
        format!(
            "#[unsafe(export_name = \"__candidate{name}\")]
#[inline(never)]
unsafe extern \"C\" fn candidate{prototype} {{
    unsafe {{ {body} }}
}}
core::arch::global_asm!(\".variant_pcs __candidate{name}\");
"
        )
    }

    /// Repeats the two lanes, so that the other two raise no flag of their own.
    fn two_lanes(&self) -> String {
        let repeat: String =
            (0..self.harmless.len()).map(|at| format!("dup v{at}.2d, v{at}.d[0]\n")).collect();
        let neon = self.neon();
        let body = match self.pointers {
            0 => format!("b {neon}"),
            _ => in_frame(
                64,
                &format!(
                    "stp x0, x1, [sp, 16]; add x0, sp, 32; add x1, sp, 48
                    bl {neon}
                    ldp x0, x1, [sp, 16]; ldr d0, [sp, 32]; ldr d1, [sp, 48]; str d0, [x0]; str d1, [x1]"
                ),
            ),
        };
        assembly(&self.abi("nN2"), &(repeat + &body), "")
    }

    /// `piece` serves 128 bits. With `shortcut`, the Advanced SIMD name has the same layout.
    fn sve(&self, masked: bool, piece: &str, shortcut: bool) -> String {
        let (size, store) = if self.precision.bytes == 4 { ('s', "st1w") } else { ('d', "st1d") };
        let (mut body, mut literals) = (String::new(), String::new());
        let mut operands = format!("piece = sym {piece}");
        for (at, bits) in self.harmless.iter().enumerate().filter(|_| masked) {
            body += &format!(
                "ldr {size}2, 2{at}f; dup z2.{size}, z2.{size}[0]; sel z{at}.{size}, p0, z{at}.{size}, z2.{size}\n"
            );
            literals += &format!("\n2{at}: .quad {{bits{at}}}");
            operands += &format!(", bits{at} = const {bits}");
        }
        if shortcut && !(masked && self.pointers > 0) {
            body += &format!(
                "adrp x9, __rvmath_sve_shortcut; ldrb w9, [x9, :lo12:__rvmath_sve_shortcut]
                cntb x10; cmp x9, x10; b.ne 1f
                b {}
                1: ",
                self.neon()
            );
        }
        body += "adrp x2, :got:{piece}; ldr x2, [x2, :got_lo12:{piece}]\n";
        if !masked {
            body += "ptrue p0.b\n";
        }
        let stores: String = (0..self.pointers)
            .map(|at| format!("\n{store} z{}.{size}, p0, [x{at}]", at + 1))
            .collect();
        body += &match self.pointers {
            0 => "b __rvmath_call_in_pieces".into(),
            _ => in_frame(16, &format!("bl __rvmath_call_in_pieces{stores}")),
        };
        assembly(&self.abi(if masked { "sMx" } else { "sNx" }), &(body + &literals), &operands)
    }

    /// Compilers disagree on whether an SVE name with pointers is masked, so it has both forms.
    fn all_sve(&self, piece: &str, shortcut: bool) -> String {
        let unmasked =
            if self.pointers > 0 { self.sve(false, piece, shortcut) } else { String::new() };
        self.sve(true, piece, shortcut) + &unmasked
    }
}

pub fn vector(function: &Function, precision: Precision, evaluation: &str) -> String {
    let (arguments, pointers, prototype, body) = match function.signature {
        Signature::Unary => (1, 0, "(x: V) -> V", "vector::call::<F, T>(x)"),
        Signature::Binary => (2, 0, "(x: V, y: V) -> V", "vector::call::<F, T>((x, y))"),
        Signature::TwoResults => (
            1,
            2,
            "(x: V, first: *mut T, second: *mut T)",
            "vector::call_and_store::<F, T>(x, first, second)",
        ),
    };
    let names = Names {
        scalar: format!("{}{}", function.name, precision.suffix),
        precision,
        harmless: vec!["(<F as Function>::BENIGN as T).to_bits()".into(); arguments],
        pointers,
    };
    let mut source = format!("type F = {evaluation};\ntype V = vector::Vector<T>;\n");
    source += &(names.candidate(prototype, body) + &names.all_sve("candidate", true));
    if precision.bytes == 4 {
        source += &names.two_lanes();
    }
    super::capi::module(&names.scalar, precision, &source)
}

/// The names of an exact function that has no kernel.
pub fn by_lane(function: &ScalarFunction, precision: Precision) -> String {
    let (mut harmless, mut pointers, mut arguments) = (Vec::new(), 0, Vec::new());
    for (_, kind) in function.parameters {
        if *kind == "*mut T" {
            arguments.push("out.add(lane)".into());
            pointers += 1;
        } else {
            arguments.push(format!("layout.get({}, lane)", ["x", "y"][harmless.len()]));
            harmless.push(if *kind == "T" { "T::to_bits(1.0)" } else { "0" }.into());
        }
    }
    let scalar = format!("{}{}", function.names[0], precision.suffix);
    let names = Names { scalar, precision, harmless, pointers };
    let prototype =
        "(x: vector::Vector<T>, y: vector::Vector<T>, out: *mut T) -> vector::Vector<T>";
    let body = |packed: bool| {
        format!(
            "let (layout, _, _) = (vector::Layout::<T>::new({packed}), y, out);
            layout.collect(|lane| {}::<T>({}))",
            function.body,
            arguments.join(", ")
        )
    };
    let source =
        format!("unsafe extern \"C\" fn piece{prototype} {{ unsafe {{ {} }} }}\n", body(false))
            + &names.candidate(prototype, &body(true))
            + &names.all_sve("piece", false);
    super::capi::module(&names.scalar, precision, &source)
}
