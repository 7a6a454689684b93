//! What the vector back ends share: one register type, and intrinsics chosen by the format `T`.

/// Calls an intrinsic, reinterpreting its arguments and result as needed.
macro_rules! call {
    ($intrinsic:expr; $($argument:expr),*) => {{
        // SAFETY: the back end that expands this is in use, so the CPU has the instruction.
        #[allow(unused_unsafe, unnecessary_transmutes)]
        #[allow(clippy::missing_transmute_annotations, clippy::useless_transmute)]
        let result = unsafe { core::mem::transmute($intrinsic($(core::mem::transmute($argument)),*)) };
        result
    }};
}

/// `call!` with the intrinsic for the format `T`, or with one that serves both.
macro_rules! by_format {
    ($both:expr; $($argument:expr),*) => {
        call!($both; $($argument),*)
    };
    ($single:expr, $double:expr; $($argument:expr),*) => {
        if T::SINGLE { call!($single; $($argument),*) } else { call!($double; $($argument),*) }
    };
}

/// Defines methods on registers of type `Self::Real` that are one intrinsic each.
macro_rules! one_instruction {
    ($($name:ident($($argument:ident),*) = $($intrinsic:expr),+;)*) => {$(
        #[inline(always)]
        fn $name($($argument: Self::Real),*) -> Self::Real {
            by_format!($($intrinsic),+; $($argument),*)
        }
    )*};
}

/// The part of `Lanes` that follows from keeping numbers and integers in one `$register`.
/// `$doubles` is the same back end for `f64`. The conversions are given for `f32` lanes.
macro_rules! in_register {
    (
        $register:ty, $doubles:ty;
        splat = $splat_single:expr, $splat_double:expr;
        widen($a:ident) = $halves:expr;
        narrow($low:ident, $high:ident) = $joined:expr;
        low_words = $low_words:expr;
    ) => {
        type Float = T;
        type Real = $register;
        type Bits = $register;
        type Doubles = T::Doubles<$doubles>;

        const COUNT: usize = size_of::<$register>() / size_of::<T>();

        #[inline(always)]
        fn splat(value: T) -> $register {
            let raw = value.to_raw();
            if T::SINGLE { call!($splat_single; raw as u32) } else { call!($splat_double; raw) }
        }
        #[inline(always)]
        fn to_bits(a: $register) -> $register {
            a
        }
        #[inline(always)]
        fn from_bits(a: $register) -> $register {
            a
        }
        #[inline(always)]
        fn widen($a: $register) -> <Self::Doubles as Lanes>::Real {
            T::join::<$doubles>(if T::SINGLE { $halves } else { [$a, $a] })
        }
        #[inline(always)]
        fn narrow(a: <Self::Doubles as Lanes>::Real) -> $register {
            let [$low, $high] = T::split::<$doubles>(a);
            if T::SINGLE { $joined } else { $low }
        }
        #[inline(always)]
        fn low_words(a: <Self::Doubles as Lanes>::Real) -> $register {
            let [low, high] = T::split::<$doubles>(a);
            call!($low_words; low, high)
        }
    };
}

/// The part of `Lanes` for instruction sets without mask registers or broadcasting operands: a mask
/// is a lane of ones or of zeros, and a constant is a whole register in memory.
macro_rules! plain_operands {
    () => {
        type Mask = Self::Bits;

        one_instruction! {
            mask_and(a, b) = Self::bits_and;
            mask_or(a, b) = Self::bits_or;
            mask_xor(a, b) = Self::bits_xor;
            keep(mask, a) = Self::bits_and;
        }

        operations! {
            fn mask_not(a: Self::Mask) -> Self::Mask =
                Self::bits_xor(a, Self::splat(T::from_raw(u64::MAX)));
            fn number(_: T, stored: &$crate::lanes::Broadcast) -> Self::Real =
                stored.load::<Self>();
        }
    };
}

pub(super) use {by_format, call, in_register, one_instruction, plain_operands};
