//! Writes the exports of one C library.

use super::{
    PRECISIONS, Precision, aarch64_names, c_names, evaluation, write_output, x86_guard, x86_names,
};
use crate::catalog;
use std::{env, io};

const CORRECTLY_ROUNDED: bool = cfg!(feature = "correctly-rounded");

/// The `double` names in `RVMATH_FUNCTIONS`, which shortens a build to a few functions.
fn chosen_names() -> Vec<String> {
    println!("cargo::rerun-if-env-changed=RVMATH_FUNCTIONS");
    let list = env::var("RVMATH_FUNCTIONS").unwrap_or_default();
    let names: Vec<String> = list.split_terminator(',').map(String::from).collect();
    for name in &names {
        if !catalog::functions().any(|function| function.name == name)
            && !catalog::scalar_functions().any(|function| function.names[0] == name)
        {
            println!("cargo::error=no function has the double name `{name}`");
        }
    }
    names
}

/// A scope for the vector names of the scalar name `name`, in which `T` is its format.
pub fn module(name: &str, precision: Precision, source: &str) -> String {
    format!("mod vector_{name} {{\nuse super::*;\ntype T = {};\n{source}}}\n", precision.rust_type)
}

/// The vector names that Clang calls for exact functions. Both libraries have the same code.
fn exact_vector_names(
    architecture: &str,
    precision: Precision,
    is_chosen: impl Fn(&str) -> bool,
) -> String {
    if architecture == "x86_64" {
        let round = &catalog::AMD_ROUND;
        let names = || x86_names::amd_only(round, precision, &evaluation(round, false));
        return is_chosen(round.name).then(names).unwrap_or_default();
    }
    let with_kernel = catalog::EXACT_VECTOR_FUNCTIONS
        .iter()
        .filter(|function| is_chosen(function.name))
        .map(|function| aarch64_names::vector(function, precision, &evaluation(function, false)));
    let by_lane = catalog::scalar_functions()
        .filter(|function| {
            catalog::BY_LANE.contains(&function.names[0]) && is_chosen(function.names[0])
        })
        .map(|function| aarch64_names::by_lane(function, precision));
    with_kernel.chain(by_lane).collect()
}

pub fn write() -> io::Result<()> {
    let chosen = chosen_names();
    let is_chosen = |name: &str| chosen.is_empty() || chosen.iter().any(|chosen| chosen == name);
    let architecture = env::var("CARGO_CFG_TARGET_ARCH").expect("cargo sets the target");
    let vector_names =
        if architecture == "x86_64" { x86_names::vector } else { aarch64_names::vector };
    let (mut c_source, mut vector_source) = (String::new(), String::new());

    for function in catalog::functions().filter(|function| is_chosen(function.name)) {
        let evaluation = evaluation(function, CORRECTLY_ROUNDED);
        for precision in PRECISIONS {
            c_source += &c_names::scalar_and_array(function, precision, &evaluation);
            vector_source += &vector_names(function, precision, &evaluation);
        }
        c_source += &c_names::half_precision(function, &evaluation);
    }
    for precision in PRECISIONS {
        vector_source += &exact_vector_names(&architecture, precision, is_chosen);
    }
    for function in catalog::scalar_functions().filter(|function| is_chosen(function.names[0])) {
        c_source += &c_names::scalar_only(function);
        if let Some(stand_in) = function.stand_in().filter(|_| architecture == "x86_64") {
            for (name, Precision { rust_type, .. }) in function.names.into_iter().zip(PRECISIONS) {
                vector_source += &x86_guard::guard(name, &format!("{stand_in}::<{rust_type}>"));
            }
        }
    }
    write_output("c_names.rs", &c_source)?;
    write_output("vector_names.rs", &vector_source)
}
