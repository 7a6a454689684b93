//! Very long arrays.

use rvmath_ctest::catalog;
use rvmath_ctest::interface::{Entry, Interface};
use rvmath_ctest::library::Library;
use std::os::fd::AsRawFd;
use std::{ptr, slice};

/// One piece of memory of this size is mapped again and again, so the test needs no 16 GiB.
const PIECE: usize = 4 << 20;
const TAIL: usize = 1003;
const LENGTH: usize = (1 << 32) + TAIL;

/// `LENGTH` zeros, of which only the last `TAIL` have memory of their own.
fn repeating_array() -> &'static mut [f32] {
    let (file, access) = (tempfile::tempfile().unwrap(), libc::PROT_READ | libc::PROT_WRITE);
    file.set_len(PIECE as u64).unwrap();
    let private = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
    // SAFETY: each fixed mapping replaces a part of the first one.
    unsafe {
        let start = libc::mmap(ptr::null_mut(), 4 * LENGTH, access, private, -1, 0);
        assert_ne!(start, libc::MAP_FAILED);
        for offset in (0..4 << 32).step_by(PIECE) {
            let flags = libc::MAP_SHARED | libc::MAP_FIXED | libc::MAP_POPULATE;
            assert_ne!(
                libc::mmap(start.add(offset), PIECE, access, flags, file.as_raw_fd(), 0),
                libc::MAP_FAILED
            );
        }
        slice::from_raw_parts_mut(start.cast(), LENGTH)
    }
}

/// Runs `tanhf` in place, and returns what its scalar name makes of `probe`.
fn tanh_in_place(values: &mut [f32], probe: f32) -> f32 {
    let [library, _] = Library::both();
    let tanh = catalog::vectorised().find(|function| function.name == "tanh").unwrap();
    let mut expected = [probe];
    for (interface, values) in [(Interface::Array, values), (Interface::Scalar, &mut expected[..])]
    {
        let (entry, start) =
            (Entry::<f32>::find(&library, tanh, interface).unwrap(), values.as_mut_ptr());
        // SAFETY: `start` points to that many elements.
        unsafe { entry.run_raw(values.len(), [start.cast_const(); 2], [start; 2]) };
    }
    assert_ne!(expected[0], probe);
    expected[0]
}

#[test]
fn more_than_two_to_the_32_elements() {
    let values = repeating_array();
    values[LENGTH - TAIL..].fill(0.5);
    let expected = tanh_in_place(values, 0.5);
    assert!(values[LENGTH - TAIL..].iter().all(|&y| y == expected));
}

#[test]
fn stores_past_the_caches_from_an_odd_address() {
    let mut values = vec![0.5; 10_000_002];
    let expected = tanh_in_place(&mut values[1..10_000_001], 0.5);
    assert!(values[1..10_000_001].iter().all(|&y| y == expected));
    assert_eq!([values[0], values[10_000_001]], [0.5; 2]);
}
