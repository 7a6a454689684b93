//! The AArch64 vector ABI's names.
//!
//! Rust defines a candidate for each 128-bit name, which the link tool binds to that name. Two-lane
//! `float` names and SVE names lead to it: each is one use of a macro in `vector/aarch64.s`.

use super::prototype::Prototype;
use crate::catalog::{Format, Function, Interfaces, Type};

/// The lines of Rust and of assembly, and the constants that the latter take in order.
#[derive(Default)]
struct Source {
    rust: String,
    assembly: String,
    constants: String,
}

impl Source {
    /// The body of a function without a kernel: its scalar code on each lane, leaving `errno` alone.
    fn by_lane(function: &Function, real: &str, packed: bool) -> String {
        let layout = format!("vector::Layout::<{real}, {packed}>");
        let get = |(name, kind): &(&str, Type)| {
            format!("let {name}: {} = {layout}::get({name}, lane);", kind.spelled(real))
        };
        let place = |(name, _): &(&str, Type)| {
            format!("let {name} = &mut *{name}.cast::<{real}>().add(lane);")
        };
        let bindings: String =
            function.parameters.iter().map(get).chain(function.stores.iter().map(place)).collect();
        let body = function.body.expect("a row has a kernel or a body").replace("report", "raise");
        format!("{layout}::collect(|lane| {{ {bindings} {body} }})")
    }

    fn add(&mut self, function: &Function, format: Format) {
        let (real, pointers) = (format.rust_type(), function.stores.len());
        let shape = "v".repeat(function.parameters.len())
            + &format!("l{}", format.bytes()).repeat(pointers);
        let name = |start: &str| format!("_ZGV{start}{shape}_{}", function.name_in(format));
        let neon = name(&format!("nN{}", 16 / format.bytes()));
        // Integers too come in vector registers.
        let as_real = |values: &[(&'static str, Type)]| {
            &*values.iter().map(|it| (it.0, Type::Real)).collect::<Vec<_>>().leak()
        };
        let in_vectors = function
            .takes(as_real(function.parameters))
            .returns(function.returns.map(|_| Type::Real));
        let mut define = |name: String, body: &str| {
            let prototype =
                Prototype::new(name, &in_vectors, &format!("vector::Vector<{real}>"), "*mut ");
            self.rust += &prototype.define("#[unsafe(no_mangle)] #[inline(never)]", body);
            prototype.name
        };
        let candidate = format!("__candidate{neon}");
        self.assembly += &format!(".variant_pcs {candidate}\n");
        let (piece, benign) = if function.kernel.is_some() {
            let evaluation = function.vector_evaluation();
            let call = format!("vector::call::<{evaluation}, {real}>({})", function.call(""));
            if format == Format::Float {
                let (pair, arguments) = (name("nN2"), function.parameters.len());
                self.assembly +=
                    &format!("rvmath_two_lanes {pair}, {neon}, {arguments}, {pointers}\n");
            }
            (define(candidate, &call), format!("vector::benign::<{evaluation}>()"))
        } else {
            define(candidate, &Self::by_lane(function, real, true));
            let piece = define(format!("__piece{neon}"), &Self::by_lane(function, real, false));
            (piece, "1.0_f64".into())
        };

        let sizes = if format == Format::Float { "s, w" } else { "d, d" };
        let shortcut = if function.kernel.is_some() { &neon[..] } else { "" };
        let mut harmless = String::new();
        for (_, kind) in function.parameters {
            harmless += if *kind == Type::Real { ", {}" } else { ", 0" };
            if *kind == Type::Real {
                self.constants += &format!("const ({benign} as {real}).to_bits(),\n");
            }
        }
        // The Advanced SIMD name would store inactive lanes too.
        let masked_shortcut = if pointers == 0 { shortcut } else { "" };
        let shared = format!("{sizes}, {pointers}, {piece}");
        self.assembly +=
            &format!("rvmath_sve {}, {shared}, {masked_shortcut}{harmless}\n", name("sMx"));
        // Compilers disagree on whether an SVE name with pointers is masked, so it has both forms.
        if pointers > 0 {
            self.assembly += &format!("rvmath_sve {}, {shared}, {shortcut}\n", name("sNx"));
        }
    }
}

pub fn names(functions: &[(&Function, Format)]) -> String {
    let mut source = Source::default();
    for &(function, format) in functions {
        if matches!(function.interfaces, Interfaces::All | Interfaces::Sleef) {
            source.add(function, format);
        }
    }
    let Source { rust, assembly, constants } = source;
    let macros = r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../src/vector/aarch64.s"))"#;
    format!("{rust}core::arch::global_asm!({macros}, \"\n{assembly}\",\n{constants});\n")
}
