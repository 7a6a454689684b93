//! The worst errors found, which the accuracy page is generated from.

use crate::library::root;
use std::collections::BTreeMap;
use std::{fs, io};

const FILE: &str = "docs/data/errors.tsv";
const HEADER: &str = "function\tworst error in ULP\targuments\tmethod";

/// Each function's row, without its name.
pub fn read() -> io::Result<BTreeMap<String, String>> {
    let text = fs::read_to_string(root().join(FILE))?;
    let rows = text.lines().skip(1).filter_map(|line| line.split_once('\t'));
    Ok(rows.map(|(name, row)| (name.into(), row.into())).collect())
}

/// Replaces one function's row. The error is rounded up.
pub fn record(name: &str, error: f64, arguments: &[f64], method: &str) -> io::Result<()> {
    let mut rows = read()?;
    let arguments: Vec<String> = arguments.iter().map(|&x| crate::element::hex(x)).collect();
    let error = (error * 1e4).ceil() / 1e4;
    rows.insert(name.into(), format!("{error:.4}\t{}\t{method}", arguments.join(" ")));
    let lines: String = rows.iter().map(|(name, row)| format!("{name}\t{row}\n")).collect();
    fs::write(root().join(FILE), format!("{HEADER}\n{lines}"))
}
