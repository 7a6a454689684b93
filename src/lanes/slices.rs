//! The array loops, made safe.

use super::{Arguments, Arity, Buffers, Float, Function, Results, native};
use core::cell::Cell;

/// Where one argument comes from.
#[derive(Clone, Copy)]
pub enum Source<'a, T> {
    Slice(&'a [T]),
    /// The first output, which the results then replace.
    InPlace,
}

/// Lets an output be copied, as `Arity` requires.
#[derive(Clone, Copy)]
pub struct Output<'a, T>(&'a [Cell<T>]);

impl<'a, T> Output<'a, T> {
    #[inline(always)]
    pub fn new(slice: &'a mut [T]) -> Self {
        Self(Cell::from_mut(slice).as_slice_of_cells())
    }

    #[inline(always)]
    fn pointer(self) -> *mut T {
        self.0.as_ptr().cast::<T>().cast_mut()
    }
}

#[inline(always)]
#[track_caller]
fn check_length(length: usize, expected: usize) {
    assert!(length == expected, "the slices differ in length: {length} and {expected}");
}

/// `F` on each element.
///
/// # Panics
/// If the slices differ in length.
#[inline(always)]
#[track_caller]
pub fn map<F: Function, T: Float>(
    inputs: Arguments<F, Source<'_, T>>,
    outputs: Results<F, Output<'_, T>>,
) {
    let first = F::Out::get::<Output<T>>(outputs, 0);
    let n = first.0.len();
    for index in 0..F::In::COUNT {
        if let Source::Slice(slice) = F::In::get::<Source<T>>(inputs, index) {
            check_length(slice.len(), n);
        }
    }
    check_length(F::Out::get::<Output<T>>(outputs, F::Out::COUNT - 1).0.len(), n);
    let inputs = F::In::map(inputs, |source: Source<T>| match source {
        Source::Slice(slice) => slice.as_ptr(),
        Source::InPlace => first.pointer().cast_const(),
    });
    let outputs = F::Out::map(outputs, Output::<T>::pointer);
    // SAFETY: every array has `n` elements. An output comes from an exclusive borrow, so it is
    // exactly another of the arrays or overlaps none, and its cells may be written.
    unsafe { native::array::<F, T>(n, Buffers { inputs, outputs }) }
}
