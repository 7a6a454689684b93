//! The x86-64 vector ABI's names, and those that Clang calls with `-fveclib=AMDLIBM`.
//!
//! The compiler gives names that have the same code one address.

use super::prototype::Prototype;
use crate::catalog::{Format, Function, Interfaces};

struct Letter {
    letter: char,
    bytes: usize,
    /// A type in the C layer's `vector`.
    width: &'static str,
    features: &'static str,
    /// The back end in whose registers pointers arrive, their size, and the features that it needs.
    pointers: (&'static str, usize, &'static str),
}

/// `d` holds the kernel that `c` shares. AVX has no 256-bit integer operations.
#[rustfmt::skip]
const LETTERS: [Letter; 4] = [
    Letter { letter: 'b', bytes: 16, width: "Xmm", features: "sse2", pointers: ("SseUnfused", 16, "sse2") },
    Letter { letter: 'c', bytes: 32, width: "Ymm", features: "avx", pointers: ("SseUnfused", 16, "avx") },
    Letter { letter: 'd', bytes: 32, width: "Ymm", features: "avx", pointers: ("Avx2", 32, "avx2") },
    Letter { letter: 'e', bytes: 64, width: "Zmm", features: "avx512f", pointers: ("Avx512", 64, "avx512f") },
];

fn export(features: &str) -> String {
    format!("#[unsafe(no_mangle)] #[target_feature(enable = \"{features}\")]")
}

pub fn names((function, format): (&Function, Format)) -> String {
    if !matches!(function.interfaces, Interfaces::All | Interfaces::Amd) {
        return String::new();
    }
    LETTERS.iter().map(|letter| names_for(letter, function, format)).collect()
}

fn names_for(letter: &Letter, function: &Function, format: Format) -> String {
    let &Letter { letter, bytes, width, features, pointers } = letter;
    let (scalar, real, count) =
        (function.name_in(format), format.rust_type(), bytes / format.bytes());
    let (evaluation, vector) =
        (function.vector_evaluation(), format!("vector::Vector<vector::{width}, {real}>"));
    let prototype = |name: String| Prototype::new(name, function, &vector, "*mut ");
    let kernel = format!(
        "<vector::{width} as vector::Width>::call::<{evaluation}, {real}>({})",
        function.call("")
    );
    let mut source = String::new();
    // Clang would pass two 256-bit registers to a 512-bit name of AMD's, so there are none.
    if matches!(letter, 'b' | 'd')
        && (function.in_libmvec || function.interfaces == Interfaces::Amd)
    {
        let kind = if format == Format::Float { 's' } else { 'd' };
        source +=
            &prototype(format!("amd_vr{kind}{count}_{scalar}")).define(&export(features), &kernel);
    }
    if function.interfaces != Interfaces::All {
        return source;
    }
    let vectors = "v".repeat(function.parameters.len() + function.stores.len());
    let [mut unmasked, mut masked] =
        ['N', 'M'].map(|mask| prototype(format!("_ZGV{letter}{mask}{count}{vectors}_{scalar}")));
    let mask = format!("mask: {}", if letter == 'e' { "u32" } else { &vector });
    let harmless =
        |x: &str| format!("vector::harmless::<{evaluation}, vector::{width}, {real}>({x}, mask)");
    let outlined = if letter == 'e' { "#[inline(never)]" } else { "" };
    if function.stores.is_empty() {
        masked.parameters.push(mask);
        let arguments: Vec<String> = function.inputs().into_iter().map(harmless).collect();
        let body = format!("{}({})", unmasked.name, arguments.join(", "));
        return source
            + &unmasked.define(&(export(features) + outlined), &kernel)
            + &masked.define(&export(features), &body);
    }
    // These take a pointer for each lane, and lead to a function that stores whole registers.
    let storing = prototype(format!("storing_{letter}_{scalar}"));
    source +=
        &storing.define(&format!("#[target_feature(enable = \"{features}\")] {outlined}"), &kernel);
    let registers: Vec<String> =
        (0..2 * count * 8 / pointers.1).map(|index| format!("p{index}")).collect();
    let declared = registers
        .iter()
        .map(|name| format!("{name}: lanes::Real<lanes::x86::{}<f64>>", pointers.0));
    unmasked.parameters.splice(1.., declared.clone());
    masked.parameters.splice(1.., declared.chain([mask]));
    let (registers, storing, types) =
        (registers.join(", "), storing.name, format!("vector::{width}, {real}"));
    let scatter = format!(
        "vector::scatter::<{types}, _, _>([{registers}], mask, |first, second| {storing}({}, first, second))",
        harmless("x")
    );
    let otherwise =
        format!("{}(x, {registers}, vector::Selection::<{types}>::everywhere())", masked.name);
    let mut store = format!(
        "match vector::consecutive::<{real}, _, _>([{registers}]) {{ \
            Some((first, second)) => {storing}(x, first.cast(), second.cast()), \
            None => {otherwise} }}"
    );
    if pointers.2 != features {
        // Comparing the pointers needs more than the name's callers are sure to have.
        let name = format!("comparing_{letter}_{scalar}");
        let attributes = format!("#[target_feature(enable = \"{}\")] #[inline(never)]", pointers.2);
        let parameters = unmasked.parameters.clone();
        source +=
            &Prototype { name: name.clone(), parameters, result: None }.define(&attributes, &store);
        store = format!(
            "if lanes::x86::cpu::known_to_have_avx2() {{ {name}(x, {registers}) }} else {{ {otherwise} }}"
        );
    }
    source
        + &unmasked.define(&export(features), &store)
        + &masked.define(&(export(features) + "#[inline(never)]"), &scatter)
}
