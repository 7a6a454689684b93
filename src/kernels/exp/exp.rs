pub struct Zz;
impl Kernel<One, Two> for Zz {
    #[inline(always)] fn rare<L: Lanes>(x: Real<L>) -> Mask<L> { <Exp as Kernel>::rare(x) }
    #[inline(always)] fn common<L: Lanes>(x: Real<L>) -> (Real<L>, Real<L>) { let y = <Exp as Kernel>::common(x); (y, -y) }
    #[inline(always)] fn special<L: Lanes>(x: Real<L>) -> (Known<L>, Known<L>) { let y = <Exp as Kernel>::special(x); (y, Known{value: -y.value, ..y}) }
    #[inline(always)] fn extended<L: Lanes>(x: Real<L>) -> (Real<L>, Real<L>) { let y = <Exp as Kernel>::extended(x); (y, -y) }
}
