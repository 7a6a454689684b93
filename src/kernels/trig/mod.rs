//! The trig family.
