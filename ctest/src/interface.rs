//! Calls a catalog function through any of its names, on whole slices.

use crate::catalog::{Function, Signature};
use crate::element::Element;
use crate::environment::{Direction, Effects, effects_in};
use crate::library::Library;
use std::arch::x86_64::*;
use std::marker::PhantomData;
use std::mem::transmute;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interface {
    Scalar,
    Array,
    /// The vector ABI's letter, and its register size in bytes.
    Vector(char, usize),
}

impl Interface {
    /// Every interface of the format that this CPU can run, the scalar one first.
    pub fn runnable<T: Element>() -> Vec<Self> {
        let vectors = [
            (Self::Vector('b', 16), true),
            (Self::Vector('c', 32), is_x86_feature_detected!("avx")),
            (Self::Vector('d', 32), is_x86_feature_detected!("avx2")),
            (Self::Vector('e', 64), is_x86_feature_detected!("avx512f")),
        ];
        let vectors = vectors.into_iter().filter(|&(_, runs)| runs && size_of::<T>() > 2);
        [Self::Scalar, Self::Array].into_iter().chain(vectors.map(|(vector, _)| vector)).collect()
    }

    pub fn symbol<T: Element>(self, function: &Function) -> String {
        let name = format!("{}{}", function.name, T::SUFFIX);
        let letters = match function.signature() {
            Signature::Unary => "v",
            Signature::Binary => "vv",
            Signature::TwoResults => "vvv",
        };
        match self {
            Self::Scalar => name,
            Self::Array => format!("rvmath_{name}_array"),
            Self::Vector(isa, bytes) => {
                format!("_ZGV{isa}N{}{letters}_{name}", bytes / size_of::<T>())
            }
        }
    }
}

/// The arguments and results of many calls. The second of each is unused by most functions.
#[derive(Clone)]
pub struct Batch<T> {
    pub arguments: [Vec<T>; 2],
    pub results: [Vec<T>; 2],
}

/// A batch's length is a multiple of this, so that it fills whole registers.
pub const MOST_LANES: usize = 16;

impl<T: Element> Batch<T> {
    pub fn new(cases: &[[f64; 2]]) -> Self {
        Self::of_elements(&cases.iter().map(|case| case.map(T::from_f64)).collect::<Vec<_>>())
    }

    /// Pads `cases` by repeating them.
    pub fn of_elements(cases: &[[T; 2]]) -> Self {
        let length = cases.len().next_multiple_of(MOST_LANES);
        let column =
            |index: usize| cases.iter().cycle().take(length).map(|case| case[index]).collect();
        Self {
            arguments: [column(0), column(1)],
            results: [(); 2].map(|()| vec![T::default(); length]),
        }
    }

    pub fn result(&self, at: usize) -> [f64; 2] {
        [self.results[0][at].to_f64(), self.results[1][at].to_f64()]
    }
}

/// One name of one function in one library.
#[derive(Clone)]
pub struct Entry<T> {
    pub symbol: String,
    pub interface: Interface,
    signature: Signature,
    address: usize,
    element: PhantomData<T>,
}

macro_rules! replace {
    ($_:tt, $with:ty) => {
        $with
    };
}

/// Defines a loop that passes numbers in registers of one type, and pointers in those of another.
macro_rules! register_loop {
    ($name:ident, $register:ty, $feature:literal, $pointers:ty, $advance:ident, $splat:ident: $($index:literal)*) => {
        #[target_feature(enable = $feature)]
        #[allow(improper_ctypes_definitions)]
        unsafe fn $name<T: Element>(
            entry: &Entry<T>,
            n: usize,
            x: [*const T; 2],
            out: [*mut T; 2],
        ) {
            type R = $register;
            // SAFETY: the caller passes `n` elements, and an entry with registers of this type.
            unsafe {
                let load = |index: usize, at| x[index].add(at).cast::<R>().read_unaligned();
                let store = |at, y| out[0].add(at).cast::<R>().write_unaligned(y);
                let positions = (0..n).step_by(size_of::<R>() / size_of::<T>());
                match entry.signature {
                    Signature::Unary => {
                        let call = transmute::<usize, extern "C" fn(R) -> R>(entry.address);
                        positions.for_each(|at| store(at, call(load(0, at))));
                    }
                    Signature::Binary => {
                        let call = transmute::<usize, extern "C" fn(R, R) -> R>(entry.address);
                        positions.for_each(|at| store(at, call(load(0, at), load(1, at))));
                    }
                    Signature::TwoResults => {
                        const COUNT: usize = size_of::<$pointers>() / 8;
                        let lanes = size_of::<R>() / size_of::<T>();
                        // As GCC passes them: the first result's pointers, then the second's.
                        let mut pointers = [$($index),*].map(|register: usize| {
                            transmute::<[*mut T; COUNT], $pointers>(std::array::from_fn(|lane| {
                                let index = register * COUNT + lane;
                                out[index / lanes % 2].wrapping_add(index % lanes)
                            }))
                        });
                        // A callee that takes fewer registers ignores the rest.
                        let call = transmute::<usize, extern "C" fn(R $(, replace!($index, $pointers))*)>(
                            entry.address,
                        );
                        for at in positions {
                            call(load(0, at) $(, pointers[$index])*);
                            $(pointers[$index] = $advance(pointers[$index], $splat(size_of::<R>() as i64));)*
                        }
                    }
                }
            }
        }
    };
}
register_loop!(loop_128, __m128, "sse2", __m128i, _mm_add_epi64, _mm_set1_epi64x: 0 1 2 3);
register_loop!(loop_avx, __m256, "avx", __m128i, _mm_add_epi64, _mm_set1_epi64x: 0 1 2 3 4 5 6 7);
register_loop!(loop_256, __m256, "avx2", __m256i, _mm256_add_epi64, _mm256_set1_epi64x: 0 1 2 3);
register_loop!(loop_512, __m512, "avx512f", __m512i, _mm512_add_epi64, _mm512_set1_epi64: 0 1 2 3);

impl<T: Element> Entry<T> {
    pub fn find(library: &Library, function: &Function, interface: Interface) -> Option<Self> {
        Self::named(library, interface.symbol::<T>(function), function.signature(), interface)
    }

    /// A symbol of any library, which the caller knows to have this signature and interface.
    pub fn named(
        library: &Library,
        symbol: String,
        signature: Signature,
        interface: Interface,
    ) -> Option<Self> {
        let address = library.symbol(&symbol)? as usize;
        Some(Self { symbol, interface, signature, address, element: PhantomData })
    }

    pub fn run(&self, batch: &mut Batch<T>) {
        self.run_range(batch, 0..batch.results[0].len());
    }

    /// Calls a scalar name on each case, and returns what each call left behind.
    pub fn run_each(&self, batch: &mut Batch<T>, direction: Direction) -> Vec<Effects> {
        let cases = 0..batch.results[0].len();
        cases.map(|at| effects_in(direction, || self.run_range(batch, at..at + 1))).collect()
    }

    /// For a vector name, `range` holds whole registers.
    pub fn run_range(&self, batch: &mut Batch<T>, range: std::ops::Range<usize>) {
        if let Interface::Vector(_, bytes) = self.interface {
            assert!((range.len() * size_of::<T>()).is_multiple_of(bytes));
        }
        let x = batch.arguments.each_ref().map(|column| column[range.clone()].as_ptr());
        let out = batch.results.each_mut().map(|column| column[range.clone()].as_mut_ptr());
        // SAFETY: every column was just sliced to the range.
        unsafe { self.run_raw(range.len(), x, out) }
    }

    /// # Safety
    /// The pointers that the function uses are valid for `n` elements, which fill whole registers.
    pub unsafe fn run_raw(&self, n: usize, x: [*const T; 2], out: [*mut T; 2]) {
        // SAFETY: the entry was found under a name that implies its type.
        unsafe {
            match self.interface {
                Interface::Scalar => self.scalar_loop(n, x, out),
                Interface::Array => self.array_call(n, x, out),
                Interface::Vector(_, 16) => loop_128(self, n, x, out),
                Interface::Vector('c', _) => loop_avx(self, n, x, out),
                Interface::Vector(_, 32) => loop_256(self, n, x, out),
                Interface::Vector(..) => loop_512(self, n, x, out),
            }
        }
    }

    unsafe fn scalar_loop(&self, n: usize, x: [*const T; 2], out: [*mut T; 2]) {
        type R<T> = <T as Element>::Register;
        // SAFETY: passed on from `run_raw`.
        unsafe {
            let load = |index: usize, at| x[index].add(at).read().to_register();
            let store = |at, y| out[0].add(at).write(T::from_register(y));
            match self.signature {
                Signature::Unary => {
                    let call = transmute::<usize, extern "C" fn(R<T>) -> R<T>>(self.address);
                    (0..n).for_each(|at| store(at, call(load(0, at))));
                }
                Signature::Binary => {
                    let call = transmute::<usize, extern "C" fn(R<T>, R<T>) -> R<T>>(self.address);
                    (0..n).for_each(|at| store(at, call(load(0, at), load(1, at))));
                }
                Signature::TwoResults => {
                    let call =
                        transmute::<usize, extern "C" fn(R<T>, *mut T, *mut T)>(self.address);
                    (0..n).for_each(|at| call(load(0, at), out[0].add(at), out[1].add(at)));
                }
            }
        }
    }

    unsafe fn array_call(&self, n: usize, x: [*const T; 2], out: [*mut T; 2]) {
        type Three<T> = extern "C" fn(usize, *const T, *const T, *const T);
        type Two<T> = extern "C" fn(usize, *const T, *mut T);
        // SAFETY: passed on from `run_raw`.
        unsafe {
            match self.signature {
                Signature::Unary => transmute::<usize, Two<T>>(self.address)(n, x[0], out[0]),
                Signature::Binary => {
                    transmute::<usize, Three<T>>(self.address)(n, x[0], x[1], out[0])
                }
                Signature::TwoResults => {
                    transmute::<usize, Three<T>>(self.address)(n, x[0], out[0], out[1])
                }
            }
        }
    }
}
