//! The roots family.
