//! The exact functions.
