//! The inverse_trig family.
