//! The memory that every contender works on.

use crate::LENGTH;
use rvmath_ctest::element::Element;
use rvmath_ctest::inputs::Case;

const PAGE: usize = 4096;
/// Each array starts this many bytes further into a page, so that no load seems to the CPU to
/// depend on a recent store.
const STAGGER: usize = 1088;

/// Two inputs and two outputs, each aligned to a cache line, with one element to spare.
pub struct Arrays<T> {
    columns: [Vec<T>; 4],
    starts: [usize; 4],
    /// The length of one call.
    length: usize,
}

/// The arrays of one call.
pub type Call<'a, T> = ([&'a [T]; 2], [&'a mut [T]; 2]);

/// How many values one pass computes with calls of `length` elements.
pub fn values_in_pass(length: usize) -> usize {
    length * (LENGTH / length).max(1)
}

impl<T: Element> Arrays<T> {
    /// For calls of `length` elements. The second input is filled only if it is used.
    pub fn new(cases: &[Case], length: usize, is_binary: bool) -> Self {
        let size = length.max(LENGTH) + 1;
        let mut columns = [(); 4].map(|()| vec![T::default(); size + 2 * PAGE / size_of::<T>()]);
        let starts = [0, 2, 1, 3].map(|place| place * STAGGER / size_of::<T>());
        let starts = std::array::from_fn(|at| columns[at].as_ptr().align_offset(PAGE) + starts[at]);
        for index in 0..=usize::from(is_binary) {
            let column = columns[index][starts[index]..][..size].iter_mut();
            column.zip(cases.iter().cycle()).for_each(|(x, case)| *x = T::from_f64(case[index]));
        }
        Self { columns, starts, length }
    }

    /// Calls `run` on consecutive stretches, all moved by `shift` elements, which is 0 or 1.
    #[inline(always)]
    pub fn pass(&mut self, shift: usize, mut run: impl FnMut(Call<T>)) {
        let (length, values) = (self.length, values_in_pass(self.length));
        let mut starts = self.starts.into_iter();
        let [x, y, first, second] = self.columns.each_mut().map(|column| {
            column[starts.next().expect("one for each") + shift..][..values]
                .chunks_exact_mut(length)
        });
        for (((x, y), first), second) in x.zip(y).zip(first).zip(second) {
            run(([x, y], [first, second]));
        }
    }
}
