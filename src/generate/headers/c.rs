//! `rvmath.h`. cbindgen reads the prototypes from the exports themselves.

use super::{NOTICE, guard};
use crate::catalog::{self, Signature};
use crate::generate::{PRECISIONS, output_path};
use std::{env, io};

const TEMPLATE: &str = include_str!("rvmath.h.in");

/// One prototype, split around its name.
struct Prototype<'a> {
    result: &'a str,
    name: &'a str,
    parameters: &'a str,
}

impl<'a> Prototype<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (head, parameters) = line.strip_suffix(");")?.split_once('(')?;
        let (result, name) = head.split_at(head.rfind([' ', '*'])? + 1);
        Some(Self { result, name, parameters })
    }

    fn is_half(&self) -> bool {
        self.name.trim_end_matches("_array").ends_with("f16")
    }

    /// The parentheses keep the macros of `<tgmath.h>` off a standard name.
    fn declaration(&self, attributes: &str) -> String {
        let Self { result, name, parameters } = self;
        let name = if name.starts_with("rvmath_") { name.to_string() } else { format!("({name})") };
        let line = format!("{attributes}{result}{name}({parameters}) RVMATH_NOTHROW;\n");
        // Rust has no such type, so the exports take one that travels in the same way.
        let as_half = |line: String, stand_in| line.replace(stand_in, "rvmath_half");
        if self.is_half() { ["float", "uint16_t"].into_iter().fold(line, as_half) } else { line }
    }
}

fn prototypes() -> io::Result<String> {
    let config = cbindgen::Config {
        language: cbindgen::Language::C,
        no_includes: true,
        documentation: false,
        usize_is_size_t: true,
        line_length: usize::MAX,
        sort_by: cbindgen::SortKey::None,
        ..Default::default()
    };
    let identity = concat!(env!("CARGO_MANIFEST_DIR"), "/../src/identity.rs");
    println!("cargo::rerun-if-changed={identity}");
    let builder = cbindgen::Builder::new().with_config(config);
    let builder = builder.with_src(identity).with_src(output_path("c_names.rs"));
    let mut text = Vec::new();
    builder.generate().map_err(io::Error::other)?.write(&mut text);
    String::from_utf8(text).map_err(io::Error::other)
}

/// Removes the prototypes of `names` from `rest`, and declares them.
fn declare(rest: &mut Vec<Prototype>, names: &[String], attributes: &str) -> String {
    let chosen = rest.extract_if(.., |prototype| names.iter().any(|name| name == prototype.name));
    chosen.map(|prototype| prototype.declaration(attributes)).collect()
}

fn only_if(condition: Option<&str>, text: String) -> String {
    match condition {
        Some(condition) => format!("#if {condition}\n{text}#endif\n"),
        None => text,
    }
}

pub fn header() -> io::Result<String> {
    let text = prototypes()?;
    let mut rest: Vec<Prototype> = text.lines().filter_map(Prototype::parse).collect();
    let half = rest.extract_if(.., |prototype| prototype.is_half());
    let half: String = half.map(|prototype| prototype.declaration("")).collect();

    let mut functions = String::new();
    for function in catalog::functions() {
        let names = PRECISIONS.map(|precision| format!("{}{}", function.name, precision.suffix));
        let attributes = match (function.signature, function.side_effect) {
            (Signature::TwoResults, _) => "",
            (_, Some(_)) => "RVMATH_VECTOR_WITHOUT_SIGNGAM ",
            (_, None) => "RVMATH_VECTOR ",
        };
        functions += &format!("\n/* {} */\n", function.summary);
        functions += &only_if(guard(function.standard), declare(&mut rest, &names, attributes));
        functions += &declare(&mut rest, &names.map(|name| format!("rvmath_{name}_array")), "");
    }
    for function in catalog::scalar_functions() {
        let declarations = declare(&mut rest, &function.names.map(String::from), "");
        functions += &format!("\n/* {} */\n", function.summary);
        functions += &only_if(guard(function.standard), declarations);
    }
    let others: String = rest.iter().map(|prototype| prototype.declaration("")).collect();
    let parts = [
        ("@NOTICE@", NOTICE),
        ("@VERSION@", env!("CARGO_PKG_VERSION")),
        ("@OTHERS@\n", &others),
        ("@FUNCTIONS@\n", &functions),
        ("@HALF@\n", &half),
    ];
    Ok(parts.iter().fold(TEMPLATE.into(), |text: String, (mark, part)| text.replace(mark, part)))
}
