//! The code generators that `build.rs` runs.
#![allow(dead_code)]

#[cfg(feature = "capi")]
mod aarch64_names;
#[cfg(feature = "capi")]
mod c_names;
#[cfg(feature = "capi")]
pub mod capi;
#[cfg(feature = "headers")]
pub mod headers;
#[cfg(not(feature = "capi"))]
pub mod kernel_list;
#[cfg(not(feature = "capi"))]
pub mod rust_api;
#[cfg(feature = "capi")]
mod x86_guard;
#[cfg(feature = "capi")]
mod x86_names;

use crate::catalog::{Function, Signature};
use std::path::PathBuf;
use std::{env, fs, io};

/// `f64` or `f32`.
#[derive(Clone, Copy)]
pub struct Precision {
    pub rust_type: &'static str,
    pub suffix: &'static str,
    pub bytes: usize,
}

pub const PRECISIONS: [Precision; 2] = [
    Precision { rust_type: "f64", suffix: "", bytes: 8 },
    Precision { rust_type: "f32", suffix: "f", bytes: 4 },
];

/// The types that count a function's arguments and results.
pub fn arities(signature: Signature) -> &'static str {
    match signature {
        Signature::Unary => "One, One",
        Signature::Binary => "Two, One",
        Signature::TwoResults => "One, Two",
    }
}

/// The type that evaluates `function`, where `kernels` and the arities are in scope.
pub fn evaluation(function: &Function, correctly_rounded: bool) -> String {
    let arities = arities(function.signature);
    let kernel = function.kernel;
    let driver = if correctly_rounded { "Rounded" } else { "Fast" };
    format!("kernels::{driver}<kernels::{kernel}, {arities}>")
}

pub fn output_path(file_name: &str) -> PathBuf {
    PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join(file_name)
}

pub fn write_output(file_name: &str, text: &str) -> io::Result<()> {
    fs::write(output_path(file_name), text)
}
