//! A C call as a value, so that one body serves every shape of name.

use crate::lanes::{Arguments, Arity, Function, One, Results, Two};

/// How results leave a name: one is returned, and two are stored.
pub trait Delivery: Arity {
    type Place<X>: Copy;
    type Returned<X>;

    /// # Safety
    /// Each place is valid for a write, at any alignment.
    unsafe fn deliver<X: Copy>(y: Self::Of<X>, places: [Self::Place<X>; 2]) -> Self::Returned<X>;
}

impl Delivery for One {
    type Place<X> = ();
    type Returned<X> = X;

    #[inline(always)]
    unsafe fn deliver<X: Copy>(y: X, _: [(); 2]) -> X {
        y
    }
}

impl Delivery for Two {
    type Place<X> = *mut X;
    type Returned<X> = ();

    #[inline(always)]
    unsafe fn deliver<X: Copy>(y: (X, X), places: [*mut X; 2]) {
        // SAFETY: the caller's promise.
        unsafe {
            places[0].write_unaligned(y.0);
            places[1].write_unaligned(y.1);
        }
    }
}

pub type Place<F, X> = <<F as Function>::Out as Delivery>::Place<X>;
pub type Returned<F, X> = <<F as Function>::Out as Delivery>::Returned<X>;
/// The first argument, the second, and the places for the results. What a name lacks is `()`,
/// which takes no register.
pub type Call<F, X> = (X, <<F as Function>::In as Arity>::Rest<X>, Place<F, X>, Place<F, X>);

#[inline(always)]
pub fn arguments<F: Function<Out: Delivery>, X: Copy>(call: Call<F, X>) -> Arguments<F, X> {
    F::In::join(call.0, call.1)
}

/// # Safety
/// The call's places are valid for writes.
#[inline(always)]
pub unsafe fn deliver<F: Function<Out: Delivery>, X: Copy>(
    call: Call<F, X>,
    y: Results<F, X>,
) -> Returned<F, X> {
    // SAFETY: passed on from the caller.
    unsafe { F::Out::deliver(y, [call.2, call.3]) }
}

/// Defines `name(call, body)`, for callers with the first target features, which runs `body(call)`
/// in a function of its own with the second. The C convention leaves every register of the call
/// where it is, so that this is one jump.
macro_rules! jump {
    ($(#[$attribute:meta])* $name:ident $(: $callers:literal => $own:literal)?) => {
        #[inline]
        $(#[target_feature(enable = $callers)])?
        pub unsafe fn $name<A, B, C, D, Y>(call: (A, B, C, D), body: impl FnOnce((A, B, C, D)) -> Y) -> Y {
            $(#[$attribute])*
            #[inline(never)]
            $(#[target_feature(enable = $own)])?
            unsafe extern "C" fn $name<A, B, C, D, Y>(
                a: A, b: B, c: C, d: D, body: impl FnOnce((A, B, C, D)) -> Y,
            ) -> Y {
                body((a, b, c, d))
            }
            // SAFETY: the caller knows that the CPU has the features.
            unsafe { $name(call.0, call.1, call.2, call.3, body) }
        }
    };
}
pub(crate) use jump;
