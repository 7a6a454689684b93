//! The erf family.
