//! Every back end computes what one portable lane does, and the software FMA what hardware does.

use fastrand::Rng;
use rvmath_ctest::element::{Element, hex, same};
use rvmath_ctest::environment::{UNDERFLOW, effects_of};
use rvmath_ctest::inputs::special_values;
use rvmath_ctest::targets::machine::{Machine, Program};
use rvmath_internals::lanes::x86::SseUnfused;
use rvmath_internals::lanes::{Float, Lanes, Real};
use std::hint::black_box;

fn check(machine: Machine, kinds: &str, back_ends: usize) {
    let architecture = machine.architecture();
    let archive = architecture.make("lane-check").join("liblane_check.a");
    let program = Program::link(machine, kinds, [archive]);
    assert_eq!(program.report().len(), 2 * back_ends);
}

#[test]
fn sse2() {
    check(Machine::Native, "b", 3);
}

#[test]
fn avx2() {
    let is_native = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma");
    check(if is_native { Machine::Native } else { Machine::HASWELL }, "d", 3);
}

#[cfg(feature = "toolchains")]
#[test]
fn avx512() {
    check(Machine::with_avx512(), "e", 1);
}

#[cfg(feature = "toolchains")]
#[test]
fn advanced_simd() {
    check(Machine::CORTEX_A57, "n", 2);
}

/// Few set or few clear bits make ties, and near-ties in the product's low half, common.
fn factor<T: Element>(special: &[f64], rng: &mut Rng) -> f64 {
    let sparse = (0..3).fold(0, |bits, _| bits | 1u64 << rng.u32(0..T::PRECISION - 1));
    let fraction = [sparse, !sparse, rng.u64(..)][rng.usize(..3)] % (1 << (T::PRECISION - 1));
    let significand = T::from_raw(T::from_f64(1.0).to_raw() | fraction).to_f64();
    match rng.u32(0..16) {
        0 => special[rng.usize(..special.len())],
        1 | 2 => T::from_raw(rng.u64(..)).to_f64(),
        _ => significand * 2f64.powi(rng.i32(-30..30)) * if rng.bool() { 1.0 } else { -1.0 },
    }
}

/// The addend cancels the product, overlaps either half of it, or is unrelated.
fn triple<T: Element>(special: &[f64], rng: &mut Rng) -> [T; 3] {
    let [a, b, c] = [(); 3].map(|()| factor::<T>(special, rng));
    let binade = f64::from_bits((a * b).to_bits() & 0x7ff << 52);
    let reach = T::PRECISION as i32 + 3;
    let c = match rng.u32(0..4) {
        0 => T::step(-a * b, rng.i64(-2..=2)),
        1 => c,
        _ => c * binade * 2f64.powi(rng.i32(-2 * reach..=reach)),
    };
    [a, b, c].map(|x| T::from_f64(if x.is_nan() { f64::NAN } else { x }))
}

fn soft_fma_matches<T: Element + Float>(hardware: fn(T, T, T) -> T) {
    let (special, rng) = (special_values::<T>(), &mut Rng::with_seed(1));
    let count = SseUnfused::<T>::COUNT;
    for _ in 0..2_000_000 / count {
        let cases = [(); 4].map(|()| triple::<T>(&special, rng));
        let mut registers = [Real::<SseUnfused<T>>::splat(0.0); 3];
        for (index, register) in registers.iter_mut().enumerate() {
            (0..count).for_each(|lane| register.set_lane(lane, cases[lane][index]));
        }
        let (mut got, mut wanted) = (registers[0], registers[0]);
        let raised = effects_of(|| {
            let [a, b, c] = black_box(registers);
            got = black_box(a.fma(b, c));
        });
        let allowed = effects_of(|| {
            for (lane, &[a, b, c]) in black_box(&cases[..count]).iter().enumerate() {
                wanted.set_lane(lane, black_box(hardware(a, b, c)));
            }
        });
        let value = |y: Real<SseUnfused<T>>, lane| Element::to_f64(y.lane(lane));
        let shown = || cases.map(|case| case.map(|x| hex(Element::to_f64(x))));
        assert!(
            (0..count).all(|lane| same(value(got, lane), value(wanted, lane))),
            "{:?}",
            &shown()[..count]
        );
        assert_eq!(raised.flags & !allowed.flags & !UNDERFLOW, 0, "{:?}", &shown()[..count]);
    }
}

/// `mul_add` is the system libm's `fma`, which is the instruction wherever the CPU has it.
#[test]
fn software_fma() {
    soft_fma_matches::<f32>(f32::mul_add);
    soft_fma_matches::<f64>(f64::mul_add);
}
