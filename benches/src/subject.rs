//! A function that is timed, of either kind in the catalog.

use rvmath_ctest::catalog::{self, Function, Spread};
use rvmath_ctest::element::Element;

#[derive(Clone, Copy)]
pub enum Subject {
    Kernel(&'static Function),
    ScalarOnly(&'static Function),
}

impl Subject {
    /// Those that exist in the format `T`.
    pub fn all<T: Element>() -> impl Iterator<Item = Self> {
        let scalar_only = catalog::scalar_only().filter(|_| size_of::<T>() > 2);
        catalog::vectorised().map(Self::Kernel).chain(scalar_only.map(Self::ScalarOnly))
    }

    pub fn name<T: Element>(self) -> String {
        match self {
            Self::Kernel(function) => format!("{}{}", function.name, T::SUFFIX),
            Self::ScalarOnly(function) => {
                function.names()[usize::from(size_of::<T>() == 4)].clone()
            }
        }
    }

    pub fn typical(self) -> [Spread; 2] {
        match self {
            Self::Kernel(function) => function.typical,
            Self::ScalarOnly(_) => [Spread::LogUniform(0.1, 1e3), Spread::Uniform(0.5, 10.0)],
        }
    }
}
