! The array calls, for both kinds of real: call rvmath_exp(size(x, kind=c_size_t), x, out)
! Generated from the catalog by `make generated`.
module rvmath
  use, intrinsic :: iso_c_binding, only: c_double, c_float, c_size_t
  implicit none

  ! e^x
  interface rvmath_exp
    pure subroutine rvmath_exp_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_expf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface
end module
