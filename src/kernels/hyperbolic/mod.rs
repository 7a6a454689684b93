//! The hyperbolic family.
