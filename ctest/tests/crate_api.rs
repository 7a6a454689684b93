//! The Rust functions return the bits of the C names. One function stands for each signature.

use fastrand::Rng;
use rvmath_ctest::catalog;
use rvmath_ctest::element::{Element, same};
use rvmath_ctest::inputs::cases;
use rvmath_ctest::interface::{Batch, Entry, Interface};
use rvmath_ctest::library::Library;

/// Arguments for `name`, with the results of its C name in `library`.
fn expected<T: Element>(library: &Library, name: &str) -> Batch<T> {
    let function = catalog::vectorised().find(|function| function.name == name).unwrap();
    let mut batch = Batch::new(&cases::<T>(function, 2000, &mut Rng::with_seed(1)));
    Entry::find(library, function, Interface::Scalar).unwrap().run(&mut batch);
    batch
}

#[track_caller]
fn assert_same<T: Element>(got: &[T], expected: &[T]) {
    assert_eq!(got.len(), expected.len());
    let differs = got.iter().zip(expected).position(|(a, b)| !same(a.to_f64(), b.to_f64()));
    assert_eq!(differs, None);
}

macro_rules! bits_match {
    ($test:ident, $t:ty, $library:literal, $($api:ident)::+) => {
        #[test]
        fn $test() {
            use $($api)::+ as api;
            let library = &Library::both()[$library];

            let Batch { arguments: [mut x, _], results: [y, mut out] } = expected::<$t>(library, "exp");
            assert_same(&x.iter().map(|&x| api::exp(x)).collect::<Vec<_>>(), &y);
            for length in (0..40).chain([x.len()]) {
                api::slice::exp(&x[..length], &mut out[..length]);
                assert_same(&out[..length], &y[..length]);
            }
            api::slice::exp_in_place(&mut x);
            assert_same(&x, &y);

            let Batch { arguments: [mut x, y], results: [z, mut out] } = expected::<$t>(library, "atan2");
            assert_same(&x.iter().zip(&y).map(|(&x, &y)| api::atan2(x, y)).collect::<Vec<_>>(), &z);
            api::slice::atan2(&x, &y, &mut out);
            assert_same(&out, &z);
            api::slice::atan2_in_place(&mut x, &y);
            assert_same(&x, &z);

            let Batch { arguments: [mut x, _], results } = expected::<$t>(library, "sincos");
            let both = |first: &[$t], second: &[$t]| assert_same(&[first, second].concat(), &results.concat());
            let (first, second): (Vec<_>, Vec<_>) = x.iter().map(|&x| api::sincos(x)).unzip();
            both(&first, &second);
            let [mut first, mut second, mut third] = [(); 3].map(|()| vec![0.0; x.len()]);
            api::slice::sincos(&x, &mut first, &mut second);
            both(&first, &second);
            api::slice::sincos_in_place(&mut x, &mut third);
            both(&x, &third);
        }
    };
}
bits_match!(f32_has_the_bits_of_librvmath, f32, 0, rvmath);
bits_match!(f64_has_the_bits_of_librvmath, f64, 0, rvmath);
bits_match!(f32_has_the_bits_of_librvmath_cr, f32, 1, rvmath::cr);
bits_match!(f64_has_the_bits_of_librvmath_cr, f64, 1, rvmath::cr);

#[test]
fn any_slice_of_another_length_is_a_panic() {
    let calls: [fn(); 5] = [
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
