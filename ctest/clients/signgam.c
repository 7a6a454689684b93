/* lgamma and lgammaf set signgam, the _r forms leave it alone, and the system libm shares it. */
#define _GNU_SOURCE
#include <assert.h>
#include <math.h>

static const struct {
    double x;
    int sign;
} CASES[] = {
    {3.5, 1},  {-0.5, -1},     {-1.5, 1}, {-2.25, -1},    {-3.75, 1},    {-0.0, -1},
    {0.0, 1},  {-1e-40, -1},   {-3.0, 1}, {-4.0, 1},      {-1e30, 1},    {-8388606.5, -1},
    {1e30, 1}, {-8388607.5, 1}, {NAN, 1}, {-INFINITY, 1}, {INFINITY, 1},
};

int main(void) {
    for (unsigned i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        double x = CASES[i].x;
        int expected = CASES[i].sign, sign = 0, float_sign = 0;

        signgam = 0;
        double y = lgamma(x);
        assert(signgam == expected);

        signgam = 0;
        float float_y = lgammaf(x);
        assert(signgam == expected);

        signgam = 0;
        double reentrant = lgamma_r(x, &sign);
        float float_reentrant = lgammaf_r(x, &float_sign);
        assert(sign == expected && float_sign == expected && signgam == 0);
        assert(isnan(x) ? isnan(reentrant) : reentrant == y);
        assert(isnan(x) ? isnan(float_reentrant) : float_reentrant == float_y);

        /* rvmath has no long double functions. */
        lgammal(x);
        assert(signgam == expected);
    }
}
