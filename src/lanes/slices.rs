//! The array loops, made safe.

use super::{Arguments, Arity, Buffers, Float, Function, Results, native};
use core::cell::Cell;

/// Where one argument comes from.
#[derive(Clone, Copy)]
pub enum Source<'a, T> {
    #[cfg_attr(feature = "capi", allow(dead_code, reason = "C has no slices"))]
    Slice(&'a [T]),
    /// Perhaps an output too.
    Shared(&'a [Cell<T>]),
}

/// Lets a slice be both a source and an output.
#[inline(always)]
pub fn shared<T>(slice: &mut [T]) -> &[Cell<T>] {
    Cell::from_mut(slice).as_slice_of_cells()
}

/// The length and the pointers. Cells may be written however they overlap.
#[inline(always)]
#[track_caller]
fn buffers<F: Function, T: Float>(
    inputs: Arguments<F, Source<'_, T>>,
    outputs: Results<F, &[Cell<T>]>,
) -> (usize, Buffers<F, T>) {
    let n = F::Out::get::<&[Cell<T>]>(outputs, 0).len();
    let parts = |source| match source {
        Source::Slice(slice) => (slice.as_ptr(), slice.len()),
        Source::Shared(cells) => (cells.as_ptr().cast::<T>(), cells.len()),
    };
    let [first, last] = [0, F::In::COUNT - 1].map(|index| parts(F::In::get(inputs, index)).1);
    for length in [first, last, F::Out::get::<&[Cell<T>]>(outputs, F::Out::COUNT - 1).len()] {
        assert!(length == n, "the slices differ in length: {length} and {n}");
    }
    let inputs = F::In::map(inputs, |source| parts(source).0);
    let outputs = F::Out::map(outputs, |cells| parts(Source::Shared(cells)).0.cast_mut());
    (n, Buffers { inputs, outputs })
}

/// `F` on each element. It panics if the slices differ in length.
#[inline(always)]
#[track_caller]
pub fn map<F: Function, T: Float>(
    inputs: Arguments<F, Source<'_, T>>,
    outputs: Results<F, &[Cell<T>]>,
) {
    let (n, buffers) = buffers(inputs, outputs);
    // SAFETY: every array has `n` elements.
    unsafe { native::array::<F, T>(n, buffers) }
}

/// [`map`] in any direction.
#[cfg(not(feature = "capi"))]
#[inline(always)]
#[track_caller]
pub fn map_directed<F: Function, T: Float>(
    inputs: Arguments<F, Source<'_, T>>,
    outputs: Results<F, &[Cell<T>]>,
    direction: super::Direction,
) {
    let (n, buffers) = buffers(inputs, outputs);
    // SAFETY: every array has `n` elements.
    unsafe { native::directed_array::<F, T>(n, buffers, direction) }
}
