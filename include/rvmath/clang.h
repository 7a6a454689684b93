/* Included by clang.cfg, and of no use without it.
 * Generated from the catalog by `make generated`.
 *
 * clang.csv can give vector variants only to functions that have a body. So each gets one that is
 * never inlined and never emitted: a call that stays scalar still goes straight to the library.
 */
#if defined __x86_64__ && defined __OPTIMIZE__ && !defined __ASSEMBLER__
#pragma clang system_header
#include "../rvmath.h"

#define RVMATH_ONE(prefix, T) prefix(T x)
#define RVMATH_TWO(prefix, T) prefix(T x, T y)
#define RVMATH_ONE_PASSED (x)
#define RVMATH_TWO_PASSED (x, y)

/* The vectoriser uses only the variants that are still declared when it runs. */
#define RVMATH_KEEP(name) __attribute__((__used__)) static __typeof__(name) *const rvmath_keep##name = name;
#define RVMATH_VARIANT(T, name, ARITY, bytes)                               \
    typedef T rvmath_type##name __attribute__((__vector_size__(bytes)));    \
    rvmath_type##name ARITY(name, rvmath_type##name) RVMATH_NOTHROW;        \
    RVMATH_KEEP(name)
#ifdef __AVX__
#define RVMATH_WIDE_VARIANT(T, name, ARITY) RVMATH_VARIANT(T, name, ARITY, 32)
#else
#define RVMATH_WIDE_VARIANT(T, name, ARITY)
#endif

#define RVMATH_DEFINE(T, name, ARITY, narrow, wide)                                  \
    __attribute__((__const__)) T ARITY(rvmath_needs_clang_cfg_##name, T) RVMATH_NOTHROW; \
    extern __inline __attribute__((__gnu_inline__, __const__))                       \
    T ARITY(name, T) RVMATH_NOTHROW { return rvmath_needs_clang_cfg_##name ARITY##_PASSED; } \
    __attribute__((__used__)) static T ARITY((*const rvmath_keep_##name), T) = name; \
    RVMATH_VARIANT(T, narrow, ARITY, 16)                                             \
    RVMATH_WIDE_VARIANT(T, wide, ARITY)

#ifdef __cplusplus
extern "C" {
#endif
RVMATH_DEFINE(double, exp, RVMATH_ONE, _ZGVbN2v_exp, _ZGVdN4v_exp)
RVMATH_DEFINE(float, expf, RVMATH_ONE, _ZGVbN4v_expf, _ZGVdN8v_expf)
RVMATH_DEFINE(double, exp2, RVMATH_ONE, _ZGVbN2v_exp2, _ZGVdN4v_exp2)
RVMATH_DEFINE(float, exp2f, RVMATH_ONE, _ZGVbN4v_exp2f, _ZGVdN8v_exp2f)
RVMATH_DEFINE(double, exp10, RVMATH_ONE, _ZGVbN2v_exp10, _ZGVdN4v_exp10)
RVMATH_DEFINE(float, exp10f, RVMATH_ONE, _ZGVbN4v_exp10f, _ZGVdN8v_exp10f)
RVMATH_DEFINE(double, expm1, RVMATH_ONE, _ZGVbN2v_expm1, _ZGVdN4v_expm1)
RVMATH_DEFINE(float, expm1f, RVMATH_ONE, _ZGVbN4v_expm1f, _ZGVdN8v_expm1f)
RVMATH_DEFINE(double, sinh, RVMATH_ONE, _ZGVbN2v_sinh, _ZGVdN4v_sinh)
RVMATH_DEFINE(float, sinhf, RVMATH_ONE, _ZGVbN4v_sinhf, _ZGVdN8v_sinhf)
RVMATH_DEFINE(double, cosh, RVMATH_ONE, _ZGVbN2v_cosh, _ZGVdN4v_cosh)
RVMATH_DEFINE(float, coshf, RVMATH_ONE, _ZGVbN4v_coshf, _ZGVdN8v_coshf)
RVMATH_DEFINE(double, tanh, RVMATH_ONE, _ZGVbN2v_tanh, _ZGVdN4v_tanh)
RVMATH_DEFINE(float, tanhf, RVMATH_ONE, _ZGVbN4v_tanhf, _ZGVdN8v_tanhf)
RVMATH_DEFINE(double, cbrt, RVMATH_ONE, _ZGVbN2v_cbrt, _ZGVdN4v_cbrt)
RVMATH_DEFINE(float, cbrtf, RVMATH_ONE, _ZGVbN4v_cbrtf, _ZGVdN8v_cbrtf)
RVMATH_DEFINE(double, hypot, RVMATH_TWO, _ZGVbN2vv_hypot, _ZGVdN4vv_hypot)
RVMATH_DEFINE(float, hypotf, RVMATH_TWO, _ZGVbN4vv_hypotf, _ZGVdN8vv_hypotf)
RVMATH_DEFINE(double, log, RVMATH_ONE, _ZGVbN2v_log, _ZGVdN4v_log)
RVMATH_DEFINE(float, logf, RVMATH_ONE, _ZGVbN4v_logf, _ZGVdN8v_logf)
RVMATH_DEFINE(double, log2, RVMATH_ONE, _ZGVbN2v_log2, _ZGVdN4v_log2)
RVMATH_DEFINE(float, log2f, RVMATH_ONE, _ZGVbN4v_log2f, _ZGVdN8v_log2f)
RVMATH_DEFINE(double, log10, RVMATH_ONE, _ZGVbN2v_log10, _ZGVdN4v_log10)
RVMATH_DEFINE(float, log10f, RVMATH_ONE, _ZGVbN4v_log10f, _ZGVdN8v_log10f)
RVMATH_DEFINE(double, log1p, RVMATH_ONE, _ZGVbN2v_log1p, _ZGVdN4v_log1p)
RVMATH_DEFINE(float, log1pf, RVMATH_ONE, _ZGVbN4v_log1pf, _ZGVdN8v_log1pf)
RVMATH_DEFINE(double, pow, RVMATH_TWO, _ZGVbN2vv_pow, _ZGVdN4vv_pow)
RVMATH_DEFINE(float, powf, RVMATH_TWO, _ZGVbN4vv_powf, _ZGVdN8vv_powf)
RVMATH_DEFINE(double, asinh, RVMATH_ONE, _ZGVbN2v_asinh, _ZGVdN4v_asinh)
RVMATH_DEFINE(float, asinhf, RVMATH_ONE, _ZGVbN4v_asinhf, _ZGVdN8v_asinhf)
RVMATH_DEFINE(double, acosh, RVMATH_ONE, _ZGVbN2v_acosh, _ZGVdN4v_acosh)
RVMATH_DEFINE(float, acoshf, RVMATH_ONE, _ZGVbN4v_acoshf, _ZGVdN8v_acoshf)
RVMATH_DEFINE(double, atanh, RVMATH_ONE, _ZGVbN2v_atanh, _ZGVdN4v_atanh)
RVMATH_DEFINE(float, atanhf, RVMATH_ONE, _ZGVbN4v_atanhf, _ZGVdN8v_atanhf)
RVMATH_DEFINE(double, sin, RVMATH_ONE, _ZGVbN2v_sin, _ZGVdN4v_sin)
RVMATH_DEFINE(float, sinf, RVMATH_ONE, _ZGVbN4v_sinf, _ZGVdN8v_sinf)
RVMATH_DEFINE(double, cos, RVMATH_ONE, _ZGVbN2v_cos, _ZGVdN4v_cos)
RVMATH_DEFINE(float, cosf, RVMATH_ONE, _ZGVbN4v_cosf, _ZGVdN8v_cosf)
RVMATH_DEFINE(double, tan, RVMATH_ONE, _ZGVbN2v_tan, _ZGVdN4v_tan)
RVMATH_DEFINE(float, tanf, RVMATH_ONE, _ZGVbN4v_tanf, _ZGVdN8v_tanf)
RVMATH_DEFINE(double, asin, RVMATH_ONE, _ZGVbN2v_asin, _ZGVdN4v_asin)
RVMATH_DEFINE(float, asinf, RVMATH_ONE, _ZGVbN4v_asinf, _ZGVdN8v_asinf)
RVMATH_DEFINE(double, acos, RVMATH_ONE, _ZGVbN2v_acos, _ZGVdN4v_acos)
RVMATH_DEFINE(float, acosf, RVMATH_ONE, _ZGVbN4v_acosf, _ZGVdN8v_acosf)
RVMATH_DEFINE(double, atan, RVMATH_ONE, _ZGVbN2v_atan, _ZGVdN4v_atan)
RVMATH_DEFINE(float, atanf, RVMATH_ONE, _ZGVbN4v_atanf, _ZGVdN8v_atanf)
RVMATH_DEFINE(double, atan2, RVMATH_TWO, _ZGVbN2vv_atan2, _ZGVdN4vv_atan2)
RVMATH_DEFINE(float, atan2f, RVMATH_TWO, _ZGVbN4vv_atan2f, _ZGVdN8vv_atan2f)
RVMATH_DEFINE(double, erf, RVMATH_ONE, _ZGVbN2v_erf, _ZGVdN4v_erf)
RVMATH_DEFINE(float, erff, RVMATH_ONE, _ZGVbN4v_erff, _ZGVdN8v_erff)
RVMATH_DEFINE(double, erfc, RVMATH_ONE, _ZGVbN2v_erfc, _ZGVdN4v_erfc)
RVMATH_DEFINE(float, erfcf, RVMATH_ONE, _ZGVbN4v_erfcf, _ZGVdN8v_erfcf)
RVMATH_DEFINE(double, tgamma, RVMATH_ONE, _ZGVbN2v_tgamma, _ZGVdN4v_tgamma)
RVMATH_DEFINE(float, tgammaf, RVMATH_ONE, _ZGVbN4v_tgammaf, _ZGVdN8v_tgammaf)

/* No call that stores through pointers is vectorised. sincos has the bits of sin and cos. */
#define RVMATH_SPLIT_SINCOS(T, f)                                                    \
    extern __inline __attribute__((__gnu_inline__, __always_inline__))               \
    void sincos##f(T x, T *first, T *second) RVMATH_NOTHROW { *first = sin##f(x); *second = cos##f(x); }
RVMATH_SPLIT_SINCOS(double, )
RVMATH_SPLIT_SINCOS(float, f)
#ifdef __cplusplus
}

/* <cmath> reaches its float overloads through these, which -fno-builtin does not cover. */
#define __builtin_exp ::exp
#define __builtin_expf ::expf
#define __builtin_exp2 ::exp2
#define __builtin_exp2f ::exp2f
#define __builtin_exp10 ::exp10
#define __builtin_exp10f ::exp10f
#define __builtin_expm1 ::expm1
#define __builtin_expm1f ::expm1f
#define __builtin_sinh ::sinh
#define __builtin_sinhf ::sinhf
#define __builtin_cosh ::cosh
#define __builtin_coshf ::coshf
#define __builtin_tanh ::tanh
#define __builtin_tanhf ::tanhf
#define __builtin_cbrt ::cbrt
#define __builtin_cbrtf ::cbrtf
#define __builtin_hypot ::hypot
#define __builtin_hypotf ::hypotf
#define __builtin_log ::log
#define __builtin_logf ::logf
#define __builtin_log2 ::log2
#define __builtin_log2f ::log2f
#define __builtin_log10 ::log10
#define __builtin_log10f ::log10f
#define __builtin_log1p ::log1p
#define __builtin_log1pf ::log1pf
#define __builtin_pow ::pow
#define __builtin_powf ::powf
#define __builtin_asinh ::asinh
#define __builtin_asinhf ::asinhf
#define __builtin_acosh ::acosh
#define __builtin_acoshf ::acoshf
#define __builtin_atanh ::atanh
#define __builtin_atanhf ::atanhf
#define __builtin_sin ::sin
#define __builtin_sinf ::sinf
#define __builtin_cos ::cos
#define __builtin_cosf ::cosf
#define __builtin_tan ::tan
#define __builtin_tanf ::tanf
#define __builtin_asin ::asin
#define __builtin_asinf ::asinf
#define __builtin_acos ::acos
#define __builtin_acosf ::acosf
#define __builtin_atan ::atan
#define __builtin_atanf ::atanf
#define __builtin_atan2 ::atan2
#define __builtin_atan2f ::atan2f
#define __builtin_erf ::erf
#define __builtin_erff ::erff
#define __builtin_erfc ::erfc
#define __builtin_erfcf ::erfcf
#define __builtin_tgamma ::tgamma
#define __builtin_tgammaf ::tgammaf
#endif
#endif
