//! Binds each AArch64 candidate to its name, so that callers get q8-q23 and their predicates back
//! whatever the compiler did.

use crate::image::{Image, Reference, Symbol};
use object::RelocationFlags;
use object::elf::{R_AARCH64_CALL26, R_AARCH64_CONDBR19, R_AARCH64_JUMP26, R_AARCH64_TSTBR14};

/// Saves everything that either vector convention asks for, around the function in x2.
const CALL_SAVING: &str = "__rvmath_call_saving";

/// Gives its name to each candidate that needs no saving. Returns the others' trampolines, in assembly.
pub fn bind_candidates(image: &mut Image) -> String {
    let mut assembly = String::new();
    for candidate in image.symbols.clone() {
        let Some(name) = candidate.name.strip_prefix("__candidate") else { continue };
        let Some(piece) = candidate.piece else { continue };
        let body = match clobbered(image, piece) {
            Some(registers) if registers.is_empty() => {
                let (name, is_public, has_vector_convention) = (name.into(), true, true);
                image.add(Symbol { name, is_public, has_vector_convention, ..candidate }, true);
                continue;
            }
            Some(registers) => call_in_frame(&candidate.name, &registers),
            None => format!("adrp x2, {0}; add x2, x2, :lo12:{0}; b {CALL_SAVING}", candidate.name),
        };
        assembly += &format!(
            ".section .text.{name}, \"ax\", %progbits
            .globl {name}; .type {name}, %function; .variant_pcs {name}
            {name}: .cfi_startproc; {body}; .cfi_endproc; .size {name}, . - {name}\n"
        );
    }
    assembly
}

fn call_in_frame(candidate: &str, registers: &[u32]) -> String {
    let size = 16 + 16 * registers.len();
    let transfer = |verb: &str| -> String {
        let one = |(pair, at): (&[u32], usize)| match pair {
            [first, second] => format!("{verb}p q{first}, q{second}, [sp, {at}]\n"),
            _ => format!("{verb}r q{}, [sp, {at}]\n", pair[0]),
        };
        registers.chunks(2).zip((16..).step_by(32)).map(one).collect()
    };
    format!(
        "stp x29, x30, [sp, -{size}]!; .cfi_def_cfa_offset {size}
        .cfi_offset x29, -{size}; .cfi_offset x30, 8 - {size}; mov x29, sp
        {} bl {candidate}
        {} ldp x29, x30, [sp], {size}; .cfi_def_cfa_offset 0; .cfi_restore x29; .cfi_restore x30; ret",
        transfer("st"),
        transfer("ld")
    )
}

/// Those of v8-v23 that a piece may write, or `None` if it may change predicates too.
fn clobbered(image: &Image, piece: usize) -> Option<Vec<u32>> {
    let bytes = &image.pieces[piece].bytes;
    let branches = [R_AARCH64_CALL26, R_AARCH64_JUMP26, R_AARCH64_CONDBR19, R_AARCH64_TSTBR14];
    let leaves = |it: &Reference| {
        branches.iter().any(|&r_type| it.flags == RelocationFlags::Elf { r_type })
            && image.symbols[it.symbol].name != CALL_SAVING
    };
    let mut words = bytes.data.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
    let all = words.try_fold(0, |all, word| Some(all | written_by(word)?))?;
    (!bytes.references.iter().any(leaves)).then(|| (8..24).filter(|v| all >> v & 1 == 1).collect())
}

/// A bit for each vector register that an instruction may write, by the encoding classes of the Arm
/// Architecture Reference Manual. `None` for SVE, SME, indirect branches and anything unknown.
fn written_by(word: u32) -> Option<u32> {
    let field = |low: u32, width: u32| word >> low & ((1 << width) - 1);
    let is_any = |patterns: &[(u32, u32)]| patterns.iter().any(|&(mask, bits)| word & mask == bits);
    let list = |count: u32| ((1_u32 << count) - 1).rotate_left(field(0, 5));
    let loaded = |registers: u32| Some(registers * field(22, 1));
    match field(25, 4) {
        // Integer arithmetic, loads and stores.
        0b1000 | 0b1001 | 0b0101 | 0b1101 | 0b0100 | 0b1100 => Some(0),
        0b1010 | 0b1011 => is_any(&HARMLESS_CONTROL).then_some(0),
        // Vector loads and stores: whole structures, single ones, pairs, literals, one register.
        0b0110 if field(24, 6) == 0b001100 => {
            loaded(list(*[4, 4, 4, 4, 3, 4, 3, 1, 2, 4, 2].get(field(12, 4) as usize)?))
        }
        0b0110 if field(24, 6) == 0b001101 => loaded(list(2 * field(13, 1) + field(21, 1) + 1)),
        0b0110 => loaded(list(1) | 1 << field(10, 5)),
        0b1110 if field(29, 1) == 0 => Some(list(1)),
        0b1110 => loaded(list(1)).filter(|_| !is_any(&[VECTOR_ATOMICS])),
        // Floating-point and vector arithmetic.
        0b0111 | 0b1111 if is_any(&TO_INTEGER_OR_FLAGS) => Some(0),
        0b0111 | 0b1111 if field(31, 1) == 0 || field(24, 8) == 0x9e => Some(list(1)),
        _ => None,
    }
}

// Each pattern is a mask, and the bits below it.
const VECTOR_ATOMICS: (u32, u32) = (0x0120_0c00, 0x0020_0000);
const HARMLESS_CONTROL: [(u32, u32); 7] = [
    (0x7c00_0000, 0x1400_0000), // b, bl
    (0xff00_0000, 0x5400_0000), // b.cond
    (0x7c00_0000, 0x3400_0000), // cbz, cbnz, tbz, tbnz
    (0xffff_fc1f, 0xd65f_0000), // ret
    (0xffe0_001f, 0xd420_0000), // brk
    (0xffff_f01f, 0xd503_201f), // nop and other hints
    (0xffdf_ffc0, 0xd51b_4400), // mrs and msr of fpcr and fpsr
];
const TO_INTEGER_OR_FLAGS: [(u32, u32); 7] = [
    (0x7f26_fc00, 0x1e20_0000), // fcvtn, fcvtp, fcvtm, fcvtz
    (0x7f3e_fc00, 0x1e24_0000), // fcvta
    (0x7f3e_0000, 0x1e18_0000), // fcvtz to fixed point
    (0x7f37_fc00, 0x1e26_0000), // fmov
    (0xbfe0_ec00, 0x0e00_2c00), // smov, umov
    (0xff20_fc00, 0x1e20_2000), // fcmp
    (0xff20_0c00, 0x1e20_0400), // fccmp
];
