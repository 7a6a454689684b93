//! Checks functions against every clause of the contract, on as many samples as asked.

use clap::Parser;
use half::f16;
use rvmath_ctest::catalog::Signature;
use rvmath_ctest::contract::{Sample, Verdict, check};
use rvmath_ctest::element::{Element, hex};
use rvmath_ctest::library::Library;
use rvmath_ctest::records::record;
use rvmath_ctest::selection::{Selection, fail};
use std::process::ExitCode;

/// Checks functions against every clause of the contract, and prints their worst errors
#[derive(Parser)]
struct Options {
    #[command(flatten)]
    selection: Selection,
    /// Random arguments for each function; half as many again search around the worst
    #[arg(short = 'n', long, default_value_t = 50_000)]
    samples: usize,
    #[arg(short, long, default_value_t = 1)]
    seed: u64,
    /// Record the worst errors in docs/data, except those that `exhaustive` records
    #[arg(long)]
    record: bool,
}

fn verify<T: Element>(options: &Options, libraries: &[Library]) -> bool {
    let mut holds = true;
    for function in options.selection.functions::<T>() {
        let name = format!("{}{}", function.name, T::SUFFIX);
        let sample = Sample::new::<T>(function, options.samples, options.seed);
        let is_binary = function.signature() == Signature::Binary;
        for library in libraries {
            let Verdict { worst, failures } = check::<T>(library, &sample);
            let arguments = &worst.case[..1 + usize::from(is_binary)];
            let shown: Vec<String> = arguments.iter().map(|&x| hex(x)).collect();
            println!(
                "{:16} {name:11} {:.4} ULP at {}",
                library.name,
                worst.error,
                shown.join(", ")
            );
            failures.iter().for_each(|failure| println!("    {failure}"));
            holds &= failures.is_empty();

            let method = match (size_of::<T>(), is_binary) {
                (2, false) => "exhaustive".into(),
                (4, false) => continue,
                _ => format!("sampled: {} arguments", options.samples / 2 * 3),
            };
            if options.record && failures.is_empty() {
                record(library, &name, worst.error, arguments, &method)
                    .unwrap_or_else(|error| fail(error));
            }
        }
    }
    holds
}

fn main() -> ExitCode {
    let options = Options::parse();
    let libraries = options.selection.libraries();
    let holds = verify::<f32>(&options, &libraries)
        & verify::<f64>(&options, &libraries)
        & verify::<f16>(&options, &libraries);
    ExitCode::from(u8::from(!holds))
}
