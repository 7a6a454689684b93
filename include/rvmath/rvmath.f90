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

  ! 2^x
  interface rvmath_exp2
    pure subroutine rvmath_exp2_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_exp2f_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! 10^x
  interface rvmath_exp10
    pure subroutine rvmath_exp10_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_exp10f_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! e^x - 1
  interface rvmath_expm1
    pure subroutine rvmath_expm1_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_expm1f_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! 2^x - 1
  interface rvmath_exp2m1
    pure subroutine rvmath_exp2m1_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_exp2m1f_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! 10^x - 1
  interface rvmath_exp10m1
    pure subroutine rvmath_exp10m1_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_exp10m1f_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! The hyperbolic sine of x
  interface rvmath_sinh
    pure subroutine rvmath_sinh_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_sinhf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! The hyperbolic cosine of x
  interface rvmath_cosh
    pure subroutine rvmath_cosh_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_coshf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! The hyperbolic tangent of x
  interface rvmath_tanh
    pure subroutine rvmath_tanh_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_tanhf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! The cube root of x
  interface rvmath_cbrt
    pure subroutine rvmath_cbrt_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_cbrtf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! sqrt(x^2 + y^2)
  interface rvmath_hypot
    pure subroutine rvmath_hypot_array(n, x, y, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n), y(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_hypotf_array(n, x, y, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n), y(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! 1 / sqrt(x)
  interface rvmath_rsqrt
    pure subroutine rvmath_rsqrt_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_rsqrtf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! ln x
  interface rvmath_log
    pure subroutine rvmath_log_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_logf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! log2 x
  interface rvmath_log2
    pure subroutine rvmath_log2_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_log2f_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! log10 x
  interface rvmath_log10
    pure subroutine rvmath_log10_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_log10f_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! ln(1 + x)
  interface rvmath_log1p
    pure subroutine rvmath_log1p_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_log1pf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! ln(1 + x)
  interface rvmath_logp1
    pure subroutine rvmath_logp1_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_logp1f_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! log2(1 + x)
  interface rvmath_log2p1
    pure subroutine rvmath_log2p1_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_log2p1f_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! log10(1 + x)
  interface rvmath_log10p1
    pure subroutine rvmath_log10p1_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_log10p1f_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! x^y
  interface rvmath_pow
    pure subroutine rvmath_pow_array(n, x, y, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n), y(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_powf_array(n, x, y, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n), y(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! e^(y ln x)
  interface rvmath_powr
    pure subroutine rvmath_powr_array(n, x, y, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n), y(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_powrf_array(n, x, y, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n), y(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! The inverse hyperbolic sine of x
  interface rvmath_asinh
    pure subroutine rvmath_asinh_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_asinhf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! The inverse hyperbolic cosine of x
  interface rvmath_acosh
    pure subroutine rvmath_acosh_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_acoshf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! The inverse hyperbolic tangent of x
  interface rvmath_atanh
    pure subroutine rvmath_atanh_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_atanhf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! sin x
  interface rvmath_sin
    pure subroutine rvmath_sin_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_sinf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! cos x
  interface rvmath_cos
    pure subroutine rvmath_cos_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_cosf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! tan x
  interface rvmath_tan
    pure subroutine rvmath_tan_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_tanf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! sin x and cos x
  interface rvmath_sincos
    pure subroutine rvmath_sincos_array(n, x, first, second) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: first(n), second(n)
    end subroutine
    pure subroutine rvmath_sincosf_array(n, x, first, second) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: first(n), second(n)
    end subroutine
  end interface

  ! sin(πx)
  interface rvmath_sinpi
    pure subroutine rvmath_sinpi_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_sinpif_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! cos(πx)
  interface rvmath_cospi
    pure subroutine rvmath_cospi_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_cospif_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! tan(πx)
  interface rvmath_tanpi
    pure subroutine rvmath_tanpi_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_tanpif_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! arcsin x
  interface rvmath_asin
    pure subroutine rvmath_asin_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_asinf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! arccos x
  interface rvmath_acos
    pure subroutine rvmath_acos_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_acosf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! arctan x
  interface rvmath_atan
    pure subroutine rvmath_atan_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_atanf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! the angle of the point (x, y)
  interface rvmath_atan2
    pure subroutine rvmath_atan2_array(n, y, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: y(n), x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_atan2f_array(n, y, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: y(n), x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! arcsin(x) / π
  interface rvmath_asinpi
    pure subroutine rvmath_asinpi_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_asinpif_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! arccos(x) / π
  interface rvmath_acospi
    pure subroutine rvmath_acospi_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_acospif_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! arctan(x) / π
  interface rvmath_atanpi
    pure subroutine rvmath_atanpi_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_atanpif_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! the angle of the point (x, y), over π
  interface rvmath_atan2pi
    pure subroutine rvmath_atan2pi_array(n, y, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: y(n), x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_atan2pif_array(n, y, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: y(n), x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! the error function of x
  interface rvmath_erf
    pure subroutine rvmath_erf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_erff_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! 1 - erf(x)
  interface rvmath_erfc
    pure subroutine rvmath_erfc_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_erfcf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! ln |gamma(x)|
  interface rvmath_lgamma
    pure subroutine rvmath_lgamma_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_lgammaf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface

  ! the gamma function of x
  interface rvmath_tgamma
    pure subroutine rvmath_tgamma_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_double), intent(in) :: x(n)
      real(c_double), intent(out) :: out(n)
    end subroutine
    pure subroutine rvmath_tgammaf_array(n, x, out) bind(c)
      import
      integer(c_size_t), value :: n
      real(c_float), intent(in) :: x(n)
      real(c_float), intent(out) :: out(n)
    end subroutine
  end interface
end module
