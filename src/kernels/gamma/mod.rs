//! The gamma family.
