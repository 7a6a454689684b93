//! Builds the runner in `ctest/targets` for a library, and runs it.

use super::examples::Example;
use super::machine::{Architecture, Machine, Program};
use super::names::{self, Group, Name};
use crate::catalog::Signature;
use crate::command::output_of;
use crate::library::{self, Library};
use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, thread};

/// As `struct example` is laid out.
fn encode(example: &Example) -> Vec<u8> {
    let flags = example.effects.flags as u64 | (example.unspecified_flags as u64) << 16;
    let effects = flags | (example.effects.errno as u64) << 32;
    let words = example.arguments.into_iter().chain(example.results).chain([effects]);
    words.flat_map(u64::to_le_bytes).collect()
}

/// Writes the C file that defines `NAMES`, and beside it the examples that it includes.
fn write_table(groups: &[Group], table: &Path) {
    let examples_file = table.with_extension("bin");
    let mut source = format!(
        r#"#include "runner.h"
__asm__(".pushsection .data; .balign 8; EXAMPLES: .incbin \"{}\"; .popsection");
extern struct example EXAMPLES[] __attribute__((visibility("hidden")));
"#,
        examples_file.display()
    );
    let (mut examples, mut rows) = (Vec::new(), String::new());
    for (index, Group { subject, signature, names }) in groups.iter().enumerate() {
        let signature = match signature {
            Some(Signature::Unary) => "UNARY",
            Some(Signature::Binary) => "BINARY",
            Some(Signature::TwoResults) => "TWO_RESULTS",
            None => "OTHER",
        };
        let mut lists = String::new();
        for list in &subject.examples {
            lists += &format!("{{EXAMPLES + {}, {}}}, ", examples.len(), list.len());
            examples.extend(list.iter().map(encode));
        }
        let (size, ignores) = (subject.size, subject.ignores_direction);
        source += &format!(
            "const struct function f{index} = {{{signature}, {size}, {ignores}, {{{lists}}}}};\n"
        );
        for Name { symbol, kind, lanes, masked, scatters } in names {
            source += &format!("void call_{symbol}(void) __asm__(\"{symbol}\");\n");
            rows += &format!(
                "{{\"{symbol}\", call_{symbol}, &f{index}, '{kind}', {lanes}, {masked}, {scatters}}},\n"
            );
        }
    }
    fs::write(examples_file, examples.concat()).unwrap();
    fs::write(table, format!("{source}const struct name NAMES[] = {{\n{rows}{{0}}}};\n")).unwrap();
}

fn exported_vector_names(architecture: Architecture, library: &str) -> BTreeSet<String> {
    let file = architecture.libraries().join(format!("lib{library}.so"));
    let symbols =
        output_of(architecture.tool("nm").args(["--dynamic", "--defined-only"]).arg(file));
    symbols.split_whitespace().filter(|word| is_vector_name(word)).map(String::from).collect()
}

fn is_vector_name(symbol: &str) -> bool {
    symbol.starts_with("_ZGV") || symbol.starts_with("amd_")
}

fn check_library(machine: Machine, kinds: &str, library: &str, native: Library) {
    let architecture = machine.architecture();
    let groups = names::groups(&native, architecture);
    let names = || groups.iter().flat_map(|group| &group.names);

    let known = names().map(|name| name.symbol.clone()).filter(|symbol| is_vector_name(symbol));
    let (known, exported) = (known.collect(), exported_vector_names(architecture, library));
    let unmatched: Vec<_> = exported.symmetric_difference(&known).collect();
    assert!(unmatched.is_empty(), "lib{library} lacks these, or no test calls them: {unmatched:?}");

    let folder = tempfile::tempdir().unwrap();
    let table = folder.path().join("table.c");
    write_table(&groups, &table);
    let mut sources = vec!["runner.c", table.to_str().expect("the temporary folder is UTF-8")];
    sources.extend(architecture.sources());
    sources.extend((machine != Machine::Bochs).then_some("reset.c"));
    let wanted = names().filter(|name| kinds.contains(name.kind)).map(|name| name.symbol.as_str());
    let ran = Program::with_library(machine, kinds, library, sources).report();
    assert_eq!(ran, wanted.collect::<Vec<_>>());
}

/// Holds both libraries' names of these `kinds` to the native scalar results, and panics otherwise.
/// A kind is a letter of a vector ABI, `1` for scalar names or `a` for array names. `!` allows
/// for the errors of Bochs.
pub fn check(machine: Machine, kinds: &str) {
    // A thread for each, so that a failure names its library and does not hide the other's.
    thread::scope(|scope| {
        for (library, native) in library::NAMES.into_iter().zip(Library::both()) {
            let named = thread::Builder::new().name(format!("lib{library}"));
            named
                .spawn_scoped(scope, move || check_library(machine, kinds, library, native))
                .unwrap();
        }
    });
}
