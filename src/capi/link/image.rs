//! Code and data as a graph of pieces, which can be moved and left out.

use object::{RelocationFlags, SectionKind, SymbolKind};
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

#[derive(Default)]
pub struct Image {
    pub pieces: Vec<Piece>,
    pub symbols: Vec<Symbol>,
    pub globals: HashMap<String, usize>,
    /// The piece that has these bytes and this alignment, among those of constant pools.
    pub constants: HashMap<(Vec<u8>, u64), usize>,
}

/// A section, or one constant of a pool.
pub struct Piece {
    pub section: String,
    pub kind: SectionKind,
    pub align: u64,
    pub is_constant: bool,
    pub bytes: Bytes,
    /// The unwind table of each function here, as a CIE and an FDE.
    pub frames: Vec<Bytes>,
}

#[derive(Clone, Default)]
pub struct Bytes {
    pub data: Vec<u8>,
    pub references: Vec<Reference>,
}

#[derive(Clone, Copy)]
pub struct Reference {
    pub offset: usize,
    pub symbol: usize,
    pub addend: i64,
    pub flags: RelocationFlags,
}

#[derive(Clone)]
pub struct Symbol {
    /// Empty for a mere position.
    pub name: String,
    /// None for an import.
    pub piece: Option<usize>,
    pub offset: u64,
    pub size: u64,
    pub kind: SymbolKind,
    pub is_weak: bool,
    pub is_public: bool,
    pub has_vector_convention: bool,
}

impl Bytes {
    /// Adds a part of `other`, with its references.
    pub fn append(&mut self, other: &Self, part: Range<usize>) {
        for it in other.references.iter().filter(|it| part.contains(&it.offset)) {
            let offset = it.offset - part.start + self.data.len();
            self.references.push(Reference { offset, ..*it });
        }
        self.data.extend(&other.data[part]);
    }
}

impl Piece {
    pub fn references(&self) -> impl Iterator<Item = &Reference> {
        self.frames.iter().chain([&self.bytes]).flat_map(|bytes| &bytes.references)
    }
}

impl Image {
    /// Adds a symbol. Of global ones with the same name, the first of the strongest counts.
    pub fn add(&mut self, symbol: Symbol, is_global: bool) -> usize {
        let next = self.symbols.len();
        let id =
            if is_global { *self.globals.entry(symbol.name.clone()).or_insert(next) } else { next };
        let strength = |symbol: &Symbol| (symbol.piece.is_some(), !symbol.is_weak);
        match self.symbols.get_mut(id) {
            Some(known) if strength(&symbol) > strength(known) => *known = symbol,
            Some(_) => {}
            None => self.symbols.push(symbol),
        }
        id
    }

    pub fn public(&self) -> impl Iterator<Item = &Symbol> {
        self.symbols.iter().filter(|symbol| symbol.is_public)
    }

    pub fn used_by(&self, piece: usize) -> impl Iterator<Item = usize> {
        self.pieces[piece].references().filter_map(|it| self.symbols[it.symbol].piece)
    }

    /// The pieces that the public names need.
    pub fn reachable(&self) -> BTreeSet<usize> {
        let mut pending: Vec<usize> = self.public().filter_map(|symbol| symbol.piece).collect();
        let mut reached = BTreeSet::new();
        while let Some(piece) = pending.pop() {
            if reached.insert(piece) {
                pending.extend(self.used_by(piece));
            }
        }
        reached
    }
}
