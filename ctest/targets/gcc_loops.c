/* Loops that GCC vectorises into calls of the x86-64 names: masked ones with CONDITIONAL. */
#include "runner.h"

enum { COUNT = 256, UNTOUCHED = 99 };

#ifdef CONDITIONAL
#define SIMD __attribute__((simd("inbranch"), nothrow, leaf))
#define IS_ACTIVE(x) ((x) > 0)
#else
#define SIMD __attribute__((simd("notinbranch"), nothrow, leaf))
#define IS_ACTIVE(x) 1
#endif

#define EACH _Pragma("omp simd") for (int at = 0; at < COUNT; at++)
#define IF_ACTIVE(call) IS_ACTIVE(x[at]) ? call : UNTOUCHED

/* A conditional loop's inactive lanes hold negative numbers, for which log would raise invalid. */
#define FORMAT(T, f)                                                                                \
    SIMD __attribute__((const)) T log##f(T);                                                        \
    SIMD __attribute__((const)) T hypot##f(T, T);                                                   \
    SIMD void sincos##f(T, T *, T *);                                                               \
                                                                                                    \
    __attribute__((noipa)) static void loops##f(const T *restrict x, T (*restrict y)[COUNT],        \
                                                T *restrict pairs) {                                \
        EACH y[0][at] = IF_ACTIVE(log##f(x[at]));                                                   \
        EACH y[1][at] = IF_ACTIVE(hypot##f(x[at], x[at] + 3));                                      \
        EACH if (IS_ACTIVE(x[at])) sincos##f(x[at], &y[2][at], &y[3][at]);                          \
        EACH if (IS_ACTIVE(x[at])) sincos##f(x[at], &pairs[2 * at], &pairs[2 * at + 1]);            \
    }                                                                                               \
                                                                                                    \
    __attribute__((optimize("O0"))) static void check##f(void) {                                    \
        static T x[COUNT], y[4][COUNT], pairs[2 * COUNT];                                           \
        print("run " #T "\n");                                                                      \
        for (int at = 0; at < COUNT; at++) {                                                        \
            x[at] = (T)(at + 1) / 7 * (at * at % 7 < 2 && !IS_ACTIVE(-1) ? -1 : 1);                 \
            y[0][at] = y[1][at] = y[2][at] = y[3][at] = pairs[2 * at] = pairs[2 * at + 1] = UNTOUCHED; \
        }                                                                                           \
        take_flags();                                                                               \
        loops##f(x, y, pairs);                                                                      \
        if (take_flags()) print("fail " #T " raises a flag\n");                                     \
        for (int at = 0; at < COUNT; at++) {                                                        \
            T wanted[4] = {UNTOUCHED, UNTOUCHED, UNTOUCHED, UNTOUCHED};                             \
            if (IS_ACTIVE(x[at])) {                                                                 \
                wanted[0] = log##f(x[at]), wanted[1] = hypot##f(x[at], x[at] + 3);                  \
                sincos##f(x[at], &wanted[2], &wanted[3]);                                           \
            }                                                                                       \
            if (y[0][at] != wanted[0]) print("fail log" #f "\n");                                   \
            if (y[1][at] != wanted[1]) print("fail hypot" #f "\n");                                 \
            if (y[2][at] != wanted[2] || y[3][at] != wanted[3]) print("fail sincos" #f "\n");       \
            if (pairs[2 * at] != wanted[2] || pairs[2 * at + 1] != wanted[3])                       \
                print("fail interleaved sincos" #f "\n");                                           \
        }                                                                                           \
    }

FORMAT(double, )
FORMAT(float, f)

void run(const char *kinds) {
    (void)kinds;
    check();
    checkf();
    print("done\n");
}
