//! The pow family.
