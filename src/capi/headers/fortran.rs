//! The declarations for gfortran.

use super::{NOTICE, VECTOR_FORMATS, vectorisable};
use crate::catalog::{self, Format, Function};

/// gfortran reads this before every source file, and ignores names that are not its built-ins.
pub fn directives() -> String {
    let lines = vectorisable()
        .map(|(.., name)| format!("!GCC$ builtin ({name}) attributes simd (notinbranch)\n"));
    format!("! {NOTICE}\n{}", lines.collect::<String>())
}

fn array_interface(function: &Function, format: Format) -> String {
    let (name, kind) = (format!("rvmath_{}_array", function.name_in(format)), format.c_type());
    let (inputs, outputs) = (&function.inputs()[..], &function.outputs()[..]);
    format!(
        "    pure subroutine {name}(n, {arrays}) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_{kind}), intent(in) :: {inputs}(n)
      real(c_{kind}), intent(out) :: {outputs}(n)
    end subroutine
",
        arrays = [inputs, outputs].concat().join(", "),
        inputs = inputs.join("(n), "),
        outputs = outputs.join("(n), "),
    )
}

pub fn module() -> String {
    let interfaces = catalog::vectorised().map(|function| {
        let [double, single] = VECTOR_FORMATS.map(|format| array_interface(function, format));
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
