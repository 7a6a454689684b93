/* An ordinary loop over each function in functions.h, as C or as C++. Each result must have the
 * bits of the scalar name, which is called through a pointer that the compiler cannot follow. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <string.h>
#ifdef __cplusplus
#include <cmath>
#define STANDARD(overloaded, name) std::overloaded
#else
#include <math.h>
#define STANDARD(overloaded, name) name
#endif

/* Odd, so that the narrower vector names and the scalar one run for the last elements. */
static volatile int length = 1007;
static int failures;

/* With MIXED, the double functions work on float arrays, and the float ones on double arrays. */
#define ARRAYS(T, Element)                                                        \
    typedef Element T##_element;                                                  \
    static Element T##_x[1024], T##_y[1024], T##_out[1024], T##_second[1024];
#ifdef MIXED
ARRAYS(float, double)
ARRAYS(double, float)
#else
ARRAYS(float, float)
ARRAYS(double, double)
#endif

#define FILL(array, low, high, stride)                                            \
    for (int i = 0; i < n; i++) array[i] = low + (high - (low)) * (i * stride % n + 0.5) / n;

#define COMPARE(name, got, expected)                                              \
    if (memcmp(&(got), &(expected), sizeof(got)) != 0 && failures++ < 10)         \
        printf("%s: element %d is %a, not %a\n", name, i, (double)(got), (double)(expected));

#define ONE(T, name, callee, low, high, ...)                                      \
    static void check_##name(int n) {                                             \
        T (*volatile scalar)(T) = name;                                           \
        FILL(T##_x, low, high, 1)                                                 \
        for (int i = 0; i < n; i++) T##_out[i] = callee((T)T##_x[i]);             \
        for (int i = 0; i < n; i++) {                                             \
            T##_element expected = scalar(T##_x[i]);                              \
            COMPARE(#name, T##_out[i], expected)                                  \
        }                                                                         \
    }
#define TWO(T, name, callee, low, high, y_low, y_high)                            \
    static void check_##name(int n) {                                             \
        T (*volatile scalar)(T, T) = name;                                        \
        FILL(T##_x, low, high, 1)                                                 \
        FILL(T##_y, y_low, y_high, 31)                                            \
        for (int i = 0; i < n; i++) T##_out[i] = callee((T)T##_x[i], (T)T##_y[i]); \
        for (int i = 0; i < n; i++) {                                             \
            T##_element expected = scalar(T##_x[i], T##_y[i]);                    \
            COMPARE(#name, T##_out[i], expected)                                  \
        }                                                                         \
    }
#define PAIR(T, name, callee, low, high, ...)                                     \
    static void check_##name(int n) {                                             \
        void (*volatile scalar)(T, T *, T *) = name;                              \
        FILL(T##_x, low, high, 1)                                                 \
        for (int i = 0; i < n; i++) {                                             \
            T first, second;                                                      \
            callee(T##_x[i], &first, &second);                                    \
            T##_out[i] = first, T##_second[i] = second;                           \
        }                                                                         \
        for (int i = 0; i < n; i++) {                                             \
            T first, second;                                                      \
            scalar(T##_x[i], &first, &second);                                    \
            T##_element expected[2] = {(T##_element)first, (T##_element)second};  \
            COMPARE(#name, T##_out[i], expected[0])                               \
            COMPARE(#name, T##_second[i], expected[1])                            \
        }                                                                         \
    }

/* Each check stays a function of its own, so that the test can see what it calls. */
#define ROW(SHAPE, T, name, ...)                                                  \
    static void check_##name(int n) __asm__("check_" #name) __attribute__((noinline, used)); \
    SHAPE(T, name, __VA_ARGS__)
#include "functions.h"
#undef ROW

int main(void) {
#define ROW(SHAPE, T, name, ...) check_##name(length);
#include "functions.h"
    return failures != 0;
}
