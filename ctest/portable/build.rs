//! Lists the crate's functions for the macro `functions`.

#[allow(dead_code, unused_imports, reason = "others read the rest of a row")]
#[path = "../../src/catalog/mod.rs"]
mod catalog;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let row =
        |function: &catalog::Function| format!("{} {:?}, ", function.name, function.signature());
    let rows: String = catalog::vectorised().map(row).collect();
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("functions.rs"), format!("functions!({rows})"))
}
