//! Every way to compute a function: each interface of both libraries, and of their peers.

use crate::LENGTH;
use crate::arrays::{Arrays, Call};
use crate::loops::{chain, scalar_only};
use crate::subject::Subject;
use rvmath_ctest::catalog::{Function, Signature};
use rvmath_ctest::element::Element;
use rvmath_ctest::interface::{Entry, Interface};
use rvmath_ctest::library::Library;
use std::env;
use std::path::PathBuf;

pub use crate::loops::Timed;

/// One pass over the arrays.
type Pass<T> = Box<dyn Fn(&mut Arrays<T>)>;

pub struct Contender<T> {
    /// The library and the form of the call, such as `sleef/256`.
    pub label: String,
    pub pass: Pass<T>,
}

pub struct Field {
    pub ours: Vec<Library>,
    glibc: Library,
    libmvec: Option<Library>,
    sleef: Option<Library>,
    svml: Option<Library>,
}

/// A library from `ctest/setup.sh peers`, or else from the dynamic linker's path.
fn peer(file: &str) -> Option<Library> {
    let cache = env::var_os("RVMATH_CACHE").map(PathBuf::from);
    let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache/rvmath")))?;
    Library::open(cache.join("peers/lib").join(file)).or_else(|_| Library::open(file)).ok()
}

/// The vector interfaces that code built for this CPU calls, widest first, with their sizes.
fn vectors<T: Element>() -> impl Iterator<Item = (Interface, usize)> {
    Interface::runnable::<T>().into_iter().rev().filter_map(|interface| match interface {
        Interface::Vector(isa, bytes) if isa != 'c' => Some((interface, bytes)),
        _ => None,
    })
}

/// Runs `entry` on the elements of a call from `from` to `to`, which are whole registers.
#[inline(always)]
fn run<T: Element>(entry: &Entry<T>, (x, out): &mut Call<T>, from: usize, to: usize) {
    let x = x.map(|x| x[from..to].as_ptr());
    // SAFETY: every array was just sliced to the range.
    unsafe { entry.run_raw(to - from, x, out.each_mut().map(|out| out[from..to].as_mut_ptr())) }
}

fn whole<T: Element>(entry: Entry<T>, shift: usize, length: usize) -> Pass<T> {
    Box::new(move |arrays| arrays.pass(shift, |mut call| run(&entry, &mut call, 0, length)))
}

/// What a vectorised loop does: the widest vectors first, then narrower ones, then scalars.
fn vectorised_loop<T: Element>(
    library: &Library,
    function: &Function,
    length: usize,
) -> Option<Pass<T>> {
    let widths = vectors::<T>().map(|(interface, bytes)| (interface, bytes / size_of::<T>()));
    let (mut stages, mut from) = (Vec::new(), 0);
    for (interface, lanes) in widths.chain([(Interface::Scalar, 1)]) {
        let to = length - (length - from) % lanes;
        if to > from {
            stages.push((Entry::<T>::find(library, function, interface)?, from, to));
        }
        from = to;
    }
    Some(Box::new(move |arrays| {
        arrays.pass(0, |mut call| {
            stages.iter().for_each(|(entry, from, to)| run(entry, &mut call, *from, *to))
        })
    }))
}

fn label(library: &Library) -> &str {
    match library.name.as_str() {
        "libm.so.6" => "glibc",
        "libmvec.so.1" => "libmvec",
        _ if library.correctly_rounded => "rvmath_cr",
        _ => "rvmath",
    }
}

impl Field {
    pub fn new(ours: Vec<Library>) -> Self {
        let (libmvec, sleef) = (Library::open("libmvec.so.1").ok(), peer("libsleef.so"));
        Self { ours, glibc: Library::glibc(), libmvec, sleef, svml: peer("libsvml.so") }
    }

    /// Those that exist for `subject`, for calls of `length` elements. Peers run only at `LENGTH`.
    pub fn contenders<T: Timed>(&self, subject: Subject, length: usize) -> Vec<Contender<T>> {
        let mut found = Vec::new();
        let mut add = |library: &str, form: &str, pass: Option<Pass<T>>| {
            found.extend(pass.map(|pass| Contender { label: format!("{library}/{form}"), pass }))
        };
        if let Subject::Kernel(function) = subject {
            self.add_arrays(function, length, &mut add);
        }
        if length == LENGTH {
            self.add_scalars(subject, &mut add);
            if let Subject::Kernel(function) = subject {
                self.add_vectors(function, &mut add);
            }
        }
        found
    }

    fn add_arrays<T: Timed>(
        &self,
        function: &Function,
        length: usize,
        add: &mut impl FnMut(&str, &str, Option<Pass<T>>),
    ) {
        for library in &self.ours {
            let array = Entry::find(library, function, Interface::Array);
            add(label(library), "array", array.clone().map(|entry| whole(entry, 0, length)));
            if length < LENGTH {
                add(label(library), "loop", vectorised_loop(library, function, length));
                continue;
            }
            add(label(library), "unaligned", array.map(|entry| whole(entry, 1, length)));
            let slice = T::slice_function((function.name, library.correctly_rounded));
            let pass = |slice: fn([&[T]; 2], [&mut [T]; 2])| -> Pass<T> {
                Box::new(move |arrays| arrays.pass(0, |(x, out)| slice(x, out)))
            };
            add(label(library), "slice", slice.map(pass));
        }
        if length > LENGTH {
            let copy = |([x, _], [out, _]): Call<T>| out.copy_from_slice(x);
            add("glibc", "memcpy", Some(Box::new(move |arrays| arrays.pass(0, copy))));
        }
    }

    fn add_scalars<T: Timed>(
        &self,
        subject: Subject,
        add: &mut impl FnMut(&str, &str, Option<Pass<T>>),
    ) {
        for library in self.ours.iter().chain([&self.glibc]) {
            let Some(address) = library.symbol(&subject.name::<T>()) else { continue };
            let (label, address) = (label(library), address as usize);
            match subject {
                Subject::ScalarOnly(function) => {
                    // SAFETY: the symbol has the function's name in this format.
                    let run =
                        move |(x, _): Call<T>| unsafe { scalar_only(function.name, address, x) };
                    add(label, "scalar", Some(Box::new(move |arrays| arrays.pass(0, run))));
                }
                Subject::Kernel(function) => {
                    let entry = Entry::find(library, function, Interface::Scalar);
                    add(label, "scalar", entry.map(|entry| whole(entry, 0, LENGTH)));
                    if function.signature() != Signature::TwoResults {
                        // SAFETY: as above, and the function has one result.
                        let run = move |(x, _): Call<T>| unsafe { chain(address, x) };
                        add(label, "latency", Some(Box::new(move |arrays| arrays.pass(0, run))));
                    }
                }
            }
        }
    }

    fn add_vectors<T: Timed>(
        &self,
        function: &Function,
        add: &mut impl FnMut(&str, &str, Option<Pass<T>>),
    ) {
        for (interface, bytes) in vectors::<T>() {
            let mut add = |label: &str, entry: Option<Entry<T>>| {
                add(label, &(bytes * 8).to_string(), entry.map(|entry| whole(entry, 0, LENGTH)))
            };
            for library in self.ours.iter().chain(&self.libmvec) {
                add(label(library), Entry::find(library, function, interface));
            }
            // These two return a pair of results in ways of their own.
            if bytes < 32 || function.signature() == Signature::TwoResults {
                continue;
            }
            let find = |library: &Option<Library>, symbol| {
                Entry::named(library.as_ref()?, symbol, function.signature(), interface)
            };
            // Entries for one instruction set, so that SVML runs its best code on any vendor's CPU.
            let (sleef, svml) = if bytes == 32 { ("avx2", "l9") } else { ("avx512f", "z0") };
            let (lanes, suffix) = (bytes / size_of::<T>(), T::SUFFIX);
            let name = if function.name == "logp1" { "log1p" } else { function.name };
            let format = if suffix.is_empty() { "d" } else { suffix };
            let sleef =
                |ulp| find(&self.sleef, format!("Sleef_{name}{format}{lanes}_{ulp}{sleef}"));
            add("sleef", ["u10", "u05", "u15"].into_iter().find_map(sleef));
            let name = if name == "rsqrt" { "invsqrt" } else { name };
            for (label, grade) in [("svml", "ha"), ("svml_cr", "cr")] {
                add(
                    label,
                    find(&self.svml, format!("__svml_{name}{suffix}{lanes}_{grade}_{svml}")),
                );
            }
        }
    }
}
