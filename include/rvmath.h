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
#ifndef RVMATH_H
#define RVMATH_H

/* No header of the C library: under -include it would preempt the program's _GNU_SOURCE. */
#include <stddef.h>

#define RVMATH_VERSION "0.1.0"

/* C++ requires the exception specification of <math.h>: glibc has one, and musl has none. */
#if !defined __cplusplus || (defined _MATH_H && !defined __GLIBC__)
#define RVMATH_NOTHROW
#elif __cplusplus >= 201103L
#define RVMATH_NOTHROW noexcept
#else
#define RVMATH_NOTHROW throw()
#endif

/* Vector names neither set errno nor follow the rounding mode, so GCC learns of them only if the
 * program needs neither. From version 14 it uses the masked names for conditional calls. */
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

#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, and the instruction set that it has chosen for this CPU. */
const char *rvmath_version(void) RVMATH_NOTHROW;
const char *rvmath_instruction_set(void) RVMATH_NOTHROW;

/* e^x */
RVMATH_VECTOR double (exp)(double x) RVMATH_NOTHROW;
RVMATH_VECTOR float (expf)(float x) RVMATH_NOTHROW;
void rvmath_exp_array(size_t n, const double *x, double *out) RVMATH_NOTHROW;
void rvmath_expf_array(size_t n, const float *x, float *out) RVMATH_NOTHROW;

#if !defined RVMATH_C99_NAMES_ONLY
/* The sign of the gamma function at the argument of the last scalar lgamma or lgammaf. */
extern int signgam;
#endif

/* Half precision, where the compiler has the type. */
#if defined __FLT16_MAX__ && \
    (!defined __cplusplus || defined __clang__ || defined __x86_64__ || __GNUC__ >= 13)
#define RVMATH_HAS_HALF 1
__extension__ typedef _Float16 rvmath_half;
#endif

/* GCC vectorises no call that stores through pointers. sincos has the bits of sin and cos, so it
 * becomes those two, under names that GCC does not fuse again. */
#if defined RVMATH_GCC_VECTORISES && !defined RVMATH_C99_NAMES_ONLY
#define RVMATH_SPLIT_SINCOS(T, f)                                                          \
    RVMATH_VECTOR T rvmath_unfused_sin##f(T) RVMATH_NOTHROW __asm__("sin" #f);             \
    RVMATH_VECTOR T rvmath_unfused_cos##f(T) RVMATH_NOTHROW __asm__("cos" #f);             \
    extern __inline __attribute__((__gnu_inline__, __always_inline__, __artificial__))     \
    void (sincos##f)(T rvmath_x, T *rvmath_sin, T *rvmath_cos) RVMATH_NOTHROW {            \
        *rvmath_sin = rvmath_unfused_sin##f(rvmath_x);                                     \
        *rvmath_cos = rvmath_unfused_cos##f(rvmath_x);                                     \
    }
RVMATH_SPLIT_SINCOS(double, )
RVMATH_SPLIT_SINCOS(float, f)
#undef RVMATH_SPLIT_SINCOS
#endif

#ifdef __cplusplus
}
#endif

#endif
