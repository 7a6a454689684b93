//! The API reference.

use crate::markdown::{fill, table};
use rvmath_ctest::catalog::{self, Standard};
use rvmath_ctest::library::root;
use std::{fs, io};

fn origin(standard: Standard) -> String {
    match standard {
        Standard::C99 => "C99".into(),
        Standard::C23 => "C23".into(),
        Standard::Extension => "Extension".into(),
    }
}

pub fn page() -> io::Result<String> {
    let functions = catalog::vectorised().map(|function| {
        let places = function.stores.iter().map(|store| format!(", &{}", store.0));
        let parameters = function.inputs().join(", ") + &places.collect::<String>();
        vec![
            format!("`{}({parameters})`", function.name),
            format!("`{}`", function.summary),
            origin(function.standard),
            if function.in_libmvec { "yes" } else { "" }.into(),
        ]
    });
    let header = fs::read_to_string(root().join("include/rvmath.h"))?;
    let scalar_only = catalog::scalar_only().map(|function| {
        let [name, float_name] = function.names();
        let line = header.lines().find(|line| line.contains(&format!("({name})(")));
        let prototype =
            line.expect("the header is up to date").replace(&format!("({name})"), &name);
        vec![
            format!("`{}`", prototype.trim_end_matches(" RVMATH_NOTHROW;")),
            format!("`{float_name}`"),
            function.summary.into(),
            origin(function.standard),
        ]
    });
    let parts = [
        ("FUNCTIONS", table(&["Function", "Result", "From", "In libmvec"], functions)),
        ("SCALAR_ONLY", table(&["`double`", "`float`", "Result", "From"], scalar_only)),
    ];
    Ok(fill(include_str!("../templates/api.md"), &parts))
}
