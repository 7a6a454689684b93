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
#ifdef __cplusplus
}

/* <cmath> reaches its float overloads through these, which -fno-builtin does not cover. */
#define __builtin_exp ::exp
#define __builtin_expf ::expf
#endif
#endif
