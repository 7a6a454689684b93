//! Loops over arrays.

use super::Direction::{self, Nearest};
use super::function::unlikely;
use super::{
    Arguments, Arity, Constant, Float, Function, General, Lanes, OneLane, Pair, Real, Results,
    Routine, ScalarUnit, evaluate,
};

/// From this many registers on, one more evaluation to align the stores pays for itself.
const ALIGN_FROM_REGISTERS: usize = 64;
/// A block is likelier to hold a rare lane than a register is, and rare lanes come together. So
/// after one, this many registers go singly.
const AFTER_RARE_REGISTERS: usize = 64;
/// Output of this many bytes would only evict the caches' contents, so it goes past them.
const STREAM_FROM_BYTES: usize = 32 << 20;

const CACHE_LINE_BYTES: usize = 64;
/// How far ahead of itself a streaming loop prefetches.
const PREFETCH_BYTES: usize = 2048;

/// The arrays of one call.
///
/// Every method that takes a length `n` requires that each pointer is valid for `n` elements. The
/// results are right if each output is either exactly one of the inputs or overlaps no other array.
pub struct Buffers<F: Function, T: Float> {
    pub inputs: Arguments<F, *const T>,
    pub outputs: Results<F, *mut T>,
}

impl<F: Function, T: Float> Clone for Buffers<F, T> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: Function, T: Float> Copy for Buffers<F, T> {}

#[allow(clippy::missing_safety_doc, reason = "the type states the one requirement")]
impl<F: Function, T: Float> Buffers<F, T> {
    #[inline(always)]
    unsafe fn load<L: Lanes<Float = T>>(self, at: usize) -> Arguments<F, Real<L>> {
        F::In::map(
            self.inputs,
            #[inline(always)]
            // SAFETY: the caller keeps `at + L::COUNT` within the length.
            |input: *const T| Real::<L>(unsafe { L::load(input.add(at)) }),
        )
    }

    #[inline(always)]
    unsafe fn store<L: Lanes<Float = T>>(self, at: usize, y: Results<F, Real<L>>, stream: bool) {
        for index in 0..F::Out::COUNT {
            let value = F::Out::get::<Real<L>>(y, index).0;
            // SAFETY: as in `load`; the caller streams only to aligned addresses.
            unsafe {
                let target = F::Out::get::<*mut T>(self.outputs, index).add(at);
                if stream {
                    unlikely();
                    self.prefetch::<L>(at);
                    L::stream(target, value)
                } else {
                    L::store(target, value)
                }
            }
        }
    }

    /// Asks for the arguments of a later block. A kernel fills the out-of-order window, so its own
    /// loads do not run far enough ahead to hide the memory's latency.
    #[inline(always)]
    fn prefetch<L: Lanes<Float = T>>(self, at: usize) {
        for index in 0..F::In::COUNT {
            let block = F::In::get::<*const T>(self.inputs, index).wrapping_add(at);
            for line in 0..size_of::<L::Real>().div_ceil(CACHE_LINE_BYTES) {
                L::prefetch(block.wrapping_byte_add(PREFETCH_BYTES + line * CACHE_LINE_BYTES));
            }
        }
    }

    /// One element at a time.
    #[inline(always)]
    pub unsafe fn map_elements<U: ScalarUnit>(self, n: usize) {
        for at in 0..n {
            // SAFETY: `at < n`.
            unsafe {
                let x = self.load::<OneLane<T, U>>(at);
                // One lane may start computing before it sees a NaN, and so raise inexact.
                let y = match F::In::any(x, |x: Real<OneLane<T, U>>| x.is_nan().any()) {
                    true => OneLane::<T, U>::outlined::<General<F>>(x, Nearest),
                    false => evaluate::<F, OneLane<T, U>>(x, Nearest),
                };
                self.store::<OneLane<T, U>>(at, y, false);
            }
        }
    }

    /// One call of `R` for each register, for `n >= L::COUNT`: the least code.
    #[inline(always)]
    pub unsafe fn map_by_calls<R, L>(self, n: usize, direction: Direction)
    where
        R: Routine<In = F::In, Out = F::Out>,
        L: Lanes<Float = T>,
    {
        let last_at = n - L::COUNT;
        // SAFETY: every position is at most `last_at`.
        unsafe {
            let last = self.load::<L>(last_at);
            for at in (0..last_at).step_by(L::COUNT) {
                self.store::<L>(at, L::outlined::<R>(self.load::<L>(at), direction), false);
            }
            self.store::<L>(last_at, L::outlined::<R>(last, direction), false);
        }
    }

    /// One register at a time from `at` until `end`, which it returns or passes.
    ///
    /// The last register overlaps the one before it. `last` holds its arguments, loaded before any
    /// store, so that working in place is safe.
    #[inline(always)]
    unsafe fn map_singly<L: Lanes<Float = T>>(
        self,
        (mut at, end): (usize, usize),
        n: usize,
        last: Arguments<F, Real<L>>,
    ) -> usize {
        let last_at = n - L::COUNT;
        while at < end {
            // SAFETY: every position is at most `last_at`.
            unsafe {
                let x = if at < last_at { self.load::<L>(at) } else { last };
                self.store::<L>(at.min(last_at), evaluate::<F, L>(x, Nearest), false);
            }
            at += L::COUNT;
        }
        at
    }

    /// One register at a time, for `n >= L::COUNT`.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub unsafe fn map_registers<L: Lanes<Float = T>>(self, n: usize) {
        // SAFETY: passed on from the caller.
        unsafe { self.map_singly::<L>((0, n), n, self.load::<L>(n - L::COUNT)) };
    }

    /// Whole blocks from `at` on, while the common path serves them. Returns where they end.
    #[inline(always)]
    unsafe fn map_blocks<B: Lanes<Float = T>>(
        self,
        mut at: usize,
        n: usize,
        stream: bool,
    ) -> usize {
        let end = n.saturating_sub(B::COUNT - 1);
        // SAFETY: each block ends within `n`.
        unsafe {
            while at < end
                && let Some(y) = F::attempt::<B>(self.load::<B>(at), Nearest)
            {
                self.store::<B>(at, y, stream);
                at += B::COUNT;
            }
        }
        at
    }

    /// Several registers in lockstep, for `n >= L::COUNT`: the most speed.
    #[inline(always)]
    pub unsafe fn map_interleaved<L: Lanes<Float = T>>(self, n: usize) {
        let register_size = size_of::<L::Real>();
        let (mut at, mut stream) = (0, false);
        // SAFETY: the head and the blocks lie within `n`; streaming starts on a register boundary.
        unsafe {
            let last = self.load::<L>(n - L::COUNT);
            if n >= ALIGN_FROM_REGISTERS * L::COUNT {
                let output = F::Out::get::<*mut T>(self.outputs, 0);
                let head = output.addr().wrapping_neg() % register_size / size_of::<T>();
                if head != 0 {
                    // Two registers that overlap.
                    self.map_by_calls::<super::General<F>, L>(head + L::COUNT, Nearest);
                    at = head + L::COUNT;
                }
                stream = F::Out::COUNT == 1
                    && n >= STREAM_FROM_BYTES / size_of::<T>()
                    && output.add(at).addr().is_multiple_of(register_size);
            }
            while at < n {
                at = match F::INTERLEAVE.of::<L>() {
                    1 => self.map_blocks::<L>(at, n, stream),
                    2 => self.map_blocks::<Pair<L>>(at, n, stream),
                    _ => self.map_blocks::<Pair<Pair<L>>>(at, n, stream),
                };
                at = self.map_singly::<L>(
                    (at, n.min(at + AFTER_RARE_REGISTERS * L::COUNT)),
                    n,
                    last,
                );
            }
            if stream {
                L::end_streaming();
            }
        }
    }
}
