//! Sweeps every float through the scalar and the vector code of the one-argument functions.

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use rvmath_ctest::catalog::{Function, Signature, Symmetry};
use rvmath_ctest::element::hex;
use rvmath_ctest::interface::{Batch, Entry, Interface};
use rvmath_ctest::library::Library;
use rvmath_ctest::records::record;
use rvmath_ctest::reference::{Reference, references};
use rvmath_ctest::selection::{Selection, fail};
use std::process::ExitCode;

const CHUNK: usize = 4096;
/// librvmath's scalar names run the array names' arithmetic, so only one chunk in this many
/// compares them. librvmath_cr's may have estimates of their own, so every chunk does.
const SCALAR_EVERY: usize = 8;
const SIGN: u32 = 1 << 31;

/// Sweeps every float through the one-argument functions, and prints their worst errors
#[derive(Parser)]
struct Options {
    #[command(flatten)]
    selection: Selection,
    /// Take only every STRIDE-th float
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1 << 16))]
    stride: u32,
    /// The least magnitude to take
    #[arg(long, default_value_t = 0.0)]
    from: f32,
    /// The greatest magnitude to take [default: all, and the NaNs]
    #[arg(long)]
    to: Option<f32>,
    /// Record the worst errors in docs/data
    #[arg(long, conflicts_with_all = ["stride", "from", "to"])]
    record: bool,
}

/// What a sweep found in one library.
#[derive(Clone, Copy, Default)]
struct Findings {
    /// The worst error among results that are not correctly rounded, and its argument.
    worst: (f64, f32),
    /// An argument at which another clause fails, and which.
    broken: Option<(f32, &'static str)>,
}

impl Findings {
    fn merge(self, other: Self) -> Self {
        let worst = if other.worst.0 > self.worst.0 { other.worst } else { self.worst };
        Self { worst, broken: self.broken.or(other.broken) }
    }
}

fn same(a: f32, b: f32) -> bool {
    (a.to_bits() == b.to_bits()) | (a.is_nan() & b.is_nan())
}

/// The error in ULP of a result that is not the correctly rounded one.
fn error(got: f32, rounded: f32, precise: f64) -> f64 {
    if !got.is_finite()
        || !rounded.is_finite()
        || got.is_sign_negative() != rounded.is_sign_negative()
    {
        return f64::INFINITY;
    }
    let binade = f64::from_bits(precise.to_bits() & f64::INFINITY.to_bits());
    let unit = binade.max(f32::MIN_POSITIVE.into()) * f64::from(f32::EPSILON);
    // Where `precise` is a float, the true result may be too: then it has to be met.
    let least = if precise == f64::from(rounded) { 1.0 } else { 0.5 };
    ((f64::from(got) - precise).abs() / unit).max(least)
}

struct Sweep<'a> {
    function: &'a Function,
    references: Vec<Reference>,
    /// Each library's scalar and array name.
    entries: Vec<(&'a Library, [Entry<f32>; 2])>,
}

fn all_same(a: &[f32], b: &[f32]) -> bool {
    a.iter().zip(b).fold(true, |all, (&a, &b)| all & same(a, b))
}

/// One thread's arrays. The first half of the arguments is positive, and the second mirrors it.
struct Chunk {
    batch: Batch<f32>,
    /// For each result: the correctly rounded values, and those of the scalar name.
    rounded: [Vec<f32>; 2],
    scalar: [Vec<f32>; 2],
}

impl Sweep<'_> {
    /// What mirroring the argument multiplies result `index` by.
    fn mirror(&self, index: usize) -> Option<f32> {
        match self.function.symmetry {
            Symmetry::Odd if index == 0 => Some(-1.0),
            Symmetry::Even => Some(1.0),
            _ => None,
        }
    }

    fn prepare(&self, chunk: &mut Chunk, start: u32, stride: u32, last: u32) {
        let (positive, negative) = chunk.batch.arguments[0].split_at_mut(CHUNK);
        for (step, (positive, negative)) in (0..).zip(positive.iter_mut().zip(negative.iter_mut()))
        {
            let bits = (start + step * stride).min(last);
            (*positive, *negative) = (f32::from_bits(bits), f32::from_bits(bits | SIGN));
        }
        for (index, reference) in self.references.iter().enumerate() {
            let (of_positive, of_negative) = chunk.rounded[index].split_at_mut(CHUNK);
            of_positive.iter_mut().zip(&*positive).for_each(|(y, &x)| *y = (reference.single)(x));
            match self.mirror(index) {
                Some(factor) => of_negative
                    .iter_mut()
                    .zip(of_positive)
                    .for_each(|(y, twin)| *y = factor * *twin),
                None => of_negative
                    .iter_mut()
                    .zip(&*negative)
                    .for_each(|(y, &x)| *y = (reference.single)(x)),
            }
        }
    }

    fn check(
        &self,
        chunk: &mut Chunk,
        [scalar, array]: &[Entry<f32>; 2],
        with_scalar: bool,
    ) -> Findings {
        if with_scalar {
            scalar.run(&mut chunk.batch);
            std::mem::swap(&mut chunk.batch.results, &mut chunk.scalar);
        }
        array.run(&mut chunk.batch);
        let (x, mut findings) = (&chunk.batch.arguments[0], Findings::default());
        let (low, high) = (self.function.range.0 as f32, self.function.range.1 as f32);
        for (index, reference) in self.references.iter().enumerate() {
            let (results, rounded) = (&chunk.batch.results[index], &chunk.rounded[index]);
            if with_scalar && !all_same(results, &chunk.scalar[index]) {
                let differing =
                    (0..x.len()).find(|&at| !same(results[at], chunk.scalar[index][at]));
                findings.broken =
                    differing.map(|at| (x[at], "the scalar and the array name differ"));
            }
            if all_same(results, rounded) {
                continue;
            }
            for at in (0..x.len()).filter(|&at| !same(results[at], rounded[at])) {
                let got = results[at];
                let mirrored =
                    self.mirror(index).map(|factor| same(got, factor * results[at ^ CHUNK]));
                if mirrored == Some(false) || got < low || got > high {
                    findings.broken = Some((x[at], "the result breaks the symmetry or the range"));
                } else if mirrored.is_none() || at < CHUNK {
                    let error = error(got, rounded[at], (reference.double)(x[at].into()));
                    findings = findings.merge(Findings { worst: (error, x[at]), broken: None });
                }
            }
        }
        findings
    }

    fn run(&self, options: &Options) -> Vec<Findings> {
        let first = options.from.abs().to_bits();
        let last = options.to.map_or(SIGN - 1, |to| to.abs().to_bits());
        if first > last {
            fail("--from is above --to");
        }
        let span = CHUNK * options.stride as usize;
        let starts: Vec<u32> = (first..=last).step_by(span).collect();
        let style = ProgressStyle::with_template("{prefix:10} {wide_bar} {percent:>3}% {eta}")
            .expect("a valid template");
        let progress = ProgressBar::new(starts.len() as u64)
            .with_style(style)
            .with_prefix(format!("{}f", self.function.name));
        let new_chunk = || {
            let batch = Batch::new(&vec![[0.0; 2]; 2 * CHUNK]);
            Chunk { rounded: batch.results.clone(), scalar: batch.results.clone(), batch }
        };
        let findings =
            starts.into_par_iter().enumerate().map_init(new_chunk, |chunk, (number, start)| {
                progress.inc(1);
                self.prepare(chunk, start, options.stride, last);
                let check = |(library, entries): &(&Library, _)| {
                    self.check(
                        chunk,
                        entries,
                        library.correctly_rounded || number % SCALAR_EVERY == 0,
                    )
                };
                self.entries.iter().map(check).collect::<Vec<Findings>>()
            });
        let merged =
            findings.reduce_with(|a, b| a.into_iter().zip(b).map(|(a, b)| a.merge(b)).collect());
        progress.finish_and_clear();
        merged.expect("the range is not empty")
    }
}

fn main() -> ExitCode {
    let options = Options::parse();
    let libraries: Vec<Library> = options.selection.libraries();
    let mut functions = options.selection.functions::<f32>();
    functions.retain(|function| function.signature() != Signature::Binary);
    if functions.is_empty() {
        fail("name a float function of one argument, such as expf");
    }
    let mut all_hold = true;
    for function in functions {
        let name = format!("{}f", function.name);
        let find = |library, interface| {
            Entry::find(library, function, interface)
                .unwrap_or_else(|| fail(format!("{name} is missing")))
        };
        let entries = libraries.iter().map(|library| {
            (library, [find(library, Interface::Scalar), find(library, Interface::Array)])
        });
        let sweep =
            Sweep { function, references: references(function), entries: entries.collect() };
        assert!(!sweep.references.is_empty(), "no reference for {name}");

        for (library, Findings { worst: (error, x), broken }) in
            libraries.iter().zip(sweep.run(&options))
        {
            let holds = broken.is_none()
                && if library.correctly_rounded { error == 0.0 } else { error < function.bound[1] };
            let summary = match error {
                0.0 => "correctly rounded".into(),
                _ => format!("{error:.4} ULP at {}", hex(x.into())),
            };
            println!(
                "{:16} {name:11} {summary}{}",
                library.name,
                if holds { "" } else { ": FAILS" }
            );
            if let Some((x, clause)) = broken {
                println!("    at {}, {clause}", hex(x.into()));
            }
            if options.record && holds {
                record(library, &name, error.max(0.5), &[x.into()], "exhaustive")
                    .unwrap_or_else(|error| fail(error));
            }
            all_hold &= holds;
        }
    }
    ExitCode::from(u8::from(!all_hold))
}
