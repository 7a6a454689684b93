//! The exact family.
