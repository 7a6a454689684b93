//! The performance page's tables on directed rounding and on the slowest arguments.

use crate::markdown::table;
use rvmath_bench::table::{Row, Table, figure};

const INTERFACES: [&str; 3] = ["scalar", "256", "array"];
const MOST_ROWS: usize = 12;

/// How many times as long a call takes upward as to nearest.
pub fn directed(measurements: &Table) -> String {
    let cell = |label: String| {
        let ratio = |row: &Row| {
            Some((row.times.get(&format!("{label}/up"))? / row.times[&label], row.function.clone()))
        };
        let ratios: Vec<_> =
            measurements.scenario("typical").into_iter().filter_map(ratio).collect();
        let mean = (ratios.iter().map(|it| it.0.ln()).sum::<f64>() / ratios.len() as f64).exp();
        let worst = ratios.iter().max_by(|a, b| a.0.total_cmp(&b.0));
        worst.map_or(String::new(), |(ratio, name)| format!("{mean:.2} ({ratio:.2} `{name}`)"))
    };
    let lines = ["rvmath", "rvmath_cr"].map(|library| {
        let cells = INTERFACES.map(|interface| cell(format!("{library}/{interface}")));
        [format!("`lib{library}`")].into_iter().chain(cells).collect()
    });
    table(&["Library", "Scalar", "256-bit call", "Array"], lines)
}

/// Each function's slowest family, for the functions where that is slowest. `direction` ends the labels.
pub fn slowest(measurements: &Table, direction: &str) -> String {
    let time = |row: &Row, interface: &str| row.times[&format!("rvmath_cr/{interface}{direction}")];
    let mut rows: Vec<&Row> =
        measurements.rows.iter().filter(|row| row.scenario != "typical").collect();
    rows.sort_by(|a, b| time(b, "scalar").total_cmp(&time(a, "scalar")));
    let mut seen = std::collections::HashSet::new();
    let typical = measurements.scenario("typical");
    let lines =
        rows.into_iter().filter(|row| seen.insert(&row.function)).take(MOST_ROWS).map(|row| {
            let usual =
                typical.iter().find(|it| it.function == row.function).expect("each has that row");
            let cells = ["scalar", "array"]
                .map(|it| format!("{} ({})", figure(time(row, it)), figure(time(usual, it))));
            [format!("`{}`", row.function), row.scenario.clone()].into_iter().chain(cells).collect()
        });
    table(&["Function", "Arguments", "Scalar", "Array"], lines)
}
