//! Lets an x86-64 entry, which tests the CPU and jumps to a body, fall into that body instead.
//!
//! The jump would cost a vector call 9%.

use crate::image::{Image, Reference};
use object::{RelocationFlags, SectionKind, elf};
use std::collections::HashSet;
use std::mem::take;

/// The room before a body. It keeps the alignment of the body's loops.
const GUARD: usize = 16;
const JMP: u8 = 0xe9;
const JMP_SIZE: usize = 5;

pub fn join_entries(image: &mut Image) {
    // Only one entry can precede a body, and unmasked names are called most.
    let is_masked = |name: &str| name.starts_with("_ZGV") && name.get(5..6) == Some("M");
    let mut entries: Vec<_> =
        image.public().filter_map(|it| Some((is_masked(&it.name), it.piece?))).collect();
    entries.sort();
    let mut taken: HashSet<usize> = entries.iter().map(|entry| entry.1).collect();
    for (_, entry) in entries {
        put_hot_jump_last(image, entry);
        let bytes = &image.pieces[entry].bytes;
        if let Some(end) = bytes.data.len().checked_sub(JMP_SIZE)
            && (GUARD - 4..=GUARD).contains(&end)
            && let Some(jump) = bytes.references.last()
            && (bytes.data[end], jump.offset) == (JMP, end + 1)
            && let Some(body) = hot_target(image, jump)
            && taken.insert(body)
        {
            join(image, entry, end, body);
        }
    }
}

/// The piece to whose start a branch leads, unless that is cold.
fn hot_target(image: &Image, branch: &Reference) -> Option<usize> {
    let symbol = &image.symbols[branch.symbol];
    let piece = &image.pieces[symbol.piece?];
    let is_direct = branch.flags == RelocationFlags::Elf { r_type: elf::R_X86_64_PLT32 };
    let is_hot = piece.kind == SectionKind::Text && !piece.section.starts_with(".text.unlikely.");
    symbol.piece.filter(|_| is_direct && is_hot && symbol.offset as i64 + branch.addend == -4)
}

/// Turns `movzbl; cmp; jae body; jmp fallback` into `movzbl; cmp; jb fallback; jmp body`.
fn put_hot_jump_last(image: &mut Image, entry: usize) {
    let bytes = &image.pieces[entry].bytes;
    if let [0x0f, 0xb6, 0x05, .., 0x0f, 0x80..=0x8f, _, _, _, _, JMP, _, _, _, _] = bytes.data[..]
        && let [_, branch, jump] = bytes.references[..]
        && matches!((branch.offset, jump.offset, bytes.data.len()), (11, 16, 20) | (12, 17, 21))
        && hot_target(image, &branch).is_some()
        && hot_target(image, &jump).is_none()
    {
        let bytes = &mut image.pieces[entry].bytes;
        bytes.data[branch.offset - 1] ^= 1;
        bytes.references[1] = Reference { offset: branch.offset, ..jump };
        bytes.references[2] = Reference { offset: jump.offset, ..branch };
    }
}

/// Replaces the jump at `end` with one no-op and the body.
fn join(image: &mut Image, entry: usize, end: usize, body: usize) {
    let (code, frames) =
        (take(&mut image.pieces[body].bytes), take(&mut image.pieces[body].frames));
    let piece = &mut image.pieces[entry];
    piece.bytes.data.truncate(end);
    piece.bytes.data.extend((end..GUARD).map(|at| if at + 1 < GUARD { 0x66 } else { 0x90 }));
    piece.bytes.references.pop();
    piece.bytes.append(&code, 0..code.data.len());
    for frame in &mut piece.frames {
        // The length of the code follows the reference to its start.
        let start =
            frame.references.iter().find(|it| image.symbols[it.symbol].piece == Some(entry));
        frame.data[start.expect("a frame names its function").offset + 4] = GUARD as u8;
    }
    piece.frames.extend(frames);
    for symbol in &mut image.symbols {
        if symbol.piece == Some(body) {
            (symbol.piece, symbol.offset) = (Some(entry), symbol.offset + GUARD as u64);
        } else if symbol.piece == Some(entry) && symbol.size > 0 {
            symbol.size = piece.bytes.data.len() as u64;
        }
    }
}
