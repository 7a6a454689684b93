//! How many arguments or results a function has, as a type, so that drivers are written once.

pub trait Arity: 'static {
    const COUNT: usize;
    /// Such as `X` or `(X, X)`.
    type Of<X: Copy>: Copy;
    /// What follows the first value, if anything. As a parameter, it travels in a register.
    type Rest<X: Copy>: Copy;

    fn build<X: Copy>(value_at: impl FnMut(usize) -> X) -> Self::Of<X>;
    fn get<X: Copy>(values: Self::Of<X>, index: usize) -> X;
    fn split<X: Copy>(values: Self::Of<X>) -> (X, Self::Rest<X>);
    fn join<X: Copy>(first: X, rest: Self::Rest<X>) -> Self::Of<X>;

    #[inline(always)]
    fn map<X: Copy, Y: Copy>(values: Self::Of<X>, mut f: impl FnMut(X) -> Y) -> Self::Of<Y> {
        Self::build(
            #[inline(always)]
            |index| f(Self::get(values, index)),
        )
    }

    /// Whether any value passes `test`.
    #[inline(always)]
    fn any<X: Copy>(values: Self::Of<X>, test: impl FnMut(X) -> bool) -> bool {
        let passed = Self::map(values, test);
        Self::get::<bool>(passed, 0) | Self::get::<bool>(passed, Self::COUNT - 1)
    }
}

pub struct One;
pub struct Two;
/// One number, and an integer that all lanes share. `map` keeps it, and `build` makes it zero.
pub struct WithCount;

impl Arity for One {
    const COUNT: usize = 1;
    type Of<X: Copy> = X;
    type Rest<X: Copy> = ();

    operations! {
        fn build<X: Copy>(mut value_at: impl FnMut(usize) -> X) -> X = value_at(0);
        fn get<X: Copy>(value: X, _: usize) -> X = value;
        fn split<X: Copy>(value: X) -> (X, ()) = (value, ());
        fn join<X: Copy>(first: X, (): ()) -> X = first;
    }
}

impl Arity for Two {
    const COUNT: usize = 2;
    type Of<X: Copy> = (X, X);
    type Rest<X: Copy> = X;

    operations! {
        fn build<X: Copy>(mut value_at: impl FnMut(usize) -> X) -> (X, X) =
            (value_at(0), value_at(1));
        fn get<X: Copy>(values: (X, X), index: usize) -> X =
            if index == 0 { values.0 } else { values.1 };
        fn split<X: Copy>(values: (X, X)) -> (X, X) = values;
        fn join<X: Copy>(first: X, second: X) -> (X, X) = (first, second);
    }
}

impl Arity for WithCount {
    const COUNT: usize = 1;
    type Of<X: Copy> = (X, i64);
    type Rest<X: Copy> = i64;

    operations! {
        fn build<X: Copy>(mut value_at: impl FnMut(usize) -> X) -> (X, i64) = (value_at(0), 0);
        fn get<X: Copy>(values: (X, i64), _: usize) -> X = values.0;
        fn split<X: Copy>(values: (X, i64)) -> (X, i64) = values;
        fn join<X: Copy>(first: X, count: i64) -> (X, i64) = (first, count);
        fn map<X: Copy, Y: Copy>((x, count): (X, i64), mut f: impl FnMut(X) -> Y) -> (Y, i64) =
            (f(x), count);
    }
}
