/* The sine and cosine of one angle, whose results must be those of scalar calls. */
#include <math.h>

enum { LENGTH = 1007 };
float angles[LENGTH], across[LENGTH], up[LENGTH];

__attribute__((noinline)) void check_sincosf(void) {
    for (int i = 0; i < LENGTH; i++) {
        across[i] = cosf(angles[i]);
        up[i] = sinf(angles[i]);
    }
}

int main(void) {
    float (*volatile sine)(float) = sinf, (*volatile cosine)(float) = cosf;
    for (int i = 0; i < LENGTH; i++) angles[i] = (float)i / 100;
    check_sincosf();
    for (int i = 0; i < LENGTH; i++)
        if (up[i] != sine(angles[i]) || across[i] != cosine(angles[i])) return 1;
    return 0;
}
