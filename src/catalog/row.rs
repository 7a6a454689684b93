//! What the catalog records about a function.

use super::types::{Format, Type, Values, X, X_Y};

/// Who defines a name, which decides whether a program may have one of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    C99,
    C23,
    /// A GNU or POSIX extension.
    Extension,
}

/// Which names a function has beside its scalar ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interfaces {
    Scalar,
    /// Those that Clang calls with `-fveclib=AMDLIBM`.
    Amd,
    /// Those that Clang calls on AArch64 with `-fveclib=SLEEF`. Without a kernel, the scalar code
    /// serves each lane.
    Sleef,
    /// Array, vector ABI and Rust names, and AMD's if libmvec has the function.
    All,
}

/// What the tests compare a function with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oracle {
    /// MPFR's and CORE-MATH's function of the same name.
    Namesake,
    /// Their functions of these C names, one for each result.
    Named(&'static [&'static str]),
    /// The result is exact, so glibc has it too.
    Glibc,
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

#[derive(Clone, Copy, Debug)]
pub struct Function {
    /// The `double` name.
    pub name: &'static str,
    /// What it computes, in terms of its parameters.
    pub summary: &'static str,
    pub parameters: Values,
    pub returns: Option<Type>,
    /// The results that go through pointers, which follow the parameters.
    pub stores: Values,
    pub formats: &'static [Format],
    pub interfaces: Interfaces,
    pub standard: Standard,
    /// The minor versions under which glibc has the `double` and the `float` name. 2 stands for an
    /// architecture's first. Of a C99 name, which callers need not ask glibc for, only that counts.
    pub glibc: [&'static [u32]; 2],
    /// Whether glibc's libmvec has it.
    pub in_libmvec: bool,

    /// A type below `kernels`.
    pub kernel: Option<&'static str>,
    /// What the scalar names return, if not the kernel's result: an expression in the C layer.
    pub body: Option<&'static str>,
    /// A type in `capi::customs`: what the scalar names do beside evaluating the kernel.
    pub custom: &'static str,

    pub oracle: Oracle,
    /// In `librvmath`, the `double` and the `float` function err by less than this many ULP.
    pub bound: [f64; 2],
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
}

/// Defines methods that return the row with one field changed.
macro_rules! setters {
    ($($(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) => $field:ident: $value:expr;)*) => {$(
        $(#[$doc])*
        pub const fn $name(self, $($argument: $type),*) -> Self {
            Self { $field: $value, ..self }
        }
    )*};
}

impl Function {
    /// A function of one real argument from C99, with every interface.
    pub const fn new(name: &'static str, kernel: &'static str, summary: &'static str) -> Self {
        Self {
            name,
            summary,
            parameters: X,
            returns: Some(Type::Real),
            stores: &[],
            formats: &[Format::Double, Format::Float, Format::Half],
            interfaces: Interfaces::All,
            standard: Standard::C99,
            glibc: [&[2]; 2],
            in_libmvec: false,
            kernel: Some(kernel),
            body: None,
            custom: "Usual",
            oracle: Oracle::Namesake,
            bound: [1.0; 2],
            symmetry: Symmetry::None,
            typical: [Spread::Uniform(-10.0, 10.0); 2],
            range: (f64::NEG_INFINITY, f64::INFINITY),
            step: 0.0,
            thresholds: &[],
        }
    }

    /// A function with only `double` and `float` scalar names, which return `body`.
    pub const fn with_body(name: &'static str, body: &'static str, summary: &'static str) -> Self {
        Self { kernel: None, body: Some(body), ..Self::new(name, "", summary).scalar_only() }
    }

    pub const fn scalar_only(self) -> Self {
        Self { formats: &[Format::Double, Format::Float], interfaces: Interfaces::Scalar, ..self }
    }

    pub const fn c23(self, glibc: &'static [u32]) -> Self {
        Self { standard: Standard::C23, glibc: [glibc; 2], ..self }
    }

    pub const fn typical(self, first: Spread) -> Self {
        Self { typical: [first, self.typical[1]], ..self }
    }

    /// Takes `x` and `y`, the second typically from `second`.
    pub const fn binary(self, second: Spread) -> Self {
        Self { parameters: X_Y, typical: [self.typical[0], second], ..self }
    }

    setters! {
        takes(parameters: Values) => parameters: parameters;
        returns(result: Option<Type>) => returns: result;
        stores(results: Values) => stores: results;
        interfaces(interfaces: Interfaces) => interfaces: interfaces;
        extension() => standard: Standard::Extension;
        glibc(double: &'static [u32], float: &'static [u32]) => glibc: [double, float];
        libmvec() => in_libmvec: true;
        kernel(path: &'static str) => kernel: Some(path);
        custom(name: &'static str) => custom: name;
        oracle(oracle: Oracle) => oracle: oracle;
        bound(double: f64, float: f64) => bound: [double, float];
        odd() => symmetry: Symmetry::Odd;
        even() => symmetry: Symmetry::Even;
        range(low: f64, high: f64) => range: (low, high);
        step(step: f64) => step: step;
        thresholds(thresholds: &'static [f64]) => thresholds: thresholds;
    }
}
