//! The accuracy page.

use crate::markdown::{fill, table};
use rvmath_ctest::{catalog, records};
use std::io;

fn errors(suffix: &str) -> io::Result<String> {
    let (fast, rounded) = (records::read(false)?, records::read(true)?);
    let rows = catalog::vectorised().map(|function| {
        let name = format!("{}{suffix}", function.name);
        let mut cells = vec![format!("`{name}`")];
        match fast.get(&name).map(|row| row.split('\t').collect::<Vec<_>>()).as_deref() {
            Some(&[error, arguments, method]) => cells.extend([
                error.into(),
                format!("`{}`", arguments.replace(' ', ", ")),
                method.into(),
            ]),
            _ => cells.extend(["", "", "not recorded"].map(String::from)),
        }
        let method = rounded.get(&name).and_then(|row| row.rsplit('\t').next());
        cells.push(method.unwrap_or("not recorded").into());
        cells
    });
    let header =
        ["Function", "`librvmath`: ULP", "At", "Found by", "`librvmath_cr`: no error found by"];
    Ok(table(&header, rows))
}

pub fn page() -> io::Result<String> {
    let parts = [("FLOAT", errors("f")?), ("DOUBLE", errors("")?), ("HALF", errors("f16")?)];
    Ok(fill(include_str!("../templates/accuracy.md"), &parts))
}
