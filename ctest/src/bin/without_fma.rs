//! Prints the nanoseconds per value of the code for CPUs without FMA, beside glibc's, on this CPU.
//!
//! glibc is told to ignore AVX and FMA through `GLIBC_TUNABLES`. rvmath has no such switch, so this
//! tool finds the byte that records the CPU's level in its own copy of the library, and sets it.

use fastrand::Rng;
use rvmath_ctest::catalog::Function;
use rvmath_ctest::element::Element;
use rvmath_ctest::inputs;
use rvmath_ctest::interface::{Batch, Entry, Interface};
use rvmath_ctest::library::{self, Library};
use rvmath_ctest::selection::fail;
use rvmath_ctest::targets::{chosen_functions, output_of};
use std::env;
use std::ffi::{CStr, c_char, c_void};
use std::mem::transmute;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Instant;

const TUNABLES: &str = "glibc.cpu.hwcaps=-AVX,-AVX2,-FMA,-FMA4,-AVX512F";
const VECTOR: Interface = Interface::Vector('b', 16);

fn choose_sse2(library: &Library) {
    let symbols = output_of(Command::new("nm").arg(library::directory().join(&library.name)));
    let offset = |part: &str| {
        let line = symbols.lines().find(|line| line.contains(part));
        let offset = line.and_then(|line| isize::from_str_radix(line.split(' ').next()?, 16).ok());
        offset.unwrap_or_else(|| fail(format!("{} has no symbol like {part}", library.name)))
    };
    let query = library.symbol("rvmath_instruction_set").expect("both libraries export it");
    // SAFETY: the offsets are of this very file, and 1 is a level that every x86-64 CPU has.
    let chosen = unsafe {
        let level = query.byte_offset(offset("3cpu5LEVEL") - offset("rvmath_instruction_set"));
        level.cast_mut().cast::<u8>().write(1);
        CStr::from_ptr(transmute::<*const c_void, extern "C" fn() -> *const c_char>(query)())
    };
    assert_eq!(chosen, c"sse2");
}

fn row<T: Element>(function: &Function, columns: &[(&Library, Interface)]) {
    let rng = &mut Rng::with_seed(1);
    let cases: Vec<_> = (0..1024).map(|_| inputs::typical::<T>(function, rng)).collect();
    let mut batch = Batch::<T>::new(&cases);
    let cell = |&(library, interface): &(&Library, Interface)| {
        let entry =
            Entry::<T>::find(library, function, interface).expect("libmvec's functions are in all");
        let once = |_| {
            let start = Instant::now();
            entry.run(&mut batch);
            start.elapsed()
        };
        let best = (0..50).map(once).min().expect("there are runs");
        format!("{:.1}", best.as_secs_f64() * 1e9 / cases.len() as f64)
    };
    let cells: Vec<String> = columns.iter().map(cell).collect();
    println!("{}{}\t{}", function.name, T::SUFFIX, cells.join("\t"));
}

fn main() {
    if env::var("GLIBC_TUNABLES").as_deref() != Ok(TUNABLES) {
        let this = env::current_exe().unwrap_or_else(|error| fail(error));
        fail(Command::new(this).env("GLIBC_TUNABLES", TUNABLES).exec());
    }
    let ([fast, rounded], glibc) = (Library::both(), Library::glibc());
    let libmvec = Library::open("libmvec.so.1").unwrap_or_else(|error| fail(error));
    [&fast, &rounded].into_iter().for_each(choose_sse2);
    let scalars = [&glibc, &fast, &rounded].map(|library| (library, Interface::Scalar));
    let columns = [scalars, [&libmvec, &fast, &rounded].map(|library| (library, VECTOR))].concat();
    println!(
        "function\tglibc\trvmath\trvmath_cr\tlibmvec 128-bit\trvmath 128-bit\trvmath_cr 128-bit"
    );
    for function in chosen_functions().filter(|function| function.in_libmvec) {
        row::<f32>(function, &columns);
        row::<f64>(function, &columns);
    }
}
