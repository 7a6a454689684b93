//! How `librvmath_cr` evaluates a kernel: estimate, rounding test and, rarely, the slow path.

use super::known::{Known, all_known, around_known};
use super::rounding::{
    Candidate, near_tie, nudged, round, round_narrower, round_scaled, saturated,
};
use super::{Estimator, Evaluation, SlowPath};
use crate::lanes::{Arity, Bits, ByFormat, Direction, Float, Function, Lanes, Mask, One, Real};
use crate::lanes::{Routine, Whole, pow2, unlikely};
use crate::numeric::{Format, Rounding};
use core::marker::PhantomData;

/// The kernel `K`, correctly rounded.
pub struct Rounded<K, In = One, Out = One>(PhantomData<(K, In, Out)>);

/// The `f64` kernels err by less than 2^-52. This leaves them a factor of 8 to spare.
pub(super) const DOUBLE_KERNEL_ACCURATE_BITS: u32 = 49;

/// The values of one or two results, and the lanes in which either is undecided.
#[inline(always)]
fn gather<Out: Arity, L: Lanes>(candidates: Out::Of<Candidate<L>>) -> (Out::Of<Real<L>>, Mask<L>) {
    let first = Out::get::<Candidate<L>>(candidates, 0);
    let last = Out::get::<Candidate<L>>(candidates, Out::COUNT - 1);
    let values = Out::map(candidates, |candidate: Candidate<L>| candidate.value);
    (values, first.undecided | last.undecided)
}

/// The candidates' values, with the slow path's results in the undecided lanes.
#[inline(always)]
fn settle<K: SlowPath<In, Out>, In: Arity, Out: Arity, L: Lanes>(
    x: In::Of<Real<L>>,
    candidates: Out::Of<Candidate<L>>,
    to: Rounding,
) -> Out::Of<Real<L>> {
    let (mut y, undecided) = gather::<Out, L>(candidates);
    if !undecided.any() {
        return y;
    }
    unlikely();
    let mut remaining = undecided.flags();
    while remaining != 0 {
        let lane = remaining.trailing_zeros() as usize;
        remaining &= remaining - 1;
        let exact = K::rounded(In::map(x, |x: Real<L>| x.lane(lane).to_f64()), to);
        y = Out::build(|index| {
            let mut result = Out::get::<Real<L>>(y, index);
            result.set_lane(lane, Float::from_f64(Out::get::<f64>(exact, index)));
            result
        });
    }
    Out::map(
        y,
        #[inline(always)]
        |y| saturated::<L>(y, to),
    )
}

/// The results that need no estimate, among arguments that are not special.
#[inline(always)]
fn close<K: Estimator<In, Out>, In: Arity, Out: Arity, L: Lanes>(
    x: In::Of<Real<L>>,
    direction: Direction,
) -> Out::Of<Known<L>> {
    let close = K::close::<L>(x);
    if direction == Direction::Nearest {
        return close;
    }
    let exact = K::exact::<L>(x);
    Out::build(
        #[inline(always)]
        |index| Out::get::<Known<L>>(close, index).or(Out::get::<Known<L>>(exact, index)),
    )
}

/// Floats that are not special, in `f64` lanes: the `f64` kernel is their estimate.
struct InDoubles<K, In, Out>(PhantomData<(K, In, Out)>);

impl<K, In: Arity, Out: Arity> Routine for InDoubles<K, In, Out>
where
    K: Estimator<In, Out> + SlowPath<In, Out>,
{
    type In = In;
    type Out = Out;

    #[inline(always)]
    fn run<L: Lanes>(x: In::Of<Real<L>>, direction: Direction) -> Out::Of<Real<L>> {
        let to = Rounding { format: Format::SINGLE, direction };
        let close = close::<K, In, Out, L>(x, direction);
        let y = match all_known::<Out, L>(close, Direction::Nearest) {
            Some(y) => y,
            None => K::extended::<L>(x),
        };
        let candidates = Out::build(
            #[inline(always)]
            |index| {
                let (close, y) =
                    (Out::get::<Known<L>>(close, index), Out::get::<Real<L>>(y, index));
                let error = (!close.lanes).keep(pow2(-(DOUBLE_KERNEL_ACCURATE_BITS as i32)));
                round_narrower(close.lanes.select(close.to_odd(), y), error, to)
            },
        );
        settle::<K, In, Out, L>(x, candidates, to)
    }
}

impl<K, In: Arity, Out: Arity> Evaluation for Rounded<K, In, Out>
where
    K: Estimator<In, Out> + SlowPath<In, Out>,
{
    type Kernel = K;
    const FOLLOWS_DIRECTION: bool = true;

    #[inline(always)]
    fn overflows(x: In::Of<f64>, to: Rounding) -> bool {
        Out::any(K::rounded(x, to), f64::is_infinite)
    }
}

impl<K, In: Arity, Out: Arity> Function for Rounded<K, In, Out>
where
    K: Estimator<In, Out> + SlowPath<In, Out>,
{
    type In = In;
    type Out = Out;

    const INTERLEAVE: ByFormat<usize> = ByFormat(2, 2);

    #[inline(always)]
    fn attempt<L: Lanes>(x: In::Of<Real<L>>, direction: Direction) -> Option<Out::Of<Real<L>>> {
        if K::rare_estimate::<L>(x).any() {
            unlikely();
            return None;
        }
        let (values, undecided) = gather::<Out, L>(if L::SINGLE {
            Out::map(
                K::single::<L>(x),
                #[inline(always)]
                |y| {
                    let y = nudged::<L::Doubles>(y, Rounding { format: Format::SINGLE, direction });
                    let undecided =
                        near_tie(Bits::low_words(y), 53, K::ACCURATE_BITS, Format::SINGLE);
                    Candidate::<L> { value: Real::narrow(y), undecided }
                },
            )
        } else {
            Out::map(
                K::double::<L>(x),
                #[inline(always)]
                |estimate| round::<L>(estimate, direction),
            )
        });
        if undecided.any() {
            unlikely();
            return None;
        }
        Some(values)
    }

    #[inline(always)]
    fn general<L: Lanes>(x: In::Of<Real<L>>, direction: Direction) -> Out::Of<Real<L>> {
        let known = K::known::<L>(x);
        around_known::<In, Out, L>(
            (x, K::BENIGN),
            (known, direction),
            #[inline(always)]
            |x| {
                if L::SINGLE {
                    // Without the known lanes, the estimate may serve. It is far cheaper than doubles.
                    let had_known = Out::get::<Known<L>>(known, 0).lanes.any();
                    if !L::BRANCHES && had_known && !K::rare_estimate::<L>(x).any() {
                        return L::outlined::<Whole<Self, true>>(x, direction);
                    }
                    let x = In::map(x, Real::<L>::widen);
                    let y = L::Doubles::outlined::<InDoubles<K, In, Out>>(x, direction);
                    return Out::map(y, Real::<L>::narrow);
                }
                let close = close::<K, In, Out, L>(x, direction);
                if let Some(y) = all_known::<Out, L>(close, direction) {
                    return y;
                }
                let estimates = K::extended_double::<L>(x);
                let candidates = Out::build(
                    #[inline(always)]
                    |index| {
                        let close = Out::get::<Known<L>>(close, index);
                        let Candidate { value, undecided } =
                            round_scaled::<L>(Out::get(estimates, index), direction);
                        let value = close.lanes.select(close.rounded(direction), value);
                        Candidate { value, undecided: undecided & !close.lanes }
                    },
                );
                settle::<K, In, Out, L>(
                    x,
                    candidates,
                    Rounding { format: Format::DOUBLE, direction },
                )
            },
        )
    }
}
