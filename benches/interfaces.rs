//! Criterion benchmarks, named FUNCTION/SCENARIO/LIBRARY/FORM, such as `expf/typical/rvmath/256`.

use clap::ValueEnum;
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use half::f16;
use rvmath_bench::arrays::{Arrays, values_in_pass};
use rvmath_bench::contenders::{Field, Timed};
use rvmath_bench::distribution::Distribution;
use rvmath_bench::subject::Subject;
use rvmath_bench::{LENGTH, SHORT_LENGTHS};
use rvmath_ctest::library::Library;
use std::time::Duration;

/// Beyond the last-level cache.
const LONG_LENGTH: usize = 1 << 24;

fn format<T: Timed>(criterion: &mut Criterion, field: &Field) {
    let distributions = Distribution::value_variants().iter().map(|&it| (it.name(), it, LENGTH));
    let lengths = SHORT_LENGTHS.into_iter().chain([LONG_LENGTH]);
    let scenarios =
        distributions.chain(lengths.map(|it| (it.to_string(), Distribution::Typical, it)));
    for subject in Subject::all::<T>() {
        for (scenario, distribution, length) in scenarios.clone() {
            let Some(cases) = distribution.cases::<T>(subject, &field.ours[0]) else { continue };
            let mut group =
                criterion.benchmark_group(format!("{}/{scenario}", subject.name::<T>()));
            group.throughput(Throughput::Elements(values_in_pass(length) as u64));
            // Filled only if the filter on the command line leaves a benchmark here.
            let mut arrays = None;
            for contender in field.contenders::<T>(subject, length) {
                group.bench_function(&contender.label, |bencher| {
                    let arrays = arrays.get_or_insert_with(|| Arrays::new(&cases, length, true));
                    bencher.iter(|| (contender.pass)(arrays))
                });
            }
        }
    }
}

fn interfaces(criterion: &mut Criterion) {
    let field = Field::new(Library::both().into());
    format::<f32>(criterion, &field);
    format::<f64>(criterion, &field);
    format::<f16>(criterion, &field);
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(400));
    targets = interfaces
}
criterion_main!(benches);
