//! The array names. Each pointer is valid for `n` elements.

use crate::cpu;
use crate::kernels::Evaluation;
use crate::kernels::storage::{self, Narrow};
use crate::lanes::{Arguments, Arity, Buffers, Direction, Float, Results, native};
use core::cell::Cell;

/// Runs `map` in round-to-nearest, with the direction that `F` is to follow.
#[inline(always)]
fn in_nearest<F: Evaluation, In, Out>(
    (n, inputs, outputs): (usize, In, Out),
    map: impl Fn(usize, In, Out, Direction) + Copy,
) {
    let careful = move |(n, inputs, outputs, ())| {
        cpu::in_nearest((), |(), callers| map(n, inputs, outputs, F::followed(callers)))
    };
    cpu::enter(
        (n, inputs, outputs, ()),
        #[inline(always)]
        move |call| match cpu::is_to_nearest() {
            true => map(call.0, call.1, call.2, Direction::Nearest),
            // SAFETY: this needs no instruction.
            false => unsafe { cpu::to_careful(call, careful) },
        },
        careful,
    )
}

#[inline(always)]
pub unsafe fn map<F: Evaluation, T: Float>(
    n: usize,
    inputs: Arguments<F, *const T>,
    outputs: Results<F, *mut T>,
) {
    in_nearest::<F, _, _>(
        (n, inputs, outputs),
        #[inline(always)]
        // SAFETY: passed on from the caller.
        |n, inputs, outputs, direction| unsafe {
            if F::FOLLOWS_DIRECTION && direction != Direction::Nearest {
                native::directed_array::<F, T>(n, Buffers { inputs, outputs }, direction)
            } else {
                native::array::<F, T>(n, Buffers { inputs, outputs })
            }
        },
    )
}

#[inline(always)]
pub unsafe fn map_narrow<F: Evaluation, E: Narrow>(
    n: usize,
    inputs: Arguments<F, *const E>,
    outputs: Results<F, *mut E>,
) {
    in_nearest::<F, _, _>(
        (n, inputs, outputs),
        #[inline(always)]
        |n, inputs, outputs, direction| {
            // SAFETY: the caller's promise. No slice is made of a null pointer, and no input is written.
            let cells = |array: *const E| unsafe {
                core::slice::from_raw_parts(array.cast::<Cell<E>>(), n)
            };
            if n > 0 {
                let outputs = F::Out::map(outputs, |output: *mut E| cells(output));
                storage::map::<F, E>(F::In::map(inputs, cells), outputs, direction);
            }
        },
    )
}
