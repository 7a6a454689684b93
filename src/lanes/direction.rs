//! The rounding directions.
//!
//! Lanes always round to nearest. A direction is data, which only a result's last step reads.

/// Which neighbour a number that is not representable becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Direction {
    /// The nearer one, or the even one of two that are equally near.
    Nearest,
    /// The one toward negative infinity.
    Down,
    /// The one toward positive infinity.
    Up,
    /// The one of smaller magnitude.
    TowardZero,
}
