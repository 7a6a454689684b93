//! Writes what the catalog implies: the Rust API, or the exports of one C library.

#[path = "src/catalog/mod.rs"]
mod catalog;
#[path = "src/generate/mod.rs"]
mod generate;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "capi")]
    generate::capi::write()?;
    Ok(())
}
