//! What the catalog records about a function.

/// The C prototype's shape, in terms of the format `T`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signature {
    /// `T f(T x)`
    Unary,
    /// `T f(T x, T y)`
    Binary,
    /// `void f(T x, T *first, T *second)`
    TwoResults,
}

/// Who defines a name, which decides whether an older `<math.h>` declares it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    C99,
    C23,
    /// A GNU or POSIX extension.
    Extension,
}

/// In the first argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    Odd,
    Even,
}

/// Where typical arguments lie.
#[derive(Clone, Copy, Debug)]
pub enum Spread {
    Uniform(f64, f64),
    LogUniform(f64, f64),
}

/// A function with a kernel: it has scalar, vector, array and half-precision names.
#[derive(Clone, Copy, Debug)]
pub struct Function {
    /// The `double` name.
    pub name: &'static str,
    /// A path below `kernels`.
    pub kernel: &'static str,
    /// What it computes, in terms of `x` and `y`.
    pub summary: &'static str,
    pub signature: Signature,
    pub standard: Standard,
    /// Whether glibc's libmvec has it.
    pub in_libmvec: bool,
    pub symmetry: Symmetry,
    /// For each argument.
    pub typical: [Spread; 2],
    /// No result lies outside these bounds, once they are rounded to its format.
    pub range: (f64, f64),
    /// The argument reduction changes branch at multiples of half this step, if it is not zero.
    pub step: f64,
    /// Other first arguments at which the method changes, or the result is extreme. Tests look
    /// closely around each, with both signs.
    pub thresholds: &'static [f64],
    /// The `float` function errs by less than this many ULP.
    pub single_bound: f64,
    /// A function in the C layer that the scalar name first calls with its argument.
    pub side_effect: Option<&'static str>,
}

impl Function {
    pub const fn new(name: &'static str, kernel: &'static str, summary: &'static str) -> Self {
        Self {
            name,
            kernel,
            summary,
            signature: Signature::Unary,
            standard: Standard::C99,
            in_libmvec: false,
            symmetry: Symmetry::None,
            typical: [Spread::Uniform(-10.0, 10.0); 2],
            range: (f64::NEG_INFINITY, f64::INFINITY),
            step: 0.0,
            thresholds: &[],
            single_bound: 1.0,
            side_effect: None,
        }
    }

    /// Takes a second argument, typically from `second`.
    pub const fn binary(self, second: Spread) -> Self {
        Self { signature: Signature::Binary, typical: [self.typical[0], second], ..self }
    }

    pub const fn two_results(self) -> Self {
        Self { signature: Signature::TwoResults, ..self }
    }

    pub const fn standard(self, standard: Standard) -> Self {
        Self { standard, ..self }
    }

    pub const fn libmvec(self) -> Self {
        Self { in_libmvec: true, ..self }
    }

    pub const fn odd(self) -> Self {
        Self { symmetry: Symmetry::Odd, ..self }
    }

    pub const fn even(self) -> Self {
        Self { symmetry: Symmetry::Even, ..self }
    }

    pub const fn typical(self, first: Spread) -> Self {
        Self { typical: [first, self.typical[1]], ..self }
    }

    pub const fn range(self, low: f64, high: f64) -> Self {
        Self { range: (low, high), ..self }
    }

    pub const fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    pub const fn thresholds(self, thresholds: &'static [f64]) -> Self {
        Self { thresholds, ..self }
    }

    pub const fn single_bound(self, single_bound: f64) -> Self {
        Self { single_bound, ..self }
    }

    pub const fn side_effect(self, path: &'static str) -> Self {
        Self { side_effect: Some(path), ..self }
    }
}

/// A function that has only scalar names, and a body of its own in the C layer.
#[derive(Clone, Copy, Debug)]
pub struct ScalarFunction {
    /// The `double` and the `float` name.
    pub names: [&'static str; 2],
    /// Rust names and types, with `T` for the format, such as `("n", "c_longlong")`.
    pub parameters: &'static [(&'static str, &'static str)],
    pub result: &'static str,
    /// A path in the C layer, generic over `T`.
    pub body: &'static str,
    pub summary: &'static str,
    pub standard: Standard,
}

impl ScalarFunction {
    /// For a body that is one instruction: what stands in for it on older x86-64 CPUs.
    pub fn stand_in(&self) -> Option<String> {
        self.body
            .strip_prefix("exact::instruction::")
            .map(|name| format!("exact::emulated::{name}"))
    }
}
