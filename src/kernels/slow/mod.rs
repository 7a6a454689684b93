//! The slow family.
