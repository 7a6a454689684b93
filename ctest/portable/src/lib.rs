//! The Rust crate as a WebAssembly module, where its portable back end runs.

use rvmath::Direction::{self, Down, Nearest, TowardZero, Up};
use rvmath::cr::{self, directed};

/// Arguments, and room for results.
type Call<T> = fn([&[T]; 2], [&mut [T]; 2], Direction);

/// The scalar form and the slice form of one function. `last` names a direction that they take.
macro_rules! forms {
    ($api:ident, $name:ident, Unary, $direction:pat $(, $last:ident)?) => {[
        |[x, _], [out, _], $direction| out[0] = $api::$name(x[0] $(, $last)?),
        |[x, _], [out, _], $direction| $api::slice::$name(x, out $(, $last)?),
    ]};
    ($api:ident, $name:ident, Binary, $direction:pat $(, $last:ident)?) => {[
        |[x, y], [out, _], $direction| out[0] = $api::$name(x[0], y[0] $(, $last)?),
        |[x, y], [out, _], $direction| $api::slice::$name(x, y, out $(, $last)?),
    ]};
    ($api:ident, $name:ident, TwoResults, $direction:pat $(, $last:ident)?) => {[
        |[x, _], [one, two], $direction| (one[0], two[0]) = $api::$name(x[0] $(, $last)?),
        |[x, _], [one, two], $direction| $api::slice::$name(x, one, two $(, $last)?),
    ]};
}

macro_rules! functions {
    ($($name:ident $signature:ident,)*) => {
        &[$([
            forms!(rvmath, $name, $signature, _),
            forms!(cr, $name, $signature, _),
            forms!(directed, $name, $signature, direction, direction),
        ]),*]
    };
}

fn call<T: rvmath::Float + Default>([function, rounding, form]: [usize; 3], x: T, y: T) -> [T; 2] {
    let functions: &[[[Call<T>; 2]; 3]] = include!(concat!(env!("OUT_DIR"), "/functions.rs"));
    let direction = [Nearest, Nearest, Down, Up, TowardZero][rounding];
    let (mut first, mut second) = ([T::default()], [T::default()]);
    functions[function][rounding.min(2)][form]([&[x], &[y]], [&mut first, &mut second], direction);
    [first[0], second[0]]
}

/// The bits of one result. `function` counts the catalog's rows, `form` is 1 for a slice, and `size`
/// is the format's in bytes. `rounding` is 0 for below 1 ULP, and then counts the directions.
#[unsafe(no_mangle)]
pub extern "C" fn evaluate(
    function: u64,
    rounding: u64,
    form: u64,
    size: u64,
    x: u64,
    y: u64,
    result: u64,
) -> u64 {
    let (which, result) = ([function, rounding, form].map(|index| index as usize), result as usize);
    match size {
        4 => {
            call(which, f32::from_bits(x as u32), f32::from_bits(y as u32))[result].to_bits().into()
        }
        _ => call(which, f64::from_bits(x), f64::from_bits(y))[result].to_bits(),
    }
}
