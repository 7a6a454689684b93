//! Writes what the catalog implies: the Rust API, the exports of one C library, or the headers.

#[path = "src/catalog/mod.rs"]
mod catalog;
#[path = "src/generate/mod.rs"]
mod generate;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(not(feature = "capi"))]
    generate::rust_api::write().and_then(|()| generate::kernel_list::write())?;
    #[cfg(feature = "capi")]
    generate::capi::write()?;
    #[cfg(feature = "headers")]
    generate::headers::write()?;
    Ok(())
}
