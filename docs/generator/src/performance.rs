//! The performance page.

use crate::markdown::{fill, table};
use clap::ValueEnum;
use rvmath_bench::distribution::Distribution;
use rvmath_bench::ratios::{ARRAYS, FAST, ROUNDED, Ratio};
use rvmath_bench::table::{Row, Table, figure};
use rvmath_ctest::catalog::{self, Function};

/// A smaller shortfall is within the noise of the measurement.
const LOSS_BELOW: f64 = 0.95;
const MOST_LOSSES_NAMED: usize = 8;

/// The rows of the `float` and `double` functions that pass `test`.
pub fn kernels<'a>(rows: &[&'a Row], test: fn(&Function) -> bool) -> Vec<&'a Row> {
    let is_chosen = |row: &&Row| {
        let names = [Some(row.function.as_str()), row.function.strip_suffix('f')];
        catalog::vectorised().any(|function| test(function) && names.contains(&Some(function.name)))
    };
    rows.iter().copied().filter(is_chosen).collect()
}

fn scalar_only<'a>(rows: &[&'a Row]) -> Vec<&'a Row> {
    let is_chosen =
        |row: &&Row| catalog::scalar_only().any(|it| it.names().contains(&row.function));
    rows.iter().copied().filter(is_chosen).collect()
}

fn cell(ratio: &Ratio, rows: &[&Row]) -> String {
    ratio.summary(rows).map_or(String::new(), |summary| {
        format!("{:.2} ({:.2} `{}`)", summary.geometric_mean, summary.worst.0, summary.worst.1)
    })
}

fn measured(ratios: &[Ratio], rows: &[&Row]) -> Vec<Ratio> {
    ratios.iter().copied().filter(|ratio| ratio.summary(rows).is_some()).collect()
}

fn headline(ratios: &[Ratio], rows: &[&Row]) -> String {
    let groups = [kernels(rows, |it| it.in_libmvec), kernels(rows, |it| !it.in_libmvec)];
    let lines = measured(ratios, rows).into_iter().map(|ratio| {
        let cells = groups.iter().map(|rows| match ratio.summary(rows) {
            Some(summary) => format!("{}, of {}", cell(&ratio, rows), summary.count),
            None => String::new(),
        });
        [format!("`{}`", ratio.name), ratio.meaning.into()].into_iter().chain(cells).collect()
    });
    table(&["Ratio", "Compares", "libmvec's functions", "The others"], lines)
}

/// A line for each scenario, and a column for each ratio.
fn by_scenario(
    measurements: &Table,
    title: &str,
    scenarios: &[String],
    ratios: &[Ratio],
) -> String {
    let rows = |scenario: &String| kernels(&measurements.scenario(scenario), |_| true);
    let ratios = measured(ratios, &scenarios.iter().flat_map(rows).collect::<Vec<_>>());
    let header: Vec<&str> =
        [title].into_iter().chain(ratios.iter().map(|ratio| ratio.name)).collect();
    let lines = scenarios.iter().map(|scenario| {
        let cells = ratios.iter().map(|ratio| cell(ratio, &rows(scenario)));
        [scenario.clone()].into_iter().chain(cells).collect()
    });
    table(&header, lines)
}

fn losses(measurements: &Table, scenarios: &[String]) -> String {
    let line = |ratio: &Ratio, scenario: &String| {
        let ranking = ratio.ranking(&measurements.scenario(scenario));
        let lost = &ranking[..ranking.partition_point(|&(ratio, _)| ratio < LOSS_BELOW)];
        let named = lost.iter().take(MOST_LOSSES_NAMED);
        let named: Vec<String> =
            named.map(|(ratio, name)| format!("`{name}` {ratio:.2}")).collect();
        let count = format!("{} of {}", lost.len(), ranking.len());
        (!lost.is_empty())
            .then(|| vec![format!("`{}`", ratio.name), scenario.clone(), count, named.join(", ")])
    };
    let pairs =
        FAST.iter().chain(ROUNDED).flat_map(|ratio| scenarios.iter().map(move |it| (ratio, it)));
    table(
        &["Ratio", "Inputs", "Functions", "The worst"],
        pairs.filter_map(|(ratio, it)| line(ratio, it)),
    )
}

fn times(rows: &[&Row], labels: &[&str]) -> String {
    let is_measured = |label: &&str| rows.iter().any(|row| row.times.contains_key(*label));
    let labels: Vec<&str> = labels.iter().copied().filter(is_measured).collect();
    let titles: Vec<String> = labels.iter().map(|label| label.replace('/', " ")).collect();
    let header: Vec<&str> = ["Function"].into_iter().chain(titles.iter().map(|it| &**it)).collect();
    let lines = rows.iter().map(|row| {
        let cells =
            labels.iter().map(|&label| row.times.get(label).copied().map_or(String::new(), figure));
        [format!("`{}`", row.function)].into_iter().chain(cells).collect()
    });
    table(&header, lines)
}

pub fn page(measurements: &Table, cliffs: &Table) -> String {
    let typical = measurements.scenario("typical");
    let all_kernels = kernels(&typical, |_| true);
    let halves: Vec<&Row> =
        typical.iter().copied().filter(|row| row.function.ends_with("f16")).collect();

    let distributions = Distribution::value_variants().iter();
    let inputs: Vec<String> = distributions.clone().map(|it| it.name()).collect();
    let meanings = distributions
        .filter_map(|it| Some(vec![it.name(), it.to_possible_value()?.get_help()?.to_string()]));
    let mut lengths: Vec<String> =
        measurements.rows.iter().map(|row| row.scenario.clone()).collect();
    lengths.retain(|scenario| scenario == "typical" || !inputs.contains(scenario));
    lengths.dedup();
    let array_ratios = ARRAYS.iter().map(|it| vec![format!("`{}`", it.name), it.meaning.into()]);

    #[rustfmt::skip]
    let parts = [
        ("SETTING", measurements.setting.clone()),
        ("FAST", headline(FAST, &all_kernels)),
        ("ROUNDED", headline(ROUNDED, &all_kernels)),
        ("DISTRIBUTIONS", table(&["Inputs", "First argument"], meanings)),
        ("FAST_BY_INPUTS", by_scenario(measurements, "Inputs", &inputs, FAST)),
        ("ROUNDED_BY_INPUTS", by_scenario(measurements, "Inputs", &inputs, ROUNDED)),
        ("ARRAY_RATIOS", table(&["Ratio", "Compares"], array_ratios)),
        ("BY_LENGTH", by_scenario(measurements, "Length", &lengths, ARRAYS).replace("typical", &rvmath_bench::LENGTH.to_string())),
        ("CLIFFS_SETTING", cliffs.setting.clone()),
        ("DIRECTED", crate::cliffs::directed(cliffs)),
        ("SLOWEST", crate::cliffs::slowest(cliffs, "")),
        ("SLOWEST_UP", crate::cliffs::slowest(cliffs, "/up")),
        ("LOSS_BELOW", LOSS_BELOW.to_string()),
        ("LOSSES", losses(measurements, &inputs[..3])),
        ("VECTOR_TIMES", times(&all_kernels, &[
            "rvmath/array", "rvmath/512", "rvmath/256", "rvmath/128", "libmvec/256", "libmvec/128",
            "svml/256", "sleef/256", "rvmath_cr/array", "rvmath_cr/256", "svml_cr/256",
        ])),
        ("SCALAR_TIMES", times(&all_kernels, &[
            "rvmath/scalar", "rvmath_cr/scalar", "glibc/scalar",
            "rvmath/latency", "rvmath_cr/latency", "glibc/latency",
        ])),
        ("HALF_TIMES", times(&halves, &["rvmath/array", "rvmath/scalar", "rvmath_cr/array", "rvmath_cr/scalar"])),
        ("SCALAR_ONLY_TIMES", times(&scalar_only(&typical), &["rvmath/scalar", "rvmath_cr/scalar", "glibc/scalar"])),
    ];
    fill(include_str!("../templates/performance.md"), &parts)
}
