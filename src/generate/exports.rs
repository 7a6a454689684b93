//! One line for each symbol of a C library. The bodies that they call are in `src/capi/src`.

use super::prototype::Prototype;
use super::{aarch64, x86};
use crate::catalog::{self, Format, Function, Interfaces, grouped};
use std::env;

const EXPORT: &str = "#[unsafe(no_mangle)]";

/// All functions, or those in `RVMATH_FUNCTIONS`, which shortens a build.
fn chosen() -> Vec<&'static Function> {
    println!("cargo::rerun-if-env-changed=RVMATH_FUNCTIONS");
    let list = env::var("RVMATH_FUNCTIONS").unwrap_or_default();
    let names: Vec<&str> = list.split_terminator(',').collect();
    for name in names.iter().filter(|name| catalog::find(name).is_none()) {
        println!("cargo::error=no function has the double name `{name}`");
    }
    catalog::functions().filter(|it| names.is_empty() || names.contains(&it.name)).collect()
}

fn scalar(function: &Function, format: Format) -> String {
    let (name, real) = (function.name_in(format), format.rust_type());
    if let Some(body) = function.body {
        return Prototype::new(name, function, real, "&mut ").define(EXPORT, body);
    }
    let (evaluation, custom) = (function.evaluation("Library"), function.custom);
    let call = format!("scalar::call::<{evaluation}, customs::{custom}, {real}>");
    if format != Format::Half {
        let body = format!("{call}({})", function.call(""));
        return Prototype::new(name, function, real, "*mut ").define(EXPORT, &body);
    }
    // A half is passed as a float is, but stored in 16 bits.
    let mut prototype = Prototype::new(name, function, "scalar::HalfRegister", "*mut ");
    let stores = function.stores.iter().map(|(name, _)| format!("{name}: *mut Half"));
    prototype.parameters.splice(function.parameters.len().., stores);
    let returned = if function.returns.is_some() { ".into()" } else { "" };
    prototype.define(EXPORT, &format!("{call}({}){returned}", function.call(".into()")))
}

fn array(function: &Function, format: Format) -> String {
    let (evaluation, real) = (function.evaluation("Library"), format.rust_type());
    let map = if format == Format::Half { "map_narrow" } else { "map" };
    let (inputs, outputs) = (grouped(&function.inputs()), grouped(&function.outputs()));
    let body = format!("array::{map}::<{evaluation}, {real}>(n, {inputs}, {outputs})");
    Prototype::array(function, format, real).define(EXPORT, &body)
}

pub fn source() -> String {
    let (mut source, mut vectorised) = (String::new(), Vec::new());
    for function in chosen() {
        for &format in function.formats {
            source += &scalar(function, format);
            if function.interfaces == Interfaces::All {
                source += &array(function, format);
            }
            if format != Format::Half {
                vectorised.push((function, format));
            }
        }
    }
    match env::var("CARGO_CFG_TARGET_ARCH").expect("cargo sets the target").as_str() {
        "x86_64" => source + &vectorised.into_iter().map(x86::names).collect::<String>(),
        "aarch64" if cfg!(feature = "elf") => source + &aarch64::names(&vectorised),
        _ => source,
    }
}
