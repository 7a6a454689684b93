/* Prints the bits of each function's results, and knows nothing of rvmath. As C++ it also starts
 * the C++ runtime, which imports libm's names itself. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <math.h>
#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
#endif

#define ONE(T, name) printf("%s %a 0 %a\n", #name, (double)x, (double)name(x));
#define TWO(T, name) printf("%s %a %a %a\n", #name, (double)x, (double)y, (double)name(x, y));
#define PAIR(T, name)                                                 \
    T first, second;                                                  \
    name(x, &first, &second);                                         \
    printf("%s %a 0 %a\n", #name, (double)x, (double)first);

#define ROW(SHAPE, T, name, callee, low, high, y_low, y_high)         \
    for (int i = 1; i < 200; i++) {                                   \
        volatile T x = low + (high - (low)) * i / 200;                \
        volatile T y = y_low + (y_high - (y_low)) * (i * 31 % 200) / 200; \
        SHAPE(T, name)                                                \
    }

int main(void) {
#include "functions.h"
    return 0;
}
