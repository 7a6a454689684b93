//! The array names. Each pointer is valid for `n` elements.

use crate::kernels::Evaluation;
use crate::kernels::storage::{self, Narrow};
use crate::lanes::{Arguments, Arity, Buffers, Direction, Float, Results, native};
use core::cell::Cell;

#[inline(always)]
pub unsafe fn map<F: Evaluation, T: Float>(
    n: usize,
    inputs: Arguments<F, *const T>,
    outputs: Results<F, *mut T>,
) {
    // SAFETY: passed on from the caller.
    unsafe { native::array::<F, T>(n, Buffers { inputs, outputs }) }
}

#[inline(always)]
pub unsafe fn map_narrow<F: Evaluation, E: Narrow>(
    n: usize,
    inputs: Arguments<F, *const E>,
    outputs: Results<F, *mut E>,
) {
    // SAFETY: the caller's promise. No slice is made of a null pointer, and no input is written.
    let cells =
        |array: *const E| unsafe { core::slice::from_raw_parts(array.cast::<Cell<E>>(), n) };
    if n > 0 {
        let outputs = F::Out::map(outputs, |output: *mut E| cells(output));
        storage::map::<F, E>(F::In::map(inputs, cells), outputs, Direction::Nearest);
    }
}
