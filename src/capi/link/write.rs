//! Puts pieces together as object files.

use crate::image::{Bytes, Image, Reference, Symbol};
use anyhow::Result;
use ar_archive_writer::{ArchiveKind, DEFAULT_OBJECT_READER};
use ar_archive_writer::{NewArchiveMember, write_archive_to_stream};
use object::SymbolScope::{self, Compilation, Dynamic, Linkage};
use object::write::{self, Object, Relocation, SectionId, SymbolId, SymbolSection};
use object::{Architecture, BinaryFormat, Endianness, SectionKind, SymbolFlags, SymbolKind, elf};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::io::Cursor;

/// AArch64's guarded control stack, which is its shadow stack.
const GCS: u32 = 1 << 2;

pub struct Writer<'a> {
    image: &'a Image,
    architecture: Architecture,
    /// Starts the hidden names that tie members together. No other archive has it.
    prefix: String,
    reachable: BTreeSet<usize>,
    symbols_in: Vec<Vec<usize>>,
    /// The symbols that are used under a hidden name.
    tied: HashSet<usize>,
}

impl<'a> Writer<'a> {
    pub fn new(image: &'a Image, architecture: Architecture, prefix: String) -> Self {
        let (reachable, mut tied) = (image.reachable(), HashSet::new());
        for &user in &reachable {
            tied.extend(image.pieces[user].references().map(|it| it.symbol).filter(|&id| {
                let Symbol { piece, is_public, kind, .. } = image.symbols[id];
                // A program may have its own function of a public name, but variables are shared.
                let is_elsewhere = |piece: usize| piece != user && !image.pieces[piece].is_constant;
                if is_public { kind != SymbolKind::Data } else { piece.is_some_and(is_elsewhere) }
            }));
        }
        let mut symbols_in = vec![Vec::new(); image.pieces.len()];
        for (id, symbol) in image.symbols.iter().enumerate() {
            symbol.piece.inspect(|&piece| symbols_in[piece].push(id));
        }
        Self { image, architecture, prefix, reachable, symbols_in, tied }
    }

    /// Everything as one object, in which a public symbol has the given `names`.
    pub fn whole(&self, names: impl Fn(&str) -> Vec<String>) -> Result<Vec<u8>> {
        self.object(&self.reachable, names, false)
    }

    /// A member for each section, so that a program takes only what it calls.
    pub fn archive(&self) -> Result<Vec<u8>> {
        let (mut members, mut archive) = (Vec::new(), Cursor::new(Vec::new()));
        let is_constant = |piece: &usize| self.image.pieces[*piece].is_constant;
        for &piece in self.reachable.iter().filter(|piece| !is_constant(piece)) {
            let pieces = self.image.used_by(piece).filter(is_constant).chain([piece]).collect();
            let object = self.object(&pieces, |name| vec![name.into()], true)?;
            let name = format!("{piece}.o");
            members.push(NewArchiveMember::new(object, &DEFAULT_OBJECT_READER, name));
        }
        write_archive_to_stream(&mut archive, &members, ArchiveKind::Gnu, false, None)?;
        Ok(archive.into_inner())
    }

    /// The functions of a member are weak, and so give way to a program's own.
    fn object(
        &self,
        pieces: &BTreeSet<usize>,
        names: impl Fn(&str) -> Vec<String>,
        is_member: bool,
    ) -> Result<Vec<u8>> {
        let mut object = Object::new(BinaryFormat::Elf, self.architecture, Endianness::Little);
        object.add_section(Vec::new(), ".note.GNU-stack".into(), SectionKind::Other);
        // Every return matches a call. There are no landing pads, so IBT and BTI are not claimed.
        let (property, shadow_stack) = match self.architecture {
            Architecture::Aarch64 => (elf::GNU_PROPERTY_AARCH64_FEATURE_1_AND, GCS),
            _ => (elf::GNU_PROPERTY_X86_FEATURE_1_AND, elf::GNU_PROPERTY_X86_FEATURE_1_SHSTK),
        };
        object.add_elf_gnu_property_u32(property, shadow_stack);

        let (mut sections, mut placed) = (HashMap::new(), Vec::new());
        let mut place =
            |object: &mut Object, name: &'a str, kind: SectionKind, bytes: &'a Bytes, align| {
                let new = || object.add_section(Vec::new(), name.into(), kind);
                let section = *sections.entry(name).or_insert_with(new);
                let start = match kind.is_bss() {
                    true => object.append_section_bss(section, bytes.data.len() as u64, align),
                    false => object.append_section_data(section, &bytes.data, align),
                };
                placed.push((section, start, bytes));
                (section, start)
            };
        // The symbol and the addend by which each symbol of the image is reached.
        let mut targets = HashMap::new();
        for &index in pieces {
            let piece = &self.image.pieces[index];
            let (section, start) =
                place(&mut object, &piece.section, piece.kind, &piece.bytes, piece.align);
            for frame in &piece.frames {
                place(&mut object, ".eh_frame", SectionKind::ReadOnlyData, frame, 4);
            }
            for &id in &self.symbols_in[index] {
                let symbol = &self.image.symbols[id];
                let at = (section, start + symbol.offset);
                targets.insert(id, (object.section_symbol(section), at.1));
                let mut define = |name: &str, like, scope, weak| {
                    targets.insert(id, (add(&mut object, name, like, Some(at), scope, weak), 0));
                };
                if symbol.is_public {
                    let weak = symbol.is_weak || (is_member && symbol.kind != SymbolKind::Data);
                    for name in names(&symbol.name) {
                        define(&name, Some(symbol), Dynamic, weak);
                    }
                } else if !symbol.name.is_empty() {
                    define(&symbol.name, Some(symbol), Compilation, false);
                }
                if self.tied.contains(&id) && (is_member || symbol.is_public) {
                    define(&self.hidden_name(id), None, Linkage, false);
                }
            }
        }
        for (section, start, bytes) in placed {
            for &Reference { offset, symbol: id, addend, flags } in &bytes.references {
                let (symbol, within) = *targets.entry(id).or_insert_with(|| {
                    let (name, scope) = match self.tied.contains(&id) {
                        true => (&self.hidden_name(id), Linkage),
                        false => (&self.image.symbols[id].name, Dynamic),
                    };
                    (add(&mut object, name, None, None, scope, false), 0)
                });
                let (offset, addend) = (start + offset as u64, addend + within as i64);
                object.add_relocation(section, Relocation { offset, symbol, addend, flags })?;
            }
        }
        Ok(object.write()?)
    }

    fn hidden_name(&self, symbol: usize) -> String {
        format!("{}.{symbol}", self.prefix)
    }
}

/// Adds a symbol that has the type, size and convention of `like`, or none.
fn add(
    object: &mut Object,
    name: &str,
    like: Option<&Symbol>,
    at: Option<(SectionId, u64)>,
    scope: SymbolScope,
    weak: bool,
) -> SymbolId {
    let kind = like.map(|it| it.kind).filter(|&kind| kind != SymbolKind::Unknown);
    let id = object.add_symbol(write::Symbol {
        name: name.into(),
        value: at.map_or(0, |at| at.1),
        size: like.map_or(0, |it| it.size),
        kind: kind.unwrap_or(SymbolKind::Label),
        scope,
        weak,
        section: at.map_or(SymbolSection::Undefined, |at| SymbolSection::Section(at.0)),
        flags: SymbolFlags::None,
    });
    if like.is_some_and(|it| it.has_vector_convention)
        && let SymbolFlags::Elf { st_other, .. } = object.symbol_flags_mut(id)
    {
        *st_other |= elf::STO_AARCH64_VARIANT_PCS;
    }
    id
}
