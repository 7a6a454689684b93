//! The logarithm of a [`RootSum`] in two words.

use super::fast::*;
use crate::kernels::log::estimates::{RELATIVE_ERROR, ln};
use crate::kernels::prelude::*;

impl<L: Lanes> RootSum<L> {
    /// The bound has room for 2^-101, which is 2^-74 of the least result.
    #[inline(always)]
    pub fn estimate(self) -> Estimate<L> {
        Estimate::relative(ln(self.sum).plus(self.correction).value, RELATIVE_ERROR)
    }
}
