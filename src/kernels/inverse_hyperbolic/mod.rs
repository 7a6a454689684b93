//! The inverse_hyperbolic family.
