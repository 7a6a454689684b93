//! The libraries export the API and nothing else, and depend on libc alone.

use crate::project::Project;
use crate::sources::FORMATS;
use rvmath_ctest::catalog::{self, Signature};
use rvmath_ctest::library::NAMES;
use std::collections::BTreeSet;

fn api() -> BTreeSet<String> {
    let mut names: BTreeSet<String> =
        ["rvmath_version", "rvmath_instruction_set", "signgam", "__signgam"].map(String::from).into();
    names.extend(catalog::scalar_functions().flat_map(|function| function.names.map(String::from)));
    for function in catalog::functions() {
        for suffix in ["", "f", "f16"] {
            let name = format!("{}{suffix}", function.name);
            names.extend([format!("rvmath_{name}_array"), name]);
        }
        let letters = match function.signature {
            Signature::Unary => "v",
            Signature::Binary => "vv",
            Signature::TwoResults => "vvv",
        };
        for ((_, suffix), (size, amd)) in FORMATS.into_iter().zip([(8, 'd'), (4, 's')]) {
            let name = format!("{}{suffix}", function.name);
            for (isa, bytes) in [('b', 16), ('c', 32), ('d', 32), ('e', 64)] {
                let count = bytes / size;
                names.extend(
                    ['N', 'M'].map(|mask| format!("_ZGV{isa}{mask}{count}{letters}_{name}")),
                );
                names.extend(function.in_libmvec.then(|| format!("amd_vr{amd}{count}_{name}")));
            }
        }
    }
    names
}

fn symbols(options: &str, file: &str) -> BTreeSet<String> {
    let command =
        format!("nm --just-symbols --without-symbol-versions {options} $PREFIX/lib/{file}");
    Project::new().run(&command).lines().map(String::from).collect()
}

/// Each library's files, with the option that makes `nm` list what a linker sees.
fn files() -> impl Iterator<Item = (String, &'static str)> {
    NAMES
        .into_iter()
        .flat_map(|name| [(format!("lib{name}.so"), "-D"), (format!("lib{name}.a"), "-g")])
}

#[test]
fn exactly_the_api_is_exported() {
    let api = api();
    for (file, option) in files() {
        let exported = symbols(&format!("{option} --defined-only"), &file);
        let missing: Vec<_> = api.difference(&exported).collect();
        let extra: Vec<_> = exported.difference(&api).collect();
        assert!(missing.is_empty() && extra.is_empty(), "{file} lacks {missing:?}, has {extra:?}");
    }
}

#[test]
fn nothing_of_libm_is_imported() {
    let allowed = ["__errno_location", "memcpy", "memmove", "memset", "strtoull", "_GLOBAL_OFFSET_TABLE_"];
    for (file, option) in files() {
        let mut imported = symbols(&format!("{option} --undefined-only"), &file);
        assert!(imported.contains("__errno_location"));
        imported.retain(|name| !allowed.contains(&name.as_str()));
        assert!(imported.is_empty(), "{file} imports {imported:?}");
    }
}

#[test]
fn no_intrinsic_or_panic_is_left_as_a_function() {
    for name in NAMES {
        let mut left = symbols("--demangle", &format!("lib{name}.so"));
        assert!(left.iter().any(|symbol| symbol.contains("::")), "the symbol table is gone");
        left.retain(|symbol| ["core_arch", "panic", "unwind"].iter().any(|it| symbol.contains(it)));
        assert!(left.is_empty(), "lib{name} holds {left:?}");
    }
}

#[test]
fn the_shared_libraries_need_only_libc_and_run_nothing_when_loaded() {
    for name in NAMES {
        let headers = Project::new().run(&format!("objdump -p $PREFIX/lib/lib{name}.so"));
        let values = |tag: &str| -> Vec<&str> {
            headers
                .lines()
                .filter_map(|line| line.trim().strip_prefix(tag))
                .map(str::trim)
                .collect()
        };
        assert_eq!(values("NEEDED"), ["libc.so.6"]);
        assert_eq!(values("SONAME"), [format!("lib{name}.so.0")]);
        assert!(values("INIT").is_empty() && values("TEXTREL").is_empty());
    }
}
