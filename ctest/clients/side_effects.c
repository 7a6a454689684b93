/* The header hides neither errno nor signgam, even from loops that ask to be vectorised. */
#define _GNU_SOURCE
#include <errno.h>
#include <math.h>

enum { LENGTH = 64 };
double x[LENGTH], y[LENGTH];

int main(void) {
    for (int i = 0; i < LENGTH; i++) x[i] = -0.5 - i % 8 * 2;
    signgam = 0;
    for (int i = 0; i < LENGTH; i++) y[i] = lgamma(x[i]);
    if (signgam != -1) return 1;
#ifndef __NO_MATH_ERRNO__
    errno = 0;
#pragma omp simd
    for (int i = 0; i < LENGTH; i++) y[i] = log(x[i]);
    if (errno != EDOM) return 2;
#endif
    /* <math.h> has this only if the header has not got in ahead of _GNU_SOURCE. */
    return M_PIl < 3;
}
