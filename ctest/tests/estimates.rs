//! Measures each estimate's real error, before rounding, against the bound that it claims.
//!
//! Sampling final results cannot find a bound that is slightly too tight; this can. Run with
//! `--nocapture` to see how much of each bound is used, and how often the slow path runs.
#![cfg(feature = "mpfr")]

use fastrand::Rng;
use rug::Float as Big;
use rvmath_ctest::catalog::{self, Function};
use rvmath_ctest::element::{Element, hex};
use rvmath_ctest::inputs::{self, Case};
use rvmath_ctest::oracle::exact;
use rvmath_internals::kernels::{Estimator, Known, Scaled};
use rvmath_internals::lanes::{Arity, Float, Lanes, One, OneLane, Pair, Portable, Real, Two};

const DRAWS: usize = 20_000;
const WORKING_BITS: u32 = 256;

/// A result lies within `error` of `hi + lo`, all times 2^`exponent`.
#[derive(Clone, Copy)]
struct Claim {
    hi: f64,
    lo: f64,
    error: f64,
    exponent: i32,
}

/// The claims about a call's results, if this estimator serves the call.
type Claimant = fn(Case) -> Option<Vec<Claim>>;

fn splat<In: Arity, L: Lanes>(case: Case) -> In::Of<Real<L>> {
    In::build(|index| Real::<L>(L::splat(Float::from_f64(case[index]))))
}

fn single<K: Estimator<In, Out>, In: Arity, Out: Arity, L: Lanes>(
    case: Case,
) -> Option<Vec<Claim>> {
    let x = splat::<In, L>(case);
    let y = (!K::rare_estimate::<L>(x).any()).then(|| K::single::<L>(x))?;
    let claim = |index| {
        let hi = Out::get::<Real<L::Doubles>>(y, index).lane(0);
        Claim { hi, lo: 0.0, error: hi * 0.5f64.powi(K::ACCURATE_BITS as i32), exponent: 0 }
    };
    Some((0..Out::COUNT).map(claim).collect())
}

fn claims<Out: Arity, L: Lanes<Float = f64>>(y: Out::Of<Scaled<L>>) -> Vec<Claim> {
    let claim = |index| {
        let Scaled { estimate, exponent } = Out::get::<Scaled<L>>(y, index);
        let [hi, lo, error] =
            [estimate.value.hi, estimate.value.lo, estimate.error].map(|x| x.lane(0));
        Claim { hi, lo, error, exponent: exponent.map_or(0, |exponent| exponent.lane(0) as i32) }
    };
    (0..Out::COUNT).map(claim).collect()
}

fn double<K: Estimator<In, Out>, In: Arity, Out: Arity, L: Lanes<Float = f64>>(
    case: Case,
) -> Option<Vec<Claim>> {
    let x = splat::<In, L>(case);
    let y = (!K::rare_estimate::<L>(x).any()).then(|| K::double::<L>(x))?;
    Some(claims::<Out, L>(Out::map(y, rvmath_internals::kernels::Estimate::<L>::unscaled)))
}

fn extended<K: Estimator<In, Out>, In: Arity, Out: Arity, L: Lanes<Float = f64>>(
    case: Case,
) -> Option<Vec<Claim>> {
    let x = splat::<In, L>(case);
    let is_special = Out::get::<Known<L>>(K::known::<L>(x), 0).lanes.any();
    (!is_special).then(|| claims::<Out, L>(K::extended_double::<L>(x)))
}

impl Claim {
    /// The share of the bound that the real error uses, with what the rounding test itself loses.
    fn used(self, exact: &Big) -> f64 {
        let side = |value: &Big| {
            let magnitude = Big::with_val(53, value.abs_ref()).log2().to_f64();
            (magnitude.abs() > 1080.0).then_some((magnitude > 0.0, value.is_sign_negative()))
        };
        if self.exponent.abs() > 1080 {
            let claimed = side(&(Big::with_val(53, self.hi) << self.exponent));
            if claimed.is_some() && claimed == side(exact) {
                return 0.0;
            }
        }
        let deviation =
            (Big::with_val(WORKING_BITS, exact >> self.exponent) - self.hi - self.lo).abs();
        if deviation.is_zero() {
            return 0.0;
        }
        let lost = Big::with_val(WORKING_BITS, self.lo.abs()) >> 53;
        Big::to_f64(&((deviation + lost) / self.error.abs()))
    }

    /// The chance that a rounding boundary of `T` falls within the bound.
    fn undecided<T: Element>(self) -> f64 {
        let share =
            (2.0 * self.error / (self.hi + self.lo)).abs() * 2f64.powi(T::PRECISION as i32) * 0.7;
        if self.error == 0.0 { 0.0 } else { share.min(1.0) }
    }
}

fn measure<T: Element>(function: &Function, estimators: &[Claimant]) {
    let (name, mut rng) = (format!("{}{}", function.name, T::SUFFIX), Rng::with_seed(1));
    let (mut most, mut served) = (0.0, 0);
    for case in inputs::cases::<T>(function, DRAWS, &mut rng) {
        let exact = exact(function, case);
        for claims in estimators.iter().filter_map(|estimator| estimator(case)) {
            for (claim, exact) in claims.iter().zip(&exact) {
                let used = claim.used(&exact.value);
                assert!(
                    used <= 1.0,
                    "{name}({}, {}) errs by {used} times its bound",
                    hex(case[0]),
                    hex(case[1])
                );
                (most, served) = (used.max(most), served + 1);
            }
        }
    }
    assert!(served > DRAWS / 4, "{name}'s estimators serve almost nothing");
    let typical = (0..1000).filter_map(|_| estimators[0](inputs::typical::<T>(function, &mut rng)));
    let chances: Vec<f64> = typical.map(|claims| claims[0].undecided::<T>()).collect();
    let rate = chances.iter().sum::<f64>() / chances.len() as f64;
    println!(
        "{name:10} uses {most:.3} of its bound; 2^{:.1} of typical calls are undecided",
        rate.log2()
    );
}

/// One lane and two, since an estimator may treat scalars apart.
type Scalar<T> = OneLane<T, Portable>;
type Vector<T> = Pair<Scalar<T>>;

macro_rules! test {
    ($name:ident, $kernel:ty, $in:ty, $out:ty) => {
        #[test]
        fn $name() {
            let function =
                catalog::vectorised().find(|function| function.name == stringify!($name)).unwrap();
            measure::<f32>(
                function,
                &[
                    single::<$kernel, $in, $out, Vector<f32>>,
                    single::<$kernel, $in, $out, Scalar<f32>>,
                ],
            );
            measure::<f64>(
                function,
                &[
                    double::<$kernel, $in, $out, Vector<f64>>,
                    double::<$kernel, $in, $out, Scalar<f64>>,
                    extended::<$kernel, $in, $out, Vector<f64>>,
                    extended::<$kernel, $in, $out, Scalar<f64>>,
                ],
            );
        }
    };
}
rvmath_internals::for_each_kernel!(test);
