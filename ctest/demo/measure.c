/* Prints each loop's name, least time in nanoseconds per value, and worst error in ULP. */
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "loops.h"

enum { LENGTH = 2048, ROUNDS = 100, REPEATS = 8 };

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

static double error_in_ulp(long double got, long double exact, int precision) {
    return (double)ldexpl(fabsl(got - exact), precision - 1 - ilogbl(exact));
}

#define MEASURE(T, name, exact, low, high)                                                    \
    {                                                                                         \
        static _Alignas(64) T x[LENGTH], y[LENGTH];                                           \
        int precision = sizeof(T) == sizeof(float) ? FLT_MANT_DIG : DBL_MANT_DIG;             \
        double least = INFINITY, worst = 0;                                                   \
        for (int round = 0; round < ROUNDS; round++) {                                        \
            for (int i = 0; i < LENGTH; i++) x[i] = (T)(low + (high - low) * drand48());      \
            double start = nanoseconds();                                                     \
            for (int repeat = 0; repeat < REPEATS; repeat++) name##_loop(LENGTH, x, y);       \
            least = fmin(least, nanoseconds() - start);                                       \
            for (int i = 0; i < LENGTH; i++) {                                                \
                double error = error_in_ulp(y[i], exact(x[i]), precision);                    \
                if (!(error <= worst) && !isnan(worst)) worst = error;                        \
            }                                                                                 \
        }                                                                                     \
        printf("%s %f %f\n", #name, least / (LENGTH * REPEATS), worst);                       \
    }

int main(void) {
    FUNCTIONS(MEASURE)
    return 0;
}
