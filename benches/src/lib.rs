//! What the criterion benchmarks, `compare` and the performance page share.

pub mod arrays;
pub mod contenders;
pub mod distribution;
mod loops;
pub mod plain;
pub mod ratios;
pub mod subject;
pub mod table;

/// These many values fit the L2 cache, and are more than a branch predictor memorises.
pub const LENGTH: usize = 16384;
/// Lengths at which an array call's overhead shows.
pub const SHORT_LENGTHS: [usize; 6] = [1, 3, 7, 16, 31, 100];
