//! The libraries export the API and nothing else, and depend on libc alone.

use rvmath_ctest::catalog;
use rvmath_ctest::library::{Library, NAMES};
use rvmath_ctest::targets::machine::Architecture;
use rvmath_ctest::targets::{names, output_of};
use std::collections::BTreeSet;
use std::path::PathBuf;

const ARCHITECTURES: &[Architecture] = &[
    Architecture::X86,
    #[cfg(feature = "toolchains")]
    Architecture::Aarch64,
];

/// One file of one library.
struct Built {
    architecture: Architecture,
    path: PathBuf,
}

impl Built {
    /// Each file, on each of `ARCHITECTURES` in turn.
    fn all(extensions: &[&str]) -> Vec<Self> {
        let files = NAMES
            .iter()
            .flat_map(|name| extensions.iter().map(move |it| format!("lib{name}.{it}")));
        let on_each = |file: String| {
            ARCHITECTURES.iter().map(move |&architecture| Self {
                architecture,
                path: architecture.libraries().join(&file),
            })
        };
        files.flat_map(on_each).collect()
    }

    fn inspect(&self, tool: &str, options: &[&str]) -> String {
        output_of(self.architecture.tool(tool).args(options).arg(&self.path))
    }

    /// Those that a linker sees, without the hidden names that tie an archive's members together.
    fn symbols(&self, filter: &str) -> BTreeSet<String> {
        let table =
            if self.path.extension().unwrap() == "so" { "--dynamic" } else { "--extern-only" };
        let listing =
            self.inspect("nm", &["--just-symbols", "--without-symbol-versions", table, filter]);
        let is_tie = |name: &str| NAMES.iter().any(|it| name.starts_with(&format!("{it}.")));
        listing.lines().filter(|name| !is_tie(name)).map(String::from).collect()
    }
}

fn api(architecture: Architecture) -> BTreeSet<String> {
    // The system libm writes `signgam` under the second name.
    let others = ["rvmath_version", "rvmath_instruction_set", "signgam", "__signgam"];
    let scalar_only = catalog::scalar_only().flat_map(|function| function.names());
    let groups = names::groups(&Library::both()[0], architecture);
    let symbols = groups.into_iter().flat_map(|group| group.names).map(|name| name.symbol);
    scalar_only.chain(others.map(String::from)).chain(symbols).collect()
}

#[test]
fn exactly_the_api_is_exported() {
    let apis: Vec<_> = ARCHITECTURES.iter().map(|&architecture| api(architecture)).collect();
    for (built, api) in Built::all(&["so", "a"]).iter().zip(apis.iter().cycle()) {
        let exported = built.symbols("--defined-only");
        let missing: Vec<_> = api.difference(&exported).collect();
        let extra: Vec<_> = exported.difference(api).collect();
        assert!(
            missing.is_empty() && extra.is_empty(),
            "{:?} lacks {missing:?}, has {extra:?}",
            built.path
        );
    }
}

#[test]
fn nothing_of_libm_is_imported() {
    let allowed = [
        "__errno_location",
        "abort",
        "bcmp",
        "memcmp",
        "memcpy",
        "memmove",
        "memset",
        "strtoull",
        "_GLOBAL_OFFSET_TABLE_",
        // Members reach this variable by name, as the one in use may be the program's copy.
        "signgam",
        "__signgam",
    ];
    for built in Built::all(&["so", "a"]) {
        let mut imported = built.symbols("--undefined-only");
        assert!(imported.contains("__errno_location"));
        imported.retain(|name| !allowed.contains(&name.as_str()));
        assert!(imported.is_empty(), "{:?} imports {imported:?}", built.path);
    }
}

#[test]
fn no_intrinsic_or_panic_is_left_as_a_function() {
    for built in Built::all(&["so"]) {
        let listing = built.inspect("nm", &["--just-symbols", "--demangle"]);
        assert!(listing.contains("::"), "the symbol table is gone");
        let is_banned =
            |line: &&str| ["core_arch", "panic", "begin_unwind"].iter().any(|it| line.contains(it));
        let left: Vec<_> = listing.lines().filter(is_banned).collect();
        assert!(left.is_empty(), "{:?} holds {left:?}", built.path);
    }
}

#[test]
fn the_shared_libraries_need_only_libc_and_run_nothing_when_loaded() {
    for built in Built::all(&["so"]) {
        let headers = built.inspect("objdump", &["--private-headers"]);
        let values = |tag: &str| -> Vec<&str> {
            headers
                .lines()
                .filter_map(|line| line.trim().strip_prefix(tag))
                .map(str::trim)
                .collect()
        };
        assert_eq!(values("NEEDED"), ["libc.so.6"]);
        assert_eq!(values("SONAME"), [format!("{}.0", built.path.file_name().unwrap().display())]);
        assert!(values("INIT").is_empty() && values("TEXTREL").is_empty());
    }
}

#[test]
fn every_object_claims_a_shadow_stack_and_nothing_more() {
    for built in Built::all(&["so", "a"]) {
        let notes = built.inspect("readelf", &["--notes"]);
        let claims: Vec<_> =
            notes.lines().filter_map(|line| line.split_once("feature: ")).collect();
        assert_eq!(claims.len(), notes.matches("File: ").count().max(1), "{:?}", built.path);
        // Older binutils have no name for GCS.
        let expected: &[&str] = match built.architecture {
            Architecture::X86 => &["SHSTK"],
            Architecture::Aarch64 => &["GCS", "<unknown: 4>"],
        };
        assert!(claims.iter().all(|claim| expected.contains(&claim.1)), "{:?}", claims[0]);
    }
}

#[test]
fn every_exported_function_starts_a_cache_line_and_can_be_unwound() {
    for built in Built::all(&["so"]) {
        let frames = built.inspect("readelf", &["--debug-dump=frames"]);
        let starts: BTreeSet<_> = frames.split(" pc=").filter_map(|rest| rest.get(..16)).collect();
        for line in built.inspect("nm", &["--dynamic"]).lines() {
            if let Some((address, name)) = line.split_once(" T ") {
                assert_eq!(u64::from_str_radix(address, 16).unwrap() % 64, 0, "{name}");
                assert!(starts.contains(address), "{name} has no unwind table");
            }
        }
    }
}
