//! Array names take any length and alignment, work in place and touch nothing else.

use super::subject::Subject;
use crate::catalog::Signature;
use crate::element::{Element, same};
use crate::inputs::{Case, typical};
use crate::interface::Interface;
use fastrand::Rng;
use std::{ptr, slice};

const PAGE: usize = 4096;
const SIZE: usize = 4 * PAGE;

/// Memory between two pages that fault when touched.
struct Guarded(*mut u8);

impl Guarded {
    fn new() -> Self {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: a fresh mapping, of which the middle becomes accessible.
        unsafe {
            let start = libc::mmap(ptr::null_mut(), SIZE + 2 * PAGE, libc::PROT_NONE, flags, -1, 0);
            assert_ne!(start, libc::MAP_FAILED);
            assert_eq!(
                libc::mprotect(start.add(PAGE), SIZE, libc::PROT_READ | libc::PROT_WRITE),
                0
            );
            Self(start.add(PAGE).cast())
        }
    }

    fn elements<T: Element>(&mut self) -> &mut [T] {
        // SAFETY: the mapping is `SIZE` bytes long, and any bits are a valid `T`.
        unsafe { slice::from_raw_parts_mut(self.0.cast(), SIZE / size_of::<T>()) }
    }
}

impl Drop for Guarded {
    fn drop(&mut self) {
        // SAFETY: undoes `new`.
        unsafe { libc::munmap(self.0.sub(PAGE).cast(), SIZE + 2 * PAGE) };
    }
}

pub fn check<T: Element>(subject: &Subject<T>) -> Vec<String> {
    let Some(entry) = subject.entries.iter().find(|entry| entry.interface == Interface::Array)
    else {
        return Vec::new();
    };
    // SAFETY: with no elements the pointers may be null.
    unsafe { entry.run_raw(0, [ptr::null(); 2], [ptr::null_mut(); 2]) };

    let sample = subject.sample;
    let result_count = if sample.function.signature() == Signature::TwoResults { 2 } else { 1 };
    let (mut rng, mut failures) = (Rng::with_seed(sample.seed), Vec::new());
    let mut memory = [(); 4].map(|()| Guarded::new());
    let (capacity, filler) = (SIZE / size_of::<T>(), T::from_f64(-123.0));
    for n in (1..=140).chain(1020..1060) {
        let draw = |_| match rng.u32(0..40) {
            0 => sample.cases[rng.usize(..sample.cases.len())],
            _ => typical::<T>(sample.function, &mut rng),
        };
        let cases: Vec<Case> = (0..n).map(draw).collect();
        let expected = subject.run_scalar(&cases);
        // Which buffers take the results; the first two hold the arguments.
        for (start, outputs) in
            [(0, [2, 3]), (capacity - n, [2, 3]), (n % 17, [0, 3]), (capacity - n, [1, 0])]
        {
            let mut buffers = memory.each_mut().map(|guarded| guarded.elements::<T>());
            buffers.iter_mut().for_each(|buffer| buffer.fill(filler));
            for (buffer, arguments) in buffers.iter_mut().zip(&expected.arguments) {
                buffer[start..][..n].copy_from_slice(&arguments[..n]);
            }
            let mut wanted = buffers.each_ref().map(|buffer| buffer.to_vec());
            for (&output, results) in outputs.iter().zip(&expected.results).take(result_count) {
                wanted[output][start..][..n].copy_from_slice(&results[..n]);
            }
            let pointers = buffers.each_mut().map(|buffer| buffer[start..].as_mut_ptr());
            // SAFETY: each buffer has `n` elements from `start` on.
            unsafe {
                entry.run_raw(n, [pointers[0], pointers[1]], outputs.map(|output| pointers[output]))
            };
            let agree = |(a, b): (&T, &T)| a.to_raw() == b.to_raw() || same(a.to_f64(), b.to_f64());
            if !buffers
                .iter()
                .zip(&wanted)
                .all(|(buffer, wanted)| buffer.iter().zip(wanted).all(agree))
            {
                failures.push(format!(
                    "{}: {n} elements at {start}, into buffers {outputs:?}",
                    entry.symbol
                ));
            }
        }
    }
    failures
}
