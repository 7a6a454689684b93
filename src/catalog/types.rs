//! The types of a C name's parameters and results.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Double,
    Float,
    Half,
}

impl Format {
    /// What C appends to the `double` name.
    pub const fn suffix(self) -> &'static str {
        ["", "f", "f16"][self as usize]
    }

    pub const fn c_type(self) -> &'static str {
        ["double", "float", "rvmath_half"][self as usize]
    }

    pub const fn rust_type(self) -> &'static str {
        ["f64", "f32", "Half"][self as usize]
    }

    pub const fn bytes(self) -> usize {
        [8, 4, 2][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// A number of the name's format.
    Real,
    /// Two of them.
    Complex,
    Int,
    Long,
    LongLong,
    /// A C string.
    Text,
}

impl Type {
    /// In Rust, where `real` is the type of a number.
    pub fn spelled(self, real: &str) -> String {
        match self {
            Self::Real => real.into(),
            Self::Complex => format!("Complex<{real}>"),
            Self::Int => "c_int".into(),
            Self::Long => "c_long".into(),
            Self::LongLong => "c_longlong".into(),
            Self::Text => "*const c_char".into(),
        }
    }
}

/// Names and types.
pub type Values = &'static [(&'static str, Type)];

pub const X: Values = &[("x", Type::Real)];
pub const X_Y: Values = &[("x", Type::Real), ("y", Type::Real)];
