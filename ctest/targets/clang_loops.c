/* Loops that Clang vectorises with -fveclib into calls whose arguments are not all numbers, and
 * into those of exact functions. */
#include "runner.h"

/* Odd, so that a loop ends in a partial vector where the compiler uses predicates. */
enum { COUNT = 301, OUTPUTS = 10 };

#ifdef __aarch64__
#define ONLY_ON_AARCH64(loops) loops
#else
#define ONLY_ON_AARCH64(loops)
#endif

#define EACH for (int at = 0; at < COUNT; at++)
#define LOOPS(T, f, name)                                                                       \
    static void name(const T *restrict x, const int *restrict n, T (*restrict y)[COUNT]) {      \
        (void)n;                                                                                \
        EACH sincos##f(x[at], &y[0][at], &y[1][at]);                                            \
        EACH y[2][at] = round##f(x[at]);                                                        \
        ONLY_ON_AARCH64(EACH y[3][at] = ldexp##f(x[at], n[at]);                                 \
                        EACH y[4][at] = (T)ilogb##f(x[at]);                                     \
                        EACH y[5][at] = modf##f(x[at], &y[6][at]);                              \
                        EACH y[7][at] = nextafter##f(x[at], (T)n[at]);                          \
                        EACH y[8][at] = fmod##f(x[at], (T)0.7);                                 \
                        EACH y[9][at] = fdim##f(x[at], (T)n[at]);)                              \
    }

#define FORMAT(T, f)                                                                            \
    void sincos##f(T, T *, T *);                                                                \
    T round##f(T), ldexp##f(T, int), modf##f(T, T *), nextafter##f(T, T), fmod##f(T, T), fdim##f(T, T); \
    int ilogb##f(T);                                                                            \
    __attribute__((noinline)) LOOPS(T, f, vectorised##f)                                        \
    __attribute__((noinline, optnone)) LOOPS(T, f, scalar##f)                                   \
                                                                                                \
    static void check##f(void) {                                                                \
        static T x[COUNT], got[OUTPUTS][COUNT], wanted[OUTPUTS][COUNT];                         \
        static int n[COUNT];                                                                    \
        print("run " #T "\n");                                                                  \
        EACH x[at] = (T)(at * at - 9001) / 8, n[at] = at * 37 % 101 - 50;                       \
        vectorised##f(x, n, got);                                                               \
        scalar##f(x, n, wanted);                                                                \
        for (int output = 0; output < OUTPUTS; output++)                                        \
            EACH if (got[output][at] != wanted[output][at])                                     \
                print("fail " #T " output "), print((char[]){(char)('0' + output), '\n', 0});   \
    }

FORMAT(double, )
FORMAT(float, f)

void run(const char *kinds) {
    (void)kinds;
    check();
    checkf();
    print("done\n");
}
