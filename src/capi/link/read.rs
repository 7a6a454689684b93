//! Takes an object file apart.

use crate::image::{Bytes, Image, Piece, Reference, Symbol};
use anyhow::{Context, Result};
use object::elf::{SHF_ALLOC, SHF_MERGE, SHF_STRINGS, STO_AARCH64_VARIANT_PCS};
use object::read::elf::{ElfFile64, ElfSection64, SectionHeader};
use object::{LittleEndian, Object, ObjectSection, ObjectSymbol, RelocationTarget, SectionKind};
use object::{SymbolKind, SymbolScope};
use std::collections::HashMap;

pub type File<'a> = ElfFile64<'a, LittleEndian>;

/// A function that starts a cache line is fetched fastest.
const CACHE_LINE: u64 = 64;

/// Rust's archive also defines `fma`, `floor` and more, so only some files may `export`.
pub fn load(image: &mut Image, file: &File, export: bool) -> Result<()> {
    let mut pieces = HashMap::new();
    for section in file.sections() {
        let is_loaded = section.elf_section_header().sh_flags(LittleEndian) as u32 & SHF_ALLOC != 0;
        if is_loaded && section.name()? != ".eh_frame" {
            pieces.insert(section.index(), split(image, &section)?);
        }
    }
    let locate = |section, offset: u64| match pieces.get(&section) {
        Some((pool, Some(size))) => (pool.get((offset / size) as usize).copied(), offset % size),
        Some((whole, None)) => (Some(whole[0]), offset),
        None => (None, 0),
    };
    let is_pool = |section| matches!(pieces.get(&section), Some((_, Some(_))));

    let mut ids = HashMap::new();
    for symbol in file.symbols() {
        let section = symbol.section_index();
        let (piece, offset) = section.map_or((None, 0), |it| locate(it, symbol.address()));
        let name = if section.is_some_and(is_pool) { "" } else { symbol.name()? };
        let is_visible = export && piece.is_some() && symbol.scope() == SymbolScope::Dynamic;
        let new = Symbol {
            name: name.into(),
            piece,
            offset,
            size: symbol.size(),
            kind: symbol.kind(),
            is_weak: symbol.is_weak(),
            is_public: is_visible && is_api(name),
            has_vector_convention: symbol.elf_symbol().st_other & STO_AARCH64_VARIANT_PCS != 0,
        };
        let id = image.add(new, symbol.is_global() && !name.is_empty());
        let pool = section.filter(|&it| is_pool(it) && symbol.kind() == SymbolKind::Section);
        ids.insert(symbol.index(), (id, pool));
    }

    for section in file.sections() {
        let (piece, is_table) = (pieces.get(&section.index()), section.name()? == ".eh_frame");
        let mut references = Vec::new();
        for (offset, relocation) in section.relocations().filter(|_| piece.is_some() || is_table) {
            let RelocationTarget::Symbol(target) = relocation.target() else { continue };
            let ((mut symbol, pool), mut addend) = (ids[&target], relocation.addend());
            // Against a whole pool, it is the addend that selects the constant.
            if let Some(pool) = pool {
                let (piece, offset) = locate(pool, std::mem::take(&mut addend) as u64);
                symbol =
                    image.add(Symbol { piece, offset, ..image.symbols[symbol].clone() }, false);
            }
            let (offset, flags) = (offset as usize, relocation.flags());
            references.push(Reference { offset, symbol, addend, flags });
        }
        references.sort_by_key(|reference| reference.offset);
        if is_table {
            share_out_frames(image, &Bytes { data: section.data()?.into(), references })?;
        } else if let Some((whole, None)) = piece {
            image.pieces[whole[0]].bytes.references = references;
        }
    }
    Ok(())
}

fn is_api(name: &str) -> bool {
    let is_internal = ["_R", "_ZN", "rust_", "DW.", "__"].iter().any(|it| name.starts_with(it));
    !is_internal || name == "__signgam"
}

/// A section's pieces and, if it is a constant pool, their size. All functions share the pools,
/// which would otherwise come whole with any one of them.
fn split(
    image: &mut Image,
    section: &ElfSection64<LittleEndian>,
) -> Result<(Vec<usize>, Option<u64>)> {
    let (header, name, kind) = (section.elf_section_header(), section.name()?, section.kind());
    let (flags, size) = (header.sh_flags(LittleEndian) as u32, header.sh_entsize(LittleEndian));
    let is_constant = flags & (SHF_MERGE | SHF_STRINGS) == SHF_MERGE && size > 0;
    let align = section.align().max(if kind == SectionKind::Text { CACHE_LINE } else { 1 });
    let mut add = |data| {
        let (section, bytes) = (name.into(), Bytes { data, references: Vec::new() });
        image.pieces.push(Piece { section, kind, align, is_constant, bytes, frames: Vec::new() });
        image.pieces.len() - 1
    };
    let mut data = section.data()?.to_vec();
    data.resize(section.size() as usize, 0);
    if !is_constant {
        return Ok((vec![add(data)], None));
    }
    let intern =
        |it: &[u8]| *image.constants.entry((it.into(), align)).or_insert_with(|| add(it.into()));
    Ok((data.chunks(size as usize).map(intern).collect(), Some(size)))
}

/// Gives each FDE of `.eh_frame`, with a copy of its CIE, to the piece that it describes.
fn share_out_frames(image: &mut Image, table: &Bytes) -> Result<()> {
    let word = |at: usize| Some(u32::from_le_bytes(*table.data.get(at..)?.first_chunk()?) as usize);
    let record = |start: usize| Some(start..start + 4 + word(start).filter(|&length| length > 0)?);
    let mut start = 0;
    while let Some(fde) = record(start) {
        start = fde.end;
        let Some(distance @ 1..) = word(fde.start + 4) else { continue };
        let cie = record(fde.start + 4 - distance).context("an FDE has no CIE")?;
        let (mut frame, pointer) = (Bytes::default(), cie.len() + 4);
        frame.append(table, cie);
        frame.append(table, fde);
        frame.data[pointer..][..4].copy_from_slice(&(pointer as u32).to_le_bytes());
        let function = frame.references.iter().find(|it| it.offset == pointer + 4);
        let piece = function.and_then(|it| image.symbols[it.symbol].piece);
        image.pieces[piece.context("an FDE has no function")?].frames.push(frame);
    }
    Ok(())
}
