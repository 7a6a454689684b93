/* Prints a digest for each transcendental function that has only scalar names, and each direction.
 * It covers results, flags and errno. */
#include "runner.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static uint64_t digest, state;

static uint64_t draw(void) {
    state = state * 6364136223846793005 + 1442695040888963407;
    return state ^ state >> 32;
}

static void mix(uint64_t bits) { digest = (digest ^ bits ^ digest >> 32) * 1099511628211; }

/* A NaN's sign is free. */
static uint64_t bits_of(double y) {
    uint64_t bits;
    memcpy(&bits, &y, sizeof y);
    return y == y ? bits : bits << 1;
}

/* Short numbers have exact powers, and their powers exact roots. */
static double short_number(void) {
    double root = (double)(draw() % 32) / 4 - 2;
    return draw() % 8 == 0 ? root / 0.0 : draw() % 2 ? root : root * root * root;
}

static long long any_integer(void) {
    unsigned shift = draw() % 4 ? 58 : 1 + draw() % 63;
    return (long long)(draw() >> shift) - 32;
}

/* The second parameter is an integer, or points to one for a second result. */
#define SECOND_INTEGER any_integer()
#define SECOND_POINTER &stored

#define DIGEST(T, name, Parameter, SECOND)                                  \
    for (unsigned direction = 0; direction < DIRECTIONS; direction++) {     \
        T name(T, Parameter);                                               \
        int stored = 0;                                                     \
        digest = state = 0;                                                 \
        for (int count = 0; count < 1500; count++) {                        \
            uint64_t bits = draw();                                         \
            T drawn = (T)(int32_t)bits / (1 << (12 + count % 19));          \
            if (count % 4 == 0) memcpy(&drawn, &bits, sizeof drawn);        \
            volatile T x = count % 4 == 1 ? short_number() : drawn;         \
            /* Only special values are sure not to raise inexact. */        \
            volatile unsigned raised = x == 0 || x - x != 0 ? 0 : INEXACT;  \
            *__errno_location() = 0;                                        \
            swap_state(raised | direction << DIRECTION_SHIFT);              \
            volatile T y = name(x, SECOND);                                 \
            mix(swap_state(INEXACT));                                       \
            mix(*__errno_location()), mix(bits_of(y)), mix(stored);         \
        }                                                                   \
        printf("run " #name " %u %016" PRIx64 "\n", direction, digest);     \
    }

void run(const char *kinds) {
    (void)kinds;
    FUNCTIONS
    print("done\n");
}
