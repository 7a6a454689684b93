//! The libraries export the API and nothing else, and depend on libc alone.

use rvmath_ctest::catalog::{self, Format, Standard};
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
    fn all(endings: &[&str]) -> Vec<Self> {
        let files =
            NAMES.iter().flat_map(|name| endings.iter().map(move |it| format!("lib{name}{it}")));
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
            if self.path.extension().unwrap() == "a" { "--extern-only" } else { "--dynamic" };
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
    for (built, api) in Built::all(&[".so.0", ".a"]).iter().zip(apis.iter().cycle()) {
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

/// The names that a shared object defines, each as `name` or `name@version`.
fn versioned_symbols(built: &Built) -> BTreeSet<String> {
    let listing = built.inspect("nm", &["--dynamic", "--defined-only"]);
    let symbols = listing.lines().filter(|line| !line.contains(" A "));
    symbols.map(|line| line.rsplit(' ').next().unwrap().into()).collect()
}

#[test]
fn the_preload_objects_have_newer_names_only_under_the_hidden_versions_of_glibc() {
    let is_reserved = |name: &str| {
        let has = |it: &catalog::Function| {
            it.scalar_names().any(|it| it.0 == name && it.1 != Format::Half)
        };
        catalog::functions().any(|it| it.standard == Standard::C99 && has(it))
            || ["_ZGV", "amd_", "rvmath_", "signgam", "__signgam"]
                .iter()
                .any(|it| name.starts_with(it))
    };
    for built in Built::all(&["_preload.so"]) {
        let architecture = built.architecture;
        let libm = output_of(architecture.tool("gcc").arg("-print-file-name=libm.so.6"));
        let glibc = versioned_symbols(&Built { architecture, path: libm.trim().into() });
        let (reserved, newer): (BTreeSet<_>, _) =
            api(architecture).into_iter().partition(|it| is_reserved(it));
        let (hidden, plain): (BTreeSet<_>, _) =
            versioned_symbols(&built).into_iter().partition(|it| it.contains('@'));
        assert_eq!(plain, reserved);
        assert!(hidden.iter().all(|it| !it.contains("@@") && !it.contains("f16@")), "{hidden:?}");
        for name in newer.iter().filter(|name| !name.ends_with("f16")) {
            let is_its = |symbol: &&String| symbol.starts_with(&format!("{name}@"));
            assert!(hidden.iter().any(|it| is_its(&it)), "{name} is missing");
            for symbol in glibc.iter().filter(is_its) {
                assert!(hidden.contains(&symbol.replace("@@", "@")), "{symbol} is missing");
            }
        }
    }
}

#[test]
fn nothing_of_libm_is_imported() {
    let allowed = [
        "__errno_location", "abort", "bcmp", "memcmp", "memcpy", "memmove", "memset", "strtoull",
        "_GLOBAL_OFFSET_TABLE_",
        // Members reach this variable by name, as the one in use may be the program's copy.
        "signgam", "__signgam",
    ];
    for built in Built::all(&[".so.0", "_preload.so", ".a"]) {
        let mut imported = built.symbols("--undefined-only");
        assert!(imported.contains("__errno_location"));
        imported.retain(|name| !allowed.contains(&name.as_str()));
        assert!(imported.is_empty(), "{:?} imports {imported:?}", built.path);
    }
}

#[test]
fn no_intrinsic_or_panic_is_left_as_a_function() {
    for built in Built::all(&[".so.0", "_preload.so"]) {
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
    for built in Built::all(&[".so.0", "_preload.so"]) {
        let headers = built.inspect("objdump", &["--private-headers"]);
        let values = |tag: &str| -> Vec<&str> {
            headers
                .lines()
                .filter_map(|line| line.trim().strip_prefix(tag))
                .map(str::trim)
                .collect()
        };
        assert_eq!(values("NEEDED"), ["libc.so.6"]);
        assert_eq!(values("SONAME"), [built.path.file_name().unwrap()]);
        assert!(values("INIT").is_empty() && values("TEXTREL").is_empty());
    }
}

#[test]
fn every_object_claims_a_shadow_stack_and_nothing_more() {
    for built in Built::all(&[".so.0", "_preload.so", ".a"]) {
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
    for built in Built::all(&[".so.0", "_preload.so"]) {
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
