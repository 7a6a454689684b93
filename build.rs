//! Writes what the catalog implies: the Rust API, or the exports of one C library.

#[allow(dead_code, unused_imports, reason = "tests and tools read the rest of a row")]
#[path = "src/catalog/mod.rs"]
mod catalog;
#[path = "src/generate/mod.rs"]
mod generate;

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    // Any file that each package has will do: cargo tracks the generators and the catalog itself.
    println!("cargo::rerun-if-changed=Cargo.toml");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    #[cfg(feature = "capi")]
    return fs::write(folder.join("exports.rs"), generate::exports::source());
    #[cfg(not(feature = "capi"))]
    generate::rust_api::files()
        .into_iter()
        .try_for_each(|(name, text)| fs::write(folder.join(name), text))
}
