/* rvmath: a fast vector libm, with the same bits everywhere.
 * Generated from the catalog by `make generated`.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * Link with -lrvmath (below 1 ULP) or -lrvmath_cr (correctly rounded), before -lm.
 *
 * An array call takes any length and any element alignment. An output is either exactly one of
 * the inputs or overlaps no other array. With n = 0 the pointers may be null. It never sets errno.
 *
 * Macros that you may define:
 *   RVMATH_C99_NAMES_ONLY   the program has its own rsqrt, sinpi or other name newer than C99
 *   RVMATH_NO_SIGNGAM       the program never reads signgam, so lgamma may be vectorised
 */
#if !defined RVMATH_H && !defined __ASSEMBLER__
#define RVMATH_H

/* No header of the C library: under -include it would preempt the program's _GNU_SOURCE. */
#include <stddef.h>

#define RVMATH_VERSION "0.1.0"

/* C++ requires the exception specification of <math.h>: glibc has one, and musl has none. */
#if defined __GLIBC__
#define RVMATH_GLIBC 1
#elif defined __has_include
#if __has_include(<gnu/libc-version.h>)
#define RVMATH_GLIBC 1
#endif
#endif
#if !defined __cplusplus || !defined RVMATH_GLIBC
#define RVMATH_NOTHROW
#elif __cplusplus >= 201103L
#define RVMATH_NOTHROW noexcept
#else
#define RVMATH_NOTHROW throw()
#endif

/* Vector names set no errno, and GCC may move a const call past fesetround. So it learns of them only
 * if the program minds neither. From version 14 it uses the masked names for conditional calls. */
#if defined __GNUC__ && !defined __clang__ && defined __NO_MATH_ERRNO__ && !defined __ROUNDING_MATH__
#if defined __x86_64__ && __GNUC__ >= 14
#define RVMATH_VECTOR __attribute__((__simd__, __const__, __nothrow__))
#elif (defined __x86_64__ && __GNUC__ >= 6) || (defined __aarch64__ && __GNUC__ >= 9)
#define RVMATH_VECTOR __attribute__((__simd__("notinbranch"), __const__, __nothrow__))
#endif
#endif
#ifdef RVMATH_VECTOR
#define RVMATH_GCC_VECTORISES 1
#else
#define RVMATH_VECTOR
#endif
#ifdef RVMATH_NO_SIGNGAM
#define RVMATH_VECTOR_WITHOUT_SIGNGAM RVMATH_VECTOR
#else
#define RVMATH_VECTOR_WITHOUT_SIGNGAM
#endif

/* Half precision, where the compiler has the type. */
#if defined __FLT16_MAX__ && \
    (!defined __cplusplus || defined __clang__ || defined __x86_64__ || __GNUC__ >= 13)
#define RVMATH_HAS_HALF 1
__extension__ typedef _Float16 rvmath_half;
#endif

/* C89 and C++98 lack long long, and every compiler has it. */
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wlong-long"
#endif

#ifdef __cplusplus
extern "C" {
#endif

/*
 The library's version
 */
const char *rvmath_version(void) RVMATH_NOTHROW;

/*
 The instruction set that it has chosen for this CPU
 */
const char *rvmath_instruction_set(void) RVMATH_NOTHROW;

/*
 e^x
 */
RVMATH_VECTOR double (exp)(double x) RVMATH_NOTHROW;

void rvmath_exp_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (expf)(float x) RVMATH_NOTHROW;

void rvmath_expf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (expf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_expf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 2^x
 */
RVMATH_VECTOR double (exp2)(double x) RVMATH_NOTHROW;

void rvmath_exp2_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (exp2f)(float x) RVMATH_NOTHROW;

void rvmath_exp2f_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (exp2f16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_exp2f16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 10^x
 */
RVMATH_VECTOR double (exp10)(double x) RVMATH_NOTHROW;
#endif

void rvmath_exp10_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (exp10f)(float x) RVMATH_NOTHROW;
#endif

void rvmath_exp10f_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (exp10f16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_exp10f16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 e^x - 1
 */
RVMATH_VECTOR double (expm1)(double x) RVMATH_NOTHROW;

void rvmath_expm1_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (expm1f)(float x) RVMATH_NOTHROW;

void rvmath_expm1f_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (expm1f16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_expm1f16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 2^x - 1
 */
RVMATH_VECTOR double (exp2m1)(double x) RVMATH_NOTHROW;
#endif

void rvmath_exp2m1_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (exp2m1f)(float x) RVMATH_NOTHROW;
#endif

void rvmath_exp2m1f_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (exp2m1f16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_exp2m1f16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 10^x - 1
 */
RVMATH_VECTOR double (exp10m1)(double x) RVMATH_NOTHROW;
#endif

void rvmath_exp10m1_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (exp10m1f)(float x) RVMATH_NOTHROW;
#endif

void rvmath_exp10m1f_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (exp10m1f16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_exp10m1f16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 The hyperbolic sine of x
 */
RVMATH_VECTOR double (sinh)(double x) RVMATH_NOTHROW;

void rvmath_sinh_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (sinhf)(float x) RVMATH_NOTHROW;

void rvmath_sinhf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (sinhf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_sinhf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 The hyperbolic cosine of x
 */
RVMATH_VECTOR double (cosh)(double x) RVMATH_NOTHROW;

void rvmath_cosh_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (coshf)(float x) RVMATH_NOTHROW;

void rvmath_coshf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (coshf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_coshf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 The hyperbolic tangent of x
 */
RVMATH_VECTOR double (tanh)(double x) RVMATH_NOTHROW;

void rvmath_tanh_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (tanhf)(float x) RVMATH_NOTHROW;

void rvmath_tanhf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (tanhf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_tanhf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 The cube root of x
 */
RVMATH_VECTOR double (cbrt)(double x) RVMATH_NOTHROW;

void rvmath_cbrt_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (cbrtf)(float x) RVMATH_NOTHROW;

void rvmath_cbrtf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (cbrtf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_cbrtf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 sqrt(x^2 + y^2)
 */
RVMATH_VECTOR double (hypot)(double x, double y) RVMATH_NOTHROW;

void rvmath_hypot_array(size_t n, const double *x, const double *y, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (hypotf)(float x, float y) RVMATH_NOTHROW;

void rvmath_hypotf_array(size_t n, const float *x, const float *y, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (hypotf16)(rvmath_half x, rvmath_half y) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_hypotf16_array(size_t n, const rvmath_half *x, const rvmath_half *y, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 1 / sqrt(x)
 */
RVMATH_VECTOR double (rsqrt)(double x) RVMATH_NOTHROW;
#endif

void rvmath_rsqrt_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (rsqrtf)(float x) RVMATH_NOTHROW;
#endif

void rvmath_rsqrtf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (rsqrtf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_rsqrtf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 ln x
 */
RVMATH_VECTOR double (log)(double x) RVMATH_NOTHROW;

void rvmath_log_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (logf)(float x) RVMATH_NOTHROW;

void rvmath_logf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (logf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_logf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 log2 x
 */
RVMATH_VECTOR double (log2)(double x) RVMATH_NOTHROW;

void rvmath_log2_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (log2f)(float x) RVMATH_NOTHROW;

void rvmath_log2f_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (log2f16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_log2f16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 log10 x
 */
RVMATH_VECTOR double (log10)(double x) RVMATH_NOTHROW;

void rvmath_log10_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (log10f)(float x) RVMATH_NOTHROW;

void rvmath_log10f_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (log10f16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_log10f16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 ln(1 + x)
 */
RVMATH_VECTOR double (log1p)(double x) RVMATH_NOTHROW;

void rvmath_log1p_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (log1pf)(float x) RVMATH_NOTHROW;

void rvmath_log1pf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (log1pf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_log1pf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 ln(1 + x)
 */
RVMATH_VECTOR double (logp1)(double x) RVMATH_NOTHROW;
#endif

void rvmath_logp1_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (logp1f)(float x) RVMATH_NOTHROW;
#endif

void rvmath_logp1f_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (logp1f16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_logp1f16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 log2(1 + x)
 */
RVMATH_VECTOR double (log2p1)(double x) RVMATH_NOTHROW;
#endif

void rvmath_log2p1_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (log2p1f)(float x) RVMATH_NOTHROW;
#endif

void rvmath_log2p1f_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (log2p1f16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_log2p1f16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 log10(1 + x)
 */
RVMATH_VECTOR double (log10p1)(double x) RVMATH_NOTHROW;
#endif

void rvmath_log10p1_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (log10p1f)(float x) RVMATH_NOTHROW;
#endif

void rvmath_log10p1f_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (log10p1f16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_log10p1f16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 x^y
 */
RVMATH_VECTOR double (pow)(double x, double y) RVMATH_NOTHROW;

void rvmath_pow_array(size_t n, const double *x, const double *y, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (powf)(float x, float y) RVMATH_NOTHROW;

void rvmath_powf_array(size_t n, const float *x, const float *y, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (powf16)(rvmath_half x, rvmath_half y) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_powf16_array(size_t n, const rvmath_half *x, const rvmath_half *y, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 e^(y ln x)
 */
RVMATH_VECTOR double (powr)(double x, double y) RVMATH_NOTHROW;
#endif

void rvmath_powr_array(size_t n, const double *x, const double *y, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (powrf)(float x, float y) RVMATH_NOTHROW;
#endif

void rvmath_powrf_array(size_t n, const float *x, const float *y, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (powrf16)(rvmath_half x, rvmath_half y) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_powrf16_array(size_t n, const rvmath_half *x, const rvmath_half *y, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 x^n
 */
double (pown)(double x, long long n) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (pownf)(float x, long long n) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 x^(1/n)
 */
double (rootn)(double x, long long n) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (rootnf)(float x, long long n) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 (1 + x)^n
 */
double (compoundn)(double x, long long n) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (compoundnf)(float x, long long n) RVMATH_NOTHROW;
#endif

/*
 The inverse hyperbolic sine of x
 */
RVMATH_VECTOR double (asinh)(double x) RVMATH_NOTHROW;

void rvmath_asinh_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (asinhf)(float x) RVMATH_NOTHROW;

void rvmath_asinhf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (asinhf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_asinhf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 The inverse hyperbolic cosine of x
 */
RVMATH_VECTOR double (acosh)(double x) RVMATH_NOTHROW;

void rvmath_acosh_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (acoshf)(float x) RVMATH_NOTHROW;

void rvmath_acoshf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (acoshf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_acoshf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 The inverse hyperbolic tangent of x
 */
RVMATH_VECTOR double (atanh)(double x) RVMATH_NOTHROW;

void rvmath_atanh_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (atanhf)(float x) RVMATH_NOTHROW;

void rvmath_atanhf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (atanhf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_atanhf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 sin x
 */
RVMATH_VECTOR double (sin)(double x) RVMATH_NOTHROW;

void rvmath_sin_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (sinf)(float x) RVMATH_NOTHROW;

void rvmath_sinf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (sinf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_sinf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 cos x
 */
RVMATH_VECTOR double (cos)(double x) RVMATH_NOTHROW;

void rvmath_cos_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (cosf)(float x) RVMATH_NOTHROW;

void rvmath_cosf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (cosf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_cosf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 tan x
 */
RVMATH_VECTOR double (tan)(double x) RVMATH_NOTHROW;

void rvmath_tan_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (tanf)(float x) RVMATH_NOTHROW;

void rvmath_tanf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (tanf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_tanf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 sin x and cos x
 */
void (sincos)(double x, double *first, double *second) RVMATH_NOTHROW;
#endif

void rvmath_sincos_array(size_t n, const double *x, double *first, double *second) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
void (sincosf)(float x, float *first, float *second) RVMATH_NOTHROW;
#endif

void rvmath_sincosf_array(size_t n, const float *x, float *first, float *second) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
void (sincosf16)(rvmath_half x, rvmath_half *first, rvmath_half *second) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_sincosf16_array(size_t n, const rvmath_half *x, rvmath_half *first, rvmath_half *second) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 sin(πx)
 */
RVMATH_VECTOR double (sinpi)(double x) RVMATH_NOTHROW;
#endif

void rvmath_sinpi_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (sinpif)(float x) RVMATH_NOTHROW;
#endif

void rvmath_sinpif_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (sinpif16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_sinpif16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 cos(πx)
 */
RVMATH_VECTOR double (cospi)(double x) RVMATH_NOTHROW;
#endif

void rvmath_cospi_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (cospif)(float x) RVMATH_NOTHROW;
#endif

void rvmath_cospif_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (cospif16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_cospif16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 tan(πx)
 */
RVMATH_VECTOR double (tanpi)(double x) RVMATH_NOTHROW;
#endif

void rvmath_tanpi_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (tanpif)(float x) RVMATH_NOTHROW;
#endif

void rvmath_tanpif_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (tanpif16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_tanpif16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 arcsin x
 */
RVMATH_VECTOR double (asin)(double x) RVMATH_NOTHROW;

void rvmath_asin_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (asinf)(float x) RVMATH_NOTHROW;

void rvmath_asinf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (asinf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_asinf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 arccos x
 */
RVMATH_VECTOR double (acos)(double x) RVMATH_NOTHROW;

void rvmath_acos_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (acosf)(float x) RVMATH_NOTHROW;

void rvmath_acosf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (acosf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_acosf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 arctan x
 */
RVMATH_VECTOR double (atan)(double x) RVMATH_NOTHROW;

void rvmath_atan_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (atanf)(float x) RVMATH_NOTHROW;

void rvmath_atanf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (atanf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_atanf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 the angle of the point (x, y)
 */
RVMATH_VECTOR double (atan2)(double y, double x) RVMATH_NOTHROW;

void rvmath_atan2_array(size_t n, const double *y, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (atan2f)(float y, float x) RVMATH_NOTHROW;

void rvmath_atan2f_array(size_t n, const float *y, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (atan2f16)(rvmath_half y, rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_atan2f16_array(size_t n, const rvmath_half *y, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 arcsin(x) / π
 */
RVMATH_VECTOR double (asinpi)(double x) RVMATH_NOTHROW;
#endif

void rvmath_asinpi_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (asinpif)(float x) RVMATH_NOTHROW;
#endif

void rvmath_asinpif_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (asinpif16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_asinpif16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 arccos(x) / π
 */
RVMATH_VECTOR double (acospi)(double x) RVMATH_NOTHROW;
#endif

void rvmath_acospi_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (acospif)(float x) RVMATH_NOTHROW;
#endif

void rvmath_acospif_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (acospif16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_acospif16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 arctan(x) / π
 */
RVMATH_VECTOR double (atanpi)(double x) RVMATH_NOTHROW;
#endif

void rvmath_atanpi_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (atanpif)(float x) RVMATH_NOTHROW;
#endif

void rvmath_atanpif_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (atanpif16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_atanpif16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 the angle of the point (x, y), over π
 */
RVMATH_VECTOR double (atan2pi)(double y, double x) RVMATH_NOTHROW;
#endif

void rvmath_atan2pi_array(size_t n, const double *y, const double *x, double *out) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
RVMATH_VECTOR float (atan2pif)(float y, float x) RVMATH_NOTHROW;
#endif

void rvmath_atan2pif_array(size_t n, const float *y, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (atan2pif16)(rvmath_half y, rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_atan2pif16_array(size_t n, const rvmath_half *y, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 the error function of x
 */
RVMATH_VECTOR double (erf)(double x) RVMATH_NOTHROW;

void rvmath_erf_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (erff)(float x) RVMATH_NOTHROW;

void rvmath_erff_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (erff16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_erff16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 1 - erf(x)
 */
RVMATH_VECTOR double (erfc)(double x) RVMATH_NOTHROW;

void rvmath_erfc_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (erfcf)(float x) RVMATH_NOTHROW;

void rvmath_erfcf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (erfcf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_erfcf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 ln |gamma(x)|
 */
RVMATH_VECTOR_WITHOUT_SIGNGAM double (lgamma)(double x) RVMATH_NOTHROW;

void rvmath_lgamma_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR_WITHOUT_SIGNGAM float (lgammaf)(float x) RVMATH_NOTHROW;

void rvmath_lgammaf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (lgammaf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_lgammaf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

/*
 the gamma function of x
 */
RVMATH_VECTOR double (tgamma)(double x) RVMATH_NOTHROW;

void rvmath_tgamma_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;

RVMATH_VECTOR float (tgammaf)(float x) RVMATH_NOTHROW;

void rvmath_tgammaf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if defined(RVMATH_HAS_HALF)
rvmath_half (tgammaf16)(rvmath_half x) RVMATH_NOTHROW;
#endif

#if defined(RVMATH_HAS_HALF)
void rvmath_tgammaf16_array(size_t n, const rvmath_half *x, rvmath_half *out) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 ln |gamma(x)|, and the sign of gamma(x)
 */
double (lgamma_r)(double x, int *sign) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (lgammaf_r)(float x, int *sign) RVMATH_NOTHROW;
#endif

/*
 The square root of x
 */
double (sqrt)(double x) RVMATH_NOTHROW;

float (sqrtf)(float x) RVMATH_NOTHROW;

/*
 The magnitude of x
 */
double (fabs)(double x) RVMATH_NOTHROW;

float (fabsf)(float x) RVMATH_NOTHROW;

/*
 x with the sign of y
 */
double (copysign)(double x, double y) RVMATH_NOTHROW;

float (copysignf)(float x, float y) RVMATH_NOTHROW;

/*
 A quiet NaN
 */
double (nan)(const char *tag) RVMATH_NOTHROW;

float (nanf)(const char *tag) RVMATH_NOTHROW;

/*
 x y + z, rounded once
 */
double (fma)(double x, double y, double z) RVMATH_NOTHROW;

float (fmaf)(float x, float y, float z) RVMATH_NOTHROW;

/*
 x - y trunc(x / y)
 */
double (fmod)(double x, double y) RVMATH_NOTHROW;

float (fmodf)(float x, float y) RVMATH_NOTHROW;

/*
 x - y roundeven(x / y)
 */
double (remainder)(double x, double y) RVMATH_NOTHROW;

float (remainderf)(float x, float y) RVMATH_NOTHROW;

/*
 remainder(x, y), and the quotient's sign and low bits
 */
double (remquo)(double x, double y, int *quotient) RVMATH_NOTHROW;

float (remquof)(float x, float y, int *quotient) RVMATH_NOTHROW;

/*
 x rounded up
 */
double (ceil)(double x) RVMATH_NOTHROW;

float (ceilf)(float x) RVMATH_NOTHROW;

/*
 x rounded down
 */
double (floor)(double x) RVMATH_NOTHROW;

float (floorf)(float x) RVMATH_NOTHROW;

/*
 x rounded toward zero
 */
double (trunc)(double x) RVMATH_NOTHROW;

float (truncf)(float x) RVMATH_NOTHROW;

/*
 x rounded to nearest, ties away from zero
 */
double (round)(double x) RVMATH_NOTHROW;

float (roundf)(float x) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 x rounded to nearest, ties to even
 */
double (roundeven)(double x) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (roundevenf)(float x) RVMATH_NOTHROW;
#endif

/*
 x rounded in the current direction
 */
double (rint)(double x) RVMATH_NOTHROW;

float (rintf)(float x) RVMATH_NOTHROW;

/*
 rint(x) without the inexact flag
 */
double (nearbyint)(double x) RVMATH_NOTHROW;

float (nearbyintf)(float x) RVMATH_NOTHROW;

/*
 rint(x) as a long
 */
long (lrint)(double x) RVMATH_NOTHROW;

long (lrintf)(float x) RVMATH_NOTHROW;

/*
 rint(x) as a long long
 */
long long (llrint)(double x) RVMATH_NOTHROW;

long long (llrintf)(float x) RVMATH_NOTHROW;

/*
 round(x) as a long
 */
long (lround)(double x) RVMATH_NOTHROW;

long (lroundf)(float x) RVMATH_NOTHROW;

/*
 round(x) as a long long
 */
long long (llround)(double x) RVMATH_NOTHROW;

long long (llroundf)(float x) RVMATH_NOTHROW;

/*
 The fractional and the integral part of x
 */
double (modf)(double x, double *integral) RVMATH_NOTHROW;

float (modff)(float x, float *integral) RVMATH_NOTHROW;

/*
 x as a fraction and an exponent of two
 */
double (frexp)(double x, int *exponent) RVMATH_NOTHROW;

float (frexpf)(float x, int *exponent) RVMATH_NOTHROW;

/*
 x 2^n
 */
double (ldexp)(double x, int n) RVMATH_NOTHROW;

float (ldexpf)(float x, int n) RVMATH_NOTHROW;

/*
 x 2^n
 */
double (scalbn)(double x, int n) RVMATH_NOTHROW;

float (scalbnf)(float x, int n) RVMATH_NOTHROW;

/*
 x 2^n
 */
double (scalbln)(double x, long n) RVMATH_NOTHROW;

float (scalblnf)(float x, long n) RVMATH_NOTHROW;

/*
 The exponent of x
 */
double (logb)(double x) RVMATH_NOTHROW;

float (logbf)(float x) RVMATH_NOTHROW;

/*
 The exponent of x as an int
 */
int (ilogb)(double x) RVMATH_NOTHROW;

int (ilogbf)(float x) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 The exponent of x as a long
 */
long (llogb)(double x) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
long (llogbf)(float x) RVMATH_NOTHROW;
#endif

/*
 The number after x toward y
 */
double (nextafter)(double x, double y) RVMATH_NOTHROW;

float (nextafterf)(float x, float y) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 The next number above x
 */
double (nextup)(double x) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (nextupf)(float x) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 The next number below x
 */
double (nextdown)(double x) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (nextdownf)(float x) RVMATH_NOTHROW;
#endif

/*
 x - y if that is positive, or else 0
 */
double (fdim)(double x, double y) RVMATH_NOTHROW;

float (fdimf)(float x, float y) RVMATH_NOTHROW;

/*
 The larger; a number beats a quiet NaN
 */
double (fmax)(double x, double y) RVMATH_NOTHROW;

float (fmaxf)(float x, float y) RVMATH_NOTHROW;

/*
 The smaller; a number beats a quiet NaN
 */
double (fmin)(double x, double y) RVMATH_NOTHROW;

float (fminf)(float x, float y) RVMATH_NOTHROW;

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 The larger, or NaN
 */
double (fmaximum)(double x, double y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (fmaximumf)(float x, float y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 The smaller, or NaN
 */
double (fminimum)(double x, double y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (fminimumf)(float x, float y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 The larger; a number beats any NaN
 */
double (fmaximum_num)(double x, double y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (fmaximum_numf)(float x, float y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 The smaller; a number beats any NaN
 */
double (fminimum_num)(double x, double y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (fminimum_numf)(float x, float y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 The larger in magnitude, or NaN
 */
double (fmaximum_mag)(double x, double y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (fmaximum_magf)(float x, float y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 The smaller in magnitude, or NaN
 */
double (fminimum_mag)(double x, double y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (fminimum_magf)(float x, float y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 The larger in magnitude; a number beats any NaN
 */
double (fmaximum_mag_num)(double x, double y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (fmaximum_mag_numf)(float x, float y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
/*
 The smaller in magnitude; a number beats any NaN
 */
double (fminimum_mag_num)(double x, double y) RVMATH_NOTHROW;
#endif

#if !defined(RVMATH_C99_NAMES_ONLY)
float (fminimum_mag_numf)(float x, float y) RVMATH_NOTHROW;
#endif

#if !defined RVMATH_C99_NAMES_ONLY
/* The sign of the gamma function at the argument of the last scalar lgamma or lgammaf. */
extern int signgam;
#endif

/* GCC vectorises no call that stores through pointers. sincos has the bits of sin and cos, so it
 * becomes those two, under names that GCC does not fuse again. */
#if defined RVMATH_GCC_VECTORISES && !defined RVMATH_C99_NAMES_ONLY
#define RVMATH_SPLIT_SINCOS(T, SINCOS, SIN, COS)                                           \
    RVMATH_VECTOR T rvmath_unfused_##SIN(T) RVMATH_NOTHROW __asm__(#SIN);                  \
    RVMATH_VECTOR T rvmath_unfused_##COS(T) RVMATH_NOTHROW __asm__(#COS);                  \
    extern __inline __attribute__((__gnu_inline__, __always_inline__, __artificial__))     \
    void (SINCOS)(T rvmath_x, T *rvmath_sin, T *rvmath_cos) RVMATH_NOTHROW {               \
        *rvmath_sin = rvmath_unfused_##SIN(rvmath_x);                                      \
        *rvmath_cos = rvmath_unfused_##COS(rvmath_x);                                      \
    }
RVMATH_SPLIT_SINCOS(double, sincos, sin, cos)
RVMATH_SPLIT_SINCOS(float, sincosf, sinf, cosf)
#undef RVMATH_SPLIT_SINCOS
#endif

#ifdef __cplusplus
}
#endif

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif
