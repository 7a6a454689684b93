//! Sweeps every float through the one-argument functions: `librvmath` to nearest, and
//! `librvmath_cr` in all four directions.

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use rvmath_ctest::catalog::{Function, Signature};
use rvmath_ctest::element::hex;
use rvmath_ctest::environment::{Direction, with_direction};
use rvmath_ctest::interface::{Batch, Entry, Interface};
use rvmath_ctest::library::Library;
use rvmath_ctest::records::record;
use rvmath_ctest::reference::{Reference, references, same};
use rvmath_ctest::selection::{Selection, fail};
use std::process::ExitCode;

/// Of consecutive magnitudes. Its arrays fit the first-level cache.
const BLOCK: usize = 1024;
const SIGN: u32 = 1 << 31;

/// Sweeps every float through the one-argument functions, and prints their worst errors
#[derive(Parser)]
struct Options {
    #[command(flatten)]
    selection: Selection,
    /// Every block of floats goes through the array name, and every N-th through the scalar name too
    #[arg(long, value_name = "N", default_value_t = 128, value_parser = clap::value_parser!(u32).range(1..))]
    scalar_every: u32,
    /// Take only every STRIDE-th block of 1024 floats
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
    broken: Option<Breach>,
}

/// A call that breaks another clause.
#[derive(Clone, Copy)]
struct Breach {
    clause: &'static str,
    direction: Direction,
    x: f32,
    got: f32,
    wanted: f32,
}

impl Findings {
    fn merge(self, other: Self) -> Self {
        let worst = if other.worst.0 > self.worst.0 { other.worst } else { self.worst };
        Self { worst, broken: self.broken.or(other.broken) }
    }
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

#[inline(always)]
fn first_difference(a: &[f32], b: &[f32]) -> Option<usize> {
    let all_same = a.iter().zip(b).fold(true, |all, (&a, &b)| all & same(a, b));
    if all_same { None } else { a.iter().zip(b).position(|(&a, &b)| !same(a, b)) }
}

/// One thread's arrays. The first half of the arguments is positive, and the second mirrors it.
struct Block {
    batch: Batch<f32>,
    /// The correctly rounded values, for each result and direction.
    rounded: [[Vec<f32>; 4]; 2],
    /// The scalar name's results.
    scalar: [Vec<f32>; 2],
}

struct Sweep<'a> {
    function: &'a Function,
    references: Vec<Reference>,
    /// Each library's scalar and array name.
    entries: Vec<(&'a Library, [Entry<f32>; 2])>,
}

impl Sweep<'_> {
    /// The errors of result `index`, which need not be correctly rounded.
    fn measure(&self, block: &Block, index: usize) -> Findings {
        let (x, results) = (&block.batch.arguments[0], &block.batch.results[index]);
        let (reference, rounded) = (self.references[index], &block.rounded[index][0]);
        let (low, high) = (self.function.range.0 as f32, self.function.range.1 as f32);
        let mut findings = Findings::default();
        for at in (0..x.len()).filter(|&at| !same(results[at], rounded[at])) {
            let (x, got, wanted) = (x[at], results[at], rounded[at]);
            let mirrored = reference.mirror().map(|factor| same(got, factor * results[at ^ BLOCK]));
            if mirrored == Some(false) || got < low || got > high {
                let (clause, direction) = ("breaks the symmetry or the range", Direction::Nearest);
                findings.broken = Some(Breach { clause, direction, x, got, wanted });
            } else if mirrored.is_none() || at < BLOCK {
                let error = error(got, wanted, (reference.double)(x.into()));
                findings = findings.merge(Findings { worst: (error, x), broken: None });
            }
        }
        findings
    }

    /// What each library does with the magnitudes from `start` up to at most `last`.
    #[target_feature(enable = "avx2")]
    fn check(&self, block: &mut Block, start: u32, last: u32, with_scalar: bool) -> Vec<Findings> {
        let (positive, negative) = block.batch.arguments[0].split_at_mut(BLOCK);
        for (step, (positive, negative)) in positive.iter_mut().zip(negative).enumerate() {
            let bits = (start + step as u32).min(last);
            (*positive, *negative) = (f32::from_bits(bits), f32::from_bits(bits | SIGN));
        }
        for (reference, rounded) in self.references.iter().zip(&mut block.rounded) {
            reference.round(&block.batch.arguments[0], rounded);
        }
        let mut all = vec![Findings::default(); self.entries.len()];
        for (findings, (library, [scalar, array])) in all.iter_mut().zip(&self.entries) {
            for &direction in &Direction::ALL[..if library.correctly_rounded { 4 } else { 1 }] {
                if with_scalar {
                    with_direction(direction, || scalar.run(&mut block.batch));
                    std::mem::swap(&mut block.batch.results, &mut block.scalar);
                }
                with_direction(direction, || array.run(&mut block.batch));
                for index in 0..self.references.len() {
                    let (x, results) = (&block.batch.arguments[0], &block.batch.results[index]);
                    let compare = |clause, wanted: &[f32]| {
                        let at = first_difference(results, wanted)?;
                        Some(Breach {
                            clause,
                            direction,
                            x: x[at],
                            got: results[at],
                            wanted: wanted[at],
                        })
                    };
                    match compare("is misrounded", &block.rounded[index][direction as usize]) {
                        Some(_) if !library.correctly_rounded => {
                            *findings = findings.merge(self.measure(block, index))
                        }
                        broken => findings.broken = findings.broken.or(broken),
                    }
                    if with_scalar {
                        findings.broken = findings
                            .broken
                            .or(compare("differs from the scalar name", &block.scalar[index]));
                    }
                }
            }
        }
        all
    }

    fn run(&self, options: &Options) -> Vec<Findings> {
        // Aligned blocks stay within a binade.
        let first = options.from.abs().to_bits() / BLOCK as u32 * BLOCK as u32;
        let last = options.to.map_or(SIGN - 1, |to| to.abs().to_bits());
        if options.from.abs().to_bits() > last {
            fail("--from is above --to");
        }
        let starts: Vec<u32> = (first..=last).step_by(BLOCK * options.stride as usize).collect();
        let style = ProgressStyle::with_template("{prefix:10} {wide_bar} {percent:>3}% {eta}")
            .expect("a valid template");
        let progress = ProgressBar::new(starts.len() as u64)
            .with_style(style)
            .with_prefix(format!("{}f", self.function.name));
        let merge = |a: Vec<Findings>, b: Vec<Findings>| {
            a.into_iter().zip(b).map(|(a, b)| a.merge(b)).collect()
        };
        let tasks = starts.par_chunks(options.scalar_every as usize * 2).map(|starts| {
            let batch = Batch::new(&[[0.0; 2]; 2 * BLOCK]);
            let rounded = [(); 2].map(|()| [(); 4].map(|()| vec![0.0; 2 * BLOCK]));
            let mut block = Block { rounded, scalar: batch.results.clone(), batch };
            let findings = (0..).zip(starts).map(|(number, &start)| {
                // SAFETY: `main` has checked the CPU.
                unsafe { self.check(&mut block, start, last, number % options.scalar_every == 0) }
            });
            progress.inc(starts.len() as u64);
            findings.reduce(merge).expect("a task is not empty")
        });
        let merged = tasks.reduce_with(merge);
        progress.finish_and_clear();
        merged.expect("the range is not empty")
    }
}

fn main() -> ExitCode {
    let options = Options::parse();
    if !is_x86_feature_detected!("avx2") {
        fail("the sweep needs a CPU with AVX2");
    }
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

        for (library, Findings { worst: (error, x), broken }) in
            libraries.iter().zip(sweep.run(&options))
        {
            let holds = broken.is_none() && error < function.bound[1];
            let method = if library.correctly_rounded {
                "exhaustive, in all four directions"
            } else {
                "exhaustive"
            };
            let summary = match error {
                0.0 if broken.is_some() => "breaks a clause".into(),
                0.0 => "correctly rounded".into(),
                _ => format!("{error:.4} ULP at {}", hex(x.into())),
            };
            println!(
                "{:16} {name:11} {summary}{}",
                library.name,
                if holds { "" } else { ": FAILS" }
            );
            if let Some(Breach { clause, direction, x, got, wanted }) = broken {
                let [x, got, wanted] = [x, got, wanted].map(|number| hex(number.into()));
                println!("    {direction:?}, at {x}, the array name {clause}: {got}, not {wanted}");
            }
            if options.record && holds {
                record(library, &name, error.max(0.5), &[x.into()], method)
                    .unwrap_or_else(|error| fail(error));
            }
            all_hold &= holds;
        }
    }
    ExitCode::from(u8::from(!all_hold))
}
