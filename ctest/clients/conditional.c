/* A transfer curve with a linear foot, whose results must be those of scalar calls. */
#include <math.h>

enum { LENGTH = 1007 };
float levels[LENGTH], decoded[LENGTH];

#define DECODE(power, x) ((x) < 0.08f ? (x) / 4.5f : power(((x) + 0.099f) / 1.099f, 2.2f))

__attribute__((noinline)) void check_powf(void) {
    for (int i = 0; i < LENGTH; i++) decoded[i] = DECODE(powf, levels[i]);
}

int main(void) {
    float (*volatile scalar)(float, float) = powf;
    for (int i = 0; i < LENGTH; i++) levels[i] = (float)(i * 37 % 256 - 64) / 191;
    check_powf();
    for (int i = 0; i < LENGTH; i++)
        if (decoded[i] != DECODE(scalar, levels[i])) return 1;
    return 0;
}
