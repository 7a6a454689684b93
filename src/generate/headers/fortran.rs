//! The declarations for gfortran.

use super::{NOTICE, vectorisable};
use crate::catalog::{self, Function, Signature};
use crate::generate::{PRECISIONS, Precision};

/// gfortran reads this before every source file, and ignores names that are not its built-ins.
pub fn directives() -> String {
    let lines = vectorisable()
        .map(|(.., name)| format!("!GCC$ builtin ({name}) attributes simd (notinbranch)\n"));
    format!("! {NOTICE}\n{}", lines.collect::<String>())
}

fn array_interface(function: &Function, precision: Precision) -> String {
    let name = format!("rvmath_{}{}_array", function.name, precision.suffix);
    let kind = if precision.bytes == 8 { "c_double" } else { "c_float" };
    let (inputs, outputs): (&[&str], &[&str]) = match function.signature {
        Signature::Unary => (&["x"], &["out"]),
        Signature::Binary => (&["x", "y"], &["out"]),
        Signature::TwoResults => (&["x"], &["first", "second"]),
    };
    format!(
        "    pure subroutine {name}(n, {arrays}) bind(c)
      import
      integer(c_size_t), value :: n
      real({kind}), intent(in) :: {inputs}(n)
      real({kind}), intent(out) :: {outputs}(n)
    end subroutine
",
        arrays = [inputs, outputs].concat().join(", "),
        inputs = inputs.join("(n), "),
        outputs = outputs.join("(n), "),
    )
}

pub fn module() -> String {
    let interfaces = catalog::functions().map(|function| {
        let [double, single] = PRECISIONS.map(|precision| array_interface(function, precision));
        let Function { name, summary, .. } = function;
        format!("\n  ! {summary}\n  interface rvmath_{name}\n{double}{single}  end interface\n")
    });
    format!(
        "! The array calls, for both kinds of real: call rvmath_exp(size(x, kind=c_size_t), x, out)
! {NOTICE}
module rvmath
  use, intrinsic :: iso_c_binding, only: c_double, c_float, c_size_t
  implicit none
{}end module
",
        interfaces.collect::<String>()
    )
}
