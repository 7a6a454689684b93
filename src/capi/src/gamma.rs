//! `signgam` and `lgamma_r`.
