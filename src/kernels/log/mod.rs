//! The log family.
