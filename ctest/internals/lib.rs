//! The crate's private modules, compiled once more in the open. Safe code could reach instructions
//! through them that the CPU lacks, so only tests and benchmarks may.
#![no_std]

#[path = "../../src/kernels/mod.rs"]
pub mod kernels;
#[path = "../../src/lanes/mod.rs"]
pub mod lanes;
#[path = "../../src/numeric/mod.rs"]
pub mod numeric;

include!(concat!(env!("OUT_DIR"), "/kernels.rs"));
