//! How `librvmath_cr` evaluates a kernel: estimate, rounding test and, rarely, the slow path.

use super::kernel::{all_known, around_special, unless_signalling};
use super::{
    DoubleEstimator, Estimate, Evaluation, Fast, Known, Scaled, SingleEstimator, SlowPath,
};
use crate::lanes::{
    Arity, Bits, ByFormat, Float, Function, General, Lanes, Mask, One, ROUNDER, Real, pow2,
};
use crate::numeric::{DoubleWord, Format, Rounding};
use core::marker::PhantomData;

/// The kernel `K`, correctly rounded.
pub struct Rounded<K, In = One, Out = One>(PhantomData<(K, In, Out)>);

/// The `f64` kernels err by less than 2^-52. This leaves them a factor of 8 to spare.
pub(super) const DOUBLE_KERNEL_ACCURATE_BITS: u32 = 49;

/// Lanes of a result, and those of them whose rounding is not certain.
#[derive(Clone, Copy)]
pub(super) struct Candidate<L: Lanes> {
    pub value: Real<L>,
    pub undecided: Mask<L>,
}

/// Whether a relative error of 2^-accurate_bits could carry a number across a tie between normal
/// numbers of `target`. The number has `precision` bits, of which `bits` holds the last.
#[inline(always)]
fn near_tie<L: Lanes>(
    bits: Bits<L>,
    precision: u32,
    accurate_bits: u32,
    target: Format,
) -> Mask<L> {
    let spacing = 1u64 << (precision - target.precision);
    let margin = 1u64 << (precision - accurate_bits);
    ((bits + (spacing / 2 + margin)) & (spacing - 2 * margin)).equals(0)
}

/// [`near_tie`] for a `y` that may be subnormal in `target`.
#[inline(always)]
pub fn near_any_tie<L: Lanes>(y: Real<L>, accurate_bits: u32, target: Format) -> Mask<L> {
    // The lowest normal binade has the subnormals' spacing.
    let lift = y.magnitude_below(target.min_normal()).keep(target.min_normal());
    near_tie((y.abs() + lift).bits(), L::Float::FRACTION_BITS + 1, accurate_bits, target)
}

#[inline(always)]
fn round<L: Lanes>(Estimate { value, error }: Estimate<L>) -> Candidate<L> {
    let (one_end, other_end) = (value.hi + (value.lo + error), value.hi + (value.lo - error));
    Candidate { value: one_end, undecided: !one_end.bits().equals(other_end.bits()) }
}

#[inline(always)]
pub(super) fn round_scaled<L: Lanes>(Scaled { estimate, exponent }: Scaled<L>) -> Candidate<L> {
    let Some(exponent) = exponent else { return round(estimate) };
    // Adding the smallest normal number, in the estimate's scale, moves the last bit of a
    // subnormal result to the last bit of the sum, so that the result is rounded only once.
    let nearest = estimate.value.rounded();
    let min_normal = ((-1022.0 - exponent.min(0.0)) + ROUNDER).bits().pow2();
    let subnormal = nearest.abs().less(min_normal) & !nearest.equals(0.0);
    let lift = subnormal.keep(min_normal.xor(nearest.sign()));
    let value = DoubleWord::ordered_sum(lift, estimate.value.hi).plus_low(estimate.value.lo);
    let slack = lift.abs().fma(pow2(-103), subnormal.keep(estimate.value.lo.abs()) * pow2(-52));
    let lifted = round(Estimate { value, error: estimate.error.abs() + slack });
    // An undecided lane might overflow where the true result does not.
    let decided = lifted.undecided.select(0.0, (lifted.value - lift).copysign(nearest)).opaque();
    Candidate { value: decided.ldexp(exponent), ..lifted }
}

/// Replaces the `undecided` lanes of `y` with the slow path's results.
#[inline(always)]
fn settle<K: SlowPath<In, Out>, In: Arity, Out: Arity, L: Lanes>(
    x: In::Of<Real<L>>,
    mut y: Out::Of<Real<L>>,
    undecided: Mask<L>,
    format: Format,
) -> Out::Of<Real<L>> {
    let mut remaining = undecided.flags();
    while remaining != 0 {
        let lane = remaining.trailing_zeros() as usize;
        remaining &= remaining - 1;
        let exact =
            K::rounded(In::map(x, |x: Real<L>| x.lane(lane).to_f64()), Rounding::nearest(format));
        y = Out::build(|index| {
            let mut result = Out::get::<Real<L>>(y, index);
            result.set_lane(lane, Float::from_f64(Out::get::<f64>(exact, index)));
            result
        });
    }
    y
}

/// The values of one or two results, and the lanes in which either is undecided.
#[inline(always)]
fn gather<Out: Arity, L: Lanes>(candidates: Out::Of<Candidate<L>>) -> (Out::Of<Real<L>>, Mask<L>) {
    let first = Out::get::<Candidate<L>>(candidates, 0);
    let last = Out::get::<Candidate<L>>(candidates, Out::COUNT - 1);
    let values = Out::map(candidates, |candidate: Candidate<L>| candidate.value);
    (values, first.undecided | last.undecided)
}

impl<K, In: Arity, Out: Arity> Evaluation for Rounded<K, In, Out>
where
    K: SingleEstimator<In, Out> + DoubleEstimator<In, Out> + SlowPath<In, Out>,
{
    type Kernel = K;

    #[inline(always)]
    fn special<L: Lanes>(x: In::Of<Real<L>>) -> Out::Of<Known<L>> {
        if L::SINGLE { K::special::<L>(x) } else { K::special_double::<L>(x) }
    }

    #[inline(always)]
    fn slow_path(x: In::Of<f64>, format: Format) -> Option<Out::Of<f64>> {
        Some(K::rounded(x, Rounding::nearest(format)))
    }
}

impl<K, In: Arity, Out: Arity> Function for Rounded<K, In, Out>
where
    K: SingleEstimator<In, Out> + DoubleEstimator<In, Out> + SlowPath<In, Out>,
{
    type In = In;
    type Out = Out;

    const BENIGN: f64 = K::BENIGN;
    const INTERLEAVE: ByFormat<usize> = ByFormat(2, 2);

    #[inline(always)]
    fn rare<L: Lanes>(x: In::Of<Real<L>>) -> Mask<L> {
        if L::SINGLE { K::rare_single::<L>(x) } else { K::rare_double::<L>(x) }
    }

    #[inline(always)]
    fn common<L: Lanes>(x: In::Of<Real<L>>) -> (Out::Of<Real<L>>, bool) {
        let candidates = if L::SINGLE {
            Out::map(
                K::single::<L>(x),
                #[inline(always)]
                |y: Real<L::Doubles>| Candidate::<L> {
                    value: Real::narrow(y),
                    undecided: near_tie(Bits::low_words(y), 53, K::ACCURATE_BITS, Format::SINGLE),
                },
            )
        } else {
            Out::map(
                K::double::<L>(x),
                #[inline(always)]
                |estimate| round::<L>(estimate),
            )
        };
        let (values, undecided) = gather::<Out, L>(candidates);
        (values, undecided.any())
    }

    #[inline(always)]
    fn general<L: Lanes>(x: In::Of<Real<L>>) -> Out::Of<Real<L>> {
        if L::SINGLE {
            if let Some(y) = all_known::<In, Out, L>(x, Self::special::<L>(x)) {
                return y;
            }
            let wide = In::map(x, Real::<L>::widen);
            let (y, undecided) = gather::<Out, L::Doubles>(Out::map(
                L::Doubles::outlined::<General<Fast<K, In, Out>>>(wide),
                #[inline(always)]
                |value: Real<L::Doubles>| Candidate {
                    value,
                    undecided: near_any_tie(value, DOUBLE_KERNEL_ACCURATE_BITS, Format::SINGLE),
                },
            ));
            let y = settle::<K, In, Out, L::Doubles>(wide, y, undecided, Format::SINGLE);
            return Out::map(
                y,
                #[inline(always)]
                |y| unless_signalling::<In, L>(x, Real::narrow(y)),
            );
        }
        around_special::<In, Out, L>(
            x,
            Self::special::<L>(x),
            K::BENIGN,
            #[inline(always)]
            |x| {
                let candidates = Out::map(
                    K::extended_double::<L>(x),
                    #[inline(always)]
                    |scaled| round_scaled::<L>(scaled),
                );
                let (y, undecided) = gather::<Out, L>(candidates);
                settle::<K, In, Out, L>(x, y, undecided, Format::DOUBLE)
            },
        )
    }
}
