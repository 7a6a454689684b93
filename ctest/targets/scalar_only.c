/* Prints a digest for each transcendental function that has only scalar names. */
#include "runner.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static uint64_t digest, state;

static uint64_t draw(void) {
    state = state * 6364136223846793005 + 1442695040888963407;
    return state ^ state >> 32;
}

static void mix(double y) {
    uint64_t bits = 1;
    if (y == y) memcpy(&bits, &y, sizeof y);
    digest = (digest ^ bits ^ digest >> 32) * 1099511628211;
}

static long long any_integer(void) {
    unsigned shift = draw() % 4 ? 58 : 1 + draw() % 63;
    return (long long)(draw() >> shift) - 32;
}

/* The second parameter is an integer, or points to one for a second result. */
#define SECOND_INTEGER any_integer()
#define SECOND_POINTER &stored

#define DIGEST(T, name, Parameter, SECOND)                                  \
    {                                                                       \
        T name(T, Parameter);                                               \
        int stored = 0;                                                     \
        digest = state = 0;                                                 \
        for (int count = 0; count < 1000; count++) {                        \
            uint64_t bits = draw();                                         \
            T x = (T)(int32_t)bits / (1 << (12 + count % 19));              \
            if (count % 4 == 0) memcpy(&x, &bits, sizeof x);                \
            mix(name(x == x ? x : 0, SECOND));                              \
            mix(stored);                                                    \
        }                                                                   \
        printf("run " #name " %016" PRIx64 "\n", digest);                   \
    }

void run(const char *kinds) {
    (void)kinds;
    FUNCTIONS
    print("done\n");
}
