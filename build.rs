//! Writes what the catalog implies: the Rust API, the exports of one C library, or the headers.

#[path = "src/catalog/mod.rs"]
mod catalog;
#[path = "src/generate/mod.rs"]
mod generate;

fn main() -> std::io::Result<()> {
    // Any file that each package has will do: cargo tracks the generators and the catalog itself.
    println!("cargo::rerun-if-changed=Cargo.toml");
    #[cfg(not(feature = "capi"))]
    generate::rust_api::write().and_then(|()| generate::kernel_list::write())?;
    #[cfg(feature = "capi")]
    generate::capi::write()?;
    #[cfg(feature = "headers")]
    generate::headers::write()?;
    Ok(())
}
