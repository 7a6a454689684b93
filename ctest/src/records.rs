//! The worst errors found, which the accuracy page is generated from.

use crate::library::{Library, root};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fs, io};

const HEADER: &str = "function\tworst error in ULP\targuments\tmethod";

fn file(correctly_rounded: bool) -> PathBuf {
    root().join("docs/data").join(if correctly_rounded { "errors-cr.tsv" } else { "errors.tsv" })
}

/// Each function's row, without its name.
pub fn read(correctly_rounded: bool) -> io::Result<BTreeMap<String, String>> {
    let text = fs::read_to_string(file(correctly_rounded))?;
    let rows = text.lines().skip(1).filter_map(|line| line.split_once('\t'));
    Ok(rows.map(|(name, row)| (name.into(), row.into())).collect())
}

/// Replaces one function's row. The error is rounded up.
pub fn record(
    library: &Library,
    name: &str,
    error: f64,
    arguments: &[f64],
    method: &str,
) -> io::Result<()> {
    let mut rows = read(library.correctly_rounded)?;
    let arguments: Vec<String> = arguments.iter().map(|&x| crate::element::hex(x)).collect();
    let error = (error * 1e4).ceil() / 1e4;
    rows.insert(name.into(), format!("{error:.4}\t{}\t{method}", arguments.join(" ")));
    let lines: String = rows.iter().map(|(name, row)| format!("{name}\t{row}\n")).collect();
    fs::write(file(library.correctly_rounded), format!("{HEADER}\n{lines}"))
}
