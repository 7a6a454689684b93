//! `rvmath.h`: cbindgen's translation of the exports' prototypes, inside a template.

use crate::catalog::{self, Format, Function, Interfaces, Standard};
use crate::prototype::Prototype;
use anyhow::{Context, Result};
use std::fs;

/// What may keep a declaration out, as cbindgen's conditions and as macros.
const CONDITIONS: [(&str, &str); 2] =
    [("c99", "RVMATH_C99_NAMES_ONLY"), ("half", "RVMATH_HAS_HALF")];

fn declarations(function: &Function, format: Format) -> String {
    let (name, is_half) = (function.name_in(format), format == Format::Half);
    let real = if is_half { format.c_type() } else { format.rust_type() };
    let has_all = function.interfaces == Interfaces::All;
    let condition = if is_half { "#[cfg(half)]" } else { "" };

    let mut attributes = String::new();
    if format == Format::Double {
        attributes += &format!("/// {}\n", function.summary);
    }
    if has_all && !is_half && function.stores.is_empty() {
        let suffix = if function.sets_signgam() { "_WITHOUT_SIGNGAM" } else { "" };
        attributes += &format!("/// cbindgen:prefix=RVMATH_VECTOR{suffix}\n");
    }
    if function.standard != Standard::C99 && !is_half {
        attributes += "#[cfg(not(c99))]";
    }
    // The parentheses keep the macros of `<tgmath.h>` off a standard name.
    attributes += &format!("{condition} #[unsafe(export_name = \"({name})\")]");
    let scalar = Prototype::new(name, function, real, "*mut ").define(&attributes, "");
    let array = || {
        Prototype::array(function, format, real)
            .define(&format!("{condition} #[unsafe(no_mangle)]"), "")
    };
    scalar + &has_all.then(array).unwrap_or_default()
}

pub fn header() -> Result<String> {
    let template = include_str!("rvmath.h.in")
        .replace("@NOTICE@", crate::NOTICE)
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"));
    let (head, tail) = template.split_once("@FUNCTIONS@\n").context("the template has no place")?;
    let config = cbindgen::Config {
        language: cbindgen::Language::C,
        header: Some(head.trim_end().into()),
        trailer: Some(tail.trim().into()),
        no_includes: true,
        usize_is_size_t: true,
        line_length: usize::MAX,
        sort_by: cbindgen::SortKey::None,
        defines: CONDITIONS.into_iter().map(|(key, name)| (key.into(), name.into())).collect(),
        function: cbindgen::FunctionConfig {
            postfix: Some("RVMATH_NOTHROW".into()),
            ..Default::default()
        },
        documentation_style: cbindgen::DocumentationStyle::C,
        ..Default::default()
    };
    let names = catalog::functions()
        .flat_map(|it| it.formats.iter().map(|&format| declarations(it, format)));
    let source = tempfile::Builder::new().suffix(".rs").tempfile()?;
    fs::write(&source, include_str!("../src/identity.rs").to_owned() + &names.collect::<String>())?;
    let mut text = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src(&source).generate()?.write(&mut text);
    Ok(String::from_utf8(text)?)
}
