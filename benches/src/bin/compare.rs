//! Times rvmath beside its peers in interleaved rounds, and keeps each one's least time.

use clap::{Parser, ValueEnum};
use half::f16;
use indicatif::ProgressIterator;
use rvmath_bench::arrays::{Arrays, values_in_pass};
use rvmath_bench::contenders::{Field, Timed};
use rvmath_bench::distribution::Distribution;
use rvmath_bench::ratios::{ARRAYS, FAST, ROUNDED, Ratio, Summary};
use rvmath_bench::subject::Subject;
use rvmath_bench::table::{Row, SPEED, Table, figure, setting};
use rvmath_bench::{LENGTH, SHORT_LENGTHS};
use rvmath_ctest::catalog::Signature;
use rvmath_ctest::library::Library;
use rvmath_ctest::selection::fail;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Instant;

/// Far beyond the caches. Only functions that may keep up with memory are recorded at it.
const HUGE_LENGTH: usize = 100_000_000;
const CHEAP_FUNCTIONS: [&str; 4] = ["expf", "logf", "exp", "log"];
const MOST_HUGE_ROUNDS: u32 = 3;

/// Times rvmath beside glibc, libmvec, SLEEF and SVML. Above 1, a ratio favours rvmath
#[derive(Parser)]
struct Options {
    /// C names, such as `exp` or `tanhf` [default: all that the library has]
    #[arg(value_delimiter = ',')]
    names: Vec<String>,
    /// A library to time; one with `_cr` in its name is taken as librvmath_cr [default: both]
    #[arg(short, long = "library", value_name = "FILE")]
    libraries: Vec<PathBuf>,
    /// The distributions of the arguments
    #[arg(short, long, value_delimiter = ',', default_value = "typical")]
    inputs: Vec<Distribution>,
    /// Time only the array calls, at these lengths
    #[arg(short = 'n', long, value_delimiter = ',', value_parser = clap::value_parser!(u32).range(1..))]
    lengths: Vec<u32>,
    #[arg(short, long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Also print the nanoseconds per value
    #[arg(short, long)]
    times: bool,
    /// Time everything, and record it in docs/data
    #[arg(long, conflicts_with_all = ["names", "inputs", "lengths", "times"])]
    record: bool,
    /// Keep each recorded time that is less, as one process's memory layout can slow a contender
    #[arg(long, requires = "record")]
    merge: bool,
}

struct Scenario {
    name: String,
    distribution: Distribution,
    length: usize,
}

impl Options {
    fn scenarios(&self) -> Vec<Scenario> {
        let scenario = |distribution: Distribution, length: usize| {
            let name = match (distribution, length) {
                (_, LENGTH) => distribution.name(),
                (Distribution::Typical, _) => length.to_string(),
                _ => format!("{}, {length}", distribution.name()),
            };
            Scenario { name, distribution, length }
        };
        if self.record {
            let lengths = SHORT_LENGTHS.into_iter().chain([HUGE_LENGTH]);
            let distributions =
                Distribution::value_variants().iter().map(|&it| scenario(it, LENGTH));
            return distributions
                .chain(lengths.map(|it| scenario(Distribution::Typical, it)))
                .collect();
        }
        let lengths = if self.lengths.is_empty() { &[LENGTH as u32] } else { &self.lengths[..] };
        let at_each_length = |&it| lengths.iter().map(move |&length| scenario(it, length as usize));
        self.inputs.iter().flat_map(at_each_length).collect()
    }

    fn includes<T: Timed>(&self, subject: Subject, scenario: &Scenario) -> bool {
        let name = subject.name::<T>();
        if !self.record {
            return self.names.is_empty() || self.names.contains(&name);
        }
        match (scenario.length, scenario.distribution, subject) {
            (HUGE_LENGTH, ..) => CHEAP_FUNCTIONS.contains(&name.as_str()),
            (LENGTH, Distribution::Typical, _) => true,
            (LENGTH, Distribution::Wide, Subject::ScalarOnly(_)) => true,
            (.., Subject::Kernel(_)) => size_of::<T>() > 2,
            _ => false,
        }
    }
}

fn time<T: Timed>(
    field: &Field,
    subject: Subject,
    scenario: &Scenario,
    rounds: u32,
) -> Option<Row> {
    let function = subject.name::<T>();
    field.ours[0].symbol(&function)?;
    let cases = scenario.distribution.cases::<T>(subject, &field.ours[0])?;
    let contenders = field.contenders::<T>(subject, scenario.length);
    let is_unary = matches!(subject, Subject::Kernel(it) if it.signature() != Signature::Binary);
    let mut arrays = Arrays::new(&cases, scenario.length, !is_unary);
    let mut times = BTreeMap::new();
    let rounds = if scenario.length >= HUGE_LENGTH { rounds.min(MOST_HUGE_ROUNDS) } else { rounds };
    for contender in (0..rounds).flat_map(|_| &contenders) {
        if scenario.length <= LENGTH {
            // Brings the contender's code and tables back into the caches.
            (contender.pass)(&mut arrays);
        }
        let start = Instant::now();
        (contender.pass)(&mut arrays);
        let time = start.elapsed().as_nanos() as f64 / values_in_pass(scenario.length) as f64;
        let least = times.entry(contender.label.clone()).or_insert(time);
        *least = time.min(*least);
    }
    (!times.is_empty()).then(|| Row { scenario: scenario.name.clone(), function, times })
}

fn time_all<T: Timed>(field: &Field, scenario: &Scenario, options: &Options) -> Vec<Row> {
    let subjects = Subject::all::<T>().filter(|&subject| options.includes::<T>(subject, scenario));
    let subjects: Vec<Subject> = subjects.collect();
    let rows = subjects.into_iter().progress();
    rows.filter_map(|subject| time::<T>(field, subject, scenario, options.rounds)).collect()
}

fn print_columns(rows: &[&Row], labels: &[&str], cell: impl Fn(&Row, usize) -> Option<f64>) {
    println!("{:16}{}", "", labels.iter().map(|label| format!(" {label}")).collect::<String>());
    for row in rows {
        let cells = labels.iter().enumerate().map(|(at, label)| {
            format!(" {:>1$}", cell(row, at).map_or("-".into(), figure), label.len())
        });
        println!("{:16}{}", row.function, cells.collect::<String>());
    }
}

fn report(rows: &[&Row], options: &Options) {
    let all = [FAST, ROUNDED, ARRAYS].concat();
    let ratios: Vec<&Ratio> = all.iter().filter(|ratio| ratio.summary(rows).is_some()).collect();
    if options.times {
        let labels: BTreeSet<&str> =
            rows.iter().flat_map(|row| row.times.keys()).map(|it| &**it).collect();
        let labels = Vec::from_iter(labels);
        print_columns(rows, &labels, |row, at| row.times.get(labels[at]).copied());
    }
    if !options.record {
        let names: Vec<&str> = ratios.iter().map(|ratio| ratio.name).collect();
        print_columns(rows, &names, |row, at| ratios[at].of(row));
    }
    for ratio in ratios {
        let Summary { geometric_mean, worst: (worst, function), count } =
            ratio.summary(rows).expect("the ratios were chosen so");
        println!(
            "{:16} mean {geometric_mean:.2} of {count:3}, worst {worst:.2} {function}",
            ratio.name
        );
    }
}

fn main() {
    let options = Options::parse();
    let open = |path| Library::open(Path::new(".").join(path)).unwrap_or_else(|error| fail(error));
    let ours = options.libraries.iter().map(open).collect::<Vec<_>>();
    let field = Field::new(if ours.is_empty() { Library::both().into() } else { ours });
    for name in &options.names {
        let is_known = Subject::all::<f64>()
            .any(|it| [it.name::<f64>(), it.name::<f32>(), it.name::<f16>()].contains(name));
        if !is_known || field.ours[0].symbol(name).is_none() {
            fail(format!("{} has no function named {name}", field.ours[0].name));
        }
    }
    let earlier = if options.merge { Table::read(SPEED) } else { Ok(Table::default()) };
    let earlier = earlier.unwrap_or_else(|error| fail(error));
    let mut table = Table { setting: setting(), rows: Vec::new() };
    for scenario in options.scenarios() {
        table.rows.extend(time_all::<f32>(&field, &scenario, &options));
        table.rows.extend(time_all::<f64>(&field, &scenario, &options));
        table.rows.extend(time_all::<f16>(&field, &scenario, &options));
        table.keep_least(&earlier);
        println!("\n== {}", scenario.name);
        report(&table.scenario(&scenario.name), &options);
    }
    if options.record {
        table.write(SPEED).unwrap_or_else(|error| fail(error));
    }
}
