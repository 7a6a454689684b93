//! Calls the `f32` or the `f64` form of an intrinsic on registers of any element type.

/// Calls an intrinsic, reinterpreting its arguments and result as needed.
macro_rules! call {
    ($intrinsic:expr; $($argument:expr),*) => {{
        // SAFETY: the back end that expands this is in use, so the CPU has the instruction.
        #[allow(unused_unsafe, clippy::missing_transmute_annotations, clippy::useless_transmute)]
        let result = unsafe { core::mem::transmute($intrinsic($(core::mem::transmute($argument)),*)) };
        result
    }};
}

/// `call!` with the intrinsic for the format `T`.
macro_rules! by_format {
    ($single:expr, $double:expr; $($argument:expr),*) => {
        if T::SINGLE { call!($single; $($argument),*) } else { call!($double; $($argument),*) }
    };
}

/// Defines methods on registers of type `Self::Real` that are one intrinsic each.
macro_rules! one_instruction {
    ($($name:ident($($argument:ident),*) = $single:expr, $double:expr;)*) => {$(
        #[inline(always)]
        fn $name($($argument: Self::Real),*) -> Self::Real {
            by_format!($single, $double; $($argument),*)
        }
    )*};
}

pub(super) use {by_format, call, one_instruction};
