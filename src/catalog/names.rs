//! What follows from a row: its names, and the Rust types that evaluate it.

use super::{Format, Function, Oracle, Type};
use std::borrow::Borrow;

/// The shapes of the functions that have every interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signature {
    /// `T f(T x)`
    Unary,
    /// `T f(T x, T y)`
    Binary,
    /// `void f(T x, T *first, T *second)`
    TwoResults,
}

/// One expression alone, or several as a tuple.
pub fn grouped(parts: &[impl Borrow<str>]) -> String {
    if let [only] = parts { only.borrow().into() } else { format!("({})", parts.join(", ")) }
}

impl Function {
    /// The suffix goes before an ending of `_r`.
    pub fn name_in(&self, format: Format) -> String {
        let (stem, ending) = self.name.strip_suffix("_r").map_or((self.name, ""), |it| (it, "_r"));
        format!("{stem}{}{ending}", format.suffix())
    }

    pub fn scalar_names(&self) -> impl Iterator<Item = (String, Format)> {
        self.formats.iter().map(|&format| (self.name_in(format), format))
    }

    /// The `double` and the `float` name.
    pub fn names(&self) -> [String; 2] {
        [Format::Double, Format::Float].map(|format| self.name_in(format))
    }

    /// Empty where glibc lacks the name.
    pub fn glibc_versions(&self, format: Format) -> &'static [u32] {
        self.glibc.get(format as usize).copied().unwrap_or_default()
    }

    /// The C name of each result's oracle.
    pub fn oracles(&self) -> Vec<&'static str> {
        match self.oracle {
            Oracle::Named(names) => names.into(),
            Oracle::Namesake | Oracle::Glibc => vec![self.name],
        }
    }

    pub fn sets_signgam(&self) -> bool {
        self.custom == "SetsSigngam"
    }

    /// For a function with every interface.
    pub fn signature(&self) -> Signature {
        match (self.parameters.len(), self.stores.len()) {
            (1, 0) => Signature::Unary,
            (_, 0) => Signature::Binary,
            _ => Signature::TwoResults,
        }
    }

    pub fn inputs(&self) -> Vec<&'static str> {
        self.parameters.iter().map(|it| it.0).collect()
    }

    /// The names of the arrays that take the results.
    pub fn outputs(&self) -> Vec<&'static str> {
        self.returns.map(|_| "out").into_iter().chain(self.stores.iter().map(|it| it.0)).collect()
    }

    /// The parameters as the C layer's `Call`, with a `conversion` after each argument.
    pub fn call(&self, conversion: &str) -> String {
        let argument =
            |at: usize| self.parameters.get(at).map(|it| format!("{}{conversion}", it.0));
        let place = |at: usize| self.stores.get(at).map(|it| it.0.into());
        grouped(&[argument(0), argument(1), place(0), place(1)].map(|it| it.unwrap_or("()".into())))
    }

    /// What the kernel takes and returns, as types.
    pub fn arities(&self) -> String {
        let count = |count: usize| ["One", "Two"][count - 1];
        let arguments = match self.parameters {
            [_, (_, Type::LongLong)] => "WithCount",
            parameters => count(parameters.len()),
        };
        format!("{arguments}, {}", count(self.outputs().len()))
    }

    /// What the vector names evaluate. The kernel of an exact function serves both libraries.
    pub fn vector_evaluation(&self) -> String {
        self.evaluation(if self.oracle == Oracle::Glibc { "kernels::Fast" } else { "Library" })
    }

    /// The kernel under `driver`, where `kernels` and the arities are in scope.
    pub fn evaluation(&self, driver: &str) -> String {
        let kernel = self.kernel.unwrap_or_else(|| panic!("{} has no kernel", self.name));
        format!("{driver}<kernels::{kernel}, {}>", self.arities())
    }
}
