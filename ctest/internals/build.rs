//! Lists the kernels' types, which tests cannot get from the catalog's strings.

#[allow(dead_code, unused_imports, reason = "others read the rest of a row")]
#[path = "../../src/catalog/mod.rs"]
mod catalog;

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let row = |it: &catalog::Function| {
        let kernel = it.kernel.expect("every interface needs a kernel");
        format!("$action!({}, $crate::kernels::{kernel}, {});\n", it.name, it.arities())
    };
    let rows: String = catalog::vectorised().map(row).collect();
    let definition = format!(
        "/// Expands `action!(name, Kernel, In, Out)` for each function that has every interface.
#[macro_export]
macro_rules! for_each_kernel {{ ($action:ident) => {{\n{rows}}} }}\n"
    );
    fs::write(
        Path::new(&env::var("OUT_DIR").expect("cargo sets it")).join("kernels.rs"),
        definition,
    )
}
