//! The Rust functions return the bits of the C names. One function stands for each signature.

use fastrand::Rng;
use rvmath::Direction;
use rvmath_ctest::element::{Element, same};
use rvmath_ctest::environment::{Direction as Mode, with_direction};
use rvmath_ctest::inputs::cases;
use rvmath_ctest::interface::{Batch, Entry, Interface};
use rvmath_ctest::library::Library;
use rvmath_ctest::{catalog, delicate};

/// Arguments for `name`, with the results of its C name in `library`.
fn expected<T: Element>(library: &Library, name: &str, mode: Mode) -> Batch<T> {
    let function = catalog::find(name).unwrap();
    let drawn = cases::<T>(function, 2000, &mut Rng::with_seed(1));
    let mut batch = Batch::new(&[drawn, delicate::cases::<T>(function)].concat());
    let entry = Entry::find(library, function, Interface::Scalar).unwrap();
    with_direction(mode, || entry.run(&mut batch));
    batch
}

#[track_caller]
fn assert_same<T: Element>(got: &[T], expected: &[T]) {
    assert_eq!(got.len(), expected.len());
    let differs = got.iter().zip(expected).position(|(a, b)| !same(a.to_f64(), b.to_f64()));
    assert_eq!(differs, None);
}

/// Compares the module `api` with a library in a rounding mode. `last` ends each call's arguments.
macro_rules! bits_match {
    ($t:ty, $($api:ident)::+, $library:literal, $mode:expr $(, $last:expr)?) => {{
        use $($api)::+ as api;
        let expected = |name| expected::<$t>(&Library::both()[$library], name, $mode);

        let Batch { arguments: [mut x, _], results: [y, mut out] } = expected("exp");
        assert_same(&x.iter().map(|&x| api::exp(x $(, $last)?)).collect::<Vec<_>>(), &y);
        for length in (0..40).chain([x.len()]) {
            api::slice::exp(&x[..length], &mut out[..length] $(, $last)?);
            assert_same(&out[..length], &y[..length]);
        }
        api::slice::exp_in_place(&mut x $(, $last)?);
        assert_same(&x, &y);

        let Batch { arguments: [mut x, y], results: [z, mut out] } = expected("atan2");
        assert_same(&x.iter().zip(&y).map(|(&x, &y)| api::atan2(x, y $(, $last)?)).collect::<Vec<_>>(), &z);
        api::slice::atan2(&x, &y, &mut out $(, $last)?);
        assert_same(&out, &z);
        api::slice::atan2_in_place(&mut x, &y $(, $last)?);
        assert_same(&x, &z);

        let Batch { arguments: [mut x, _], results } = expected("sincos");
        let both = |first: &[$t], second: &[$t]| assert_same(&[first, second].concat(), &results.concat());
        let (first, second): (Vec<_>, Vec<_>) = x.iter().map(|&x| api::sincos(x $(, $last)?)).unzip();
        both(&first, &second);
        let [mut first, mut second, mut third] = [(); 3].map(|()| vec![0.0; x.len()]);
        api::slice::sincos(&x, &mut first, &mut second $(, $last)?);
        both(&first, &second);
        api::slice::sincos_in_place(&mut x, &mut third $(, $last)?);
        both(&x, &third);
    }};
}

#[test]
fn the_crate_has_the_bits_of_librvmath() {
    bits_match!(f32, rvmath, 0, Mode::Nearest);
    bits_match!(f64, rvmath, 0, Mode::Nearest);
}

#[test]
fn cr_has_the_bits_of_librvmath_cr() {
    bits_match!(f32, rvmath::cr, 1, Mode::Nearest);
    bits_match!(f64, rvmath::cr, 1, Mode::Nearest);
}

#[test]
fn directed_has_the_bits_of_librvmath_cr_in_each_mode() {
    let directions = [Direction::Nearest, Direction::Down, Direction::Up, Direction::TowardZero];
    for (mode, direction) in Mode::ALL.into_iter().zip(directions) {
        bits_match!(f32, rvmath::cr::directed, 1, mode, direction);
        bits_match!(f64, rvmath::cr::directed, 1, mode, direction);
    }
}

#[test]
fn any_slice_of_another_length_is_a_panic() {
    let calls: [fn(); 6] = [
        || rvmath::cr::directed::slice::exp(&[0.0; 2], &mut [0.0; 3], Direction::Up),
        || rvmath::slice::exp(&[0.0; 2], &mut [0.0; 3]),
        || rvmath::slice::atan2(&[0.0; 2], &[0.0; 3], &mut [0.0; 3]),
        || rvmath::slice::atan2_in_place(&mut [0.0; 3], &[0.0; 2]),
        || rvmath::slice::sincos(&[0.0; 3], &mut [0.0; 3], &mut [0.0; 2]),
        || rvmath::slice::sincos_in_place(&mut [0.0; 3], &mut [0.0; 2]),
    ];
    for call in calls {
        let message = std::panic::catch_unwind(call).unwrap_err().downcast::<String>().unwrap();
        assert_eq!(*message, "the slices differ in length: 2 and 3");
    }
}
