//! The comparisons that are reported. Above 1, the first contender is faster.

use crate::table::Row;

#[derive(Clone, Copy)]
pub struct Ratio {
    pub name: &'static str,
    /// What is compared, for a reader.
    pub meaning: &'static str,
    pub own: &'static str,
    /// The fastest of these is the rival.
    pub rivals: &'static [&'static str],
}

const fn ratio(
    name: &'static str,
    own: &'static str,
    rivals: &'static [&'static str],
    meaning: &'static str,
) -> Ratio {
    Ratio { name, meaning, own, rivals }
}

pub const ONE_ULP: &[&str] = &["svml/256", "sleef/256"];

#[rustfmt::skip]
pub const FAST: &[Ratio] = &[
    ratio("call/1ulp", "rvmath/256", ONE_ULP, "256-bit call against the faster of SVML HA and SLEEF"),
    ratio("array/1ulp", "rvmath/array", ONE_ULP, "Array call against the same"),
    ratio("512/1ulp", "rvmath/512", &["svml/512", "sleef/512"], "512-bit call against the same at 512 bits"),
    ratio("call/libmvec", "rvmath/256", &["libmvec/256"], "256-bit call against libmvec, which allows 4 ULP"),
    ratio("128/libmvec", "rvmath/128", &["libmvec/128"], "128-bit call against libmvec's"),
    ratio("scalar/glibc", "rvmath/scalar", &["glibc/scalar"], "Scalar throughput against glibc"),
    ratio("latency/glibc", "rvmath/latency", &["glibc/latency"], "Scalar latency against glibc"),
];

#[rustfmt::skip]
pub const ROUNDED: &[Ratio] = &[
    ratio("cr-call/svml", "rvmath_cr/256", &["svml_cr/256"], "256-bit call against SVML's correctly rounded functions"),
    ratio("cr-array/svml", "rvmath_cr/array", &["svml_cr/256"], "Array call against the same"),
    ratio("cr-call/glibc", "rvmath_cr/256", &["glibc/scalar"], "256-bit call against scalar glibc"),
    ratio("cr-scalar/glibc", "rvmath_cr/scalar", &["glibc/scalar"], "Scalar throughput against glibc"),
    ratio("cr-latency/glibc", "rvmath_cr/latency", &["glibc/latency"], "Scalar latency against glibc"),
];

#[rustfmt::skip]
pub const ARRAYS: &[Ratio] = &[
    ratio("unaligned/array", "rvmath/unaligned", &["rvmath/array"], "Arrays one element past a cache line against aligned ones"),
    ratio("slice/array", "rvmath/slice", &["rvmath/array"], "Rust slice function against the C array call"),
    ratio("array/loop", "rvmath/array", &["rvmath/loop"], "Array call against the vector and scalar calls that it replaces"),
    ratio("array/memcpy", "rvmath/array", &["glibc/memcpy"], "Array call against `memcpy` on the same buffers"),
    ratio("cr-slice/array", "rvmath_cr/slice", &["rvmath_cr/array"], "`slice/array` for `librvmath_cr`"),
    ratio("cr-array/loop", "rvmath_cr/array", &["rvmath_cr/loop"], "`array/loop` for `librvmath_cr`"),
];

pub struct Summary<'a> {
    pub geometric_mean: f64,
    pub worst: (f64, &'a str),
    pub count: usize,
}

/// The least time of any of `labels`.
pub fn fastest(row: &Row, labels: &[&str]) -> Option<f64> {
    labels.iter().filter_map(|&label| row.times.get(label).copied()).reduce(f64::min)
}

impl Ratio {
    pub fn of(&self, row: &Row) -> Option<f64> {
        Some(fastest(row, self.rivals)? / row.times.get(self.own)?)
    }

    /// The ratio for each row that has it, the worst first.
    pub fn ranking<'a>(&self, rows: &[&'a Row]) -> Vec<(f64, &'a str)> {
        let each = rows.iter().filter_map(|row| Some((self.of(row)?, row.function.as_str())));
        let mut ranking: Vec<_> = each.collect();
        ranking.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranking
    }

    pub fn summary<'a>(&self, rows: &[&'a Row]) -> Option<Summary<'a>> {
        let ranking = self.ranking(rows);
        let (worst, count) = (*ranking.first()?, ranking.len());
        let logarithms: f64 = ranking.iter().map(|(ratio, _)| ratio.ln()).sum();
        Some(Summary { geometric_mean: (logarithms / count as f64).exp(), worst, count })
    }
}
