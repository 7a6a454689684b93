/* ISO C does not reserve the name signgam, so a strict program's own keeps its value. */
#include <assert.h>
#include <math.h>

int signgam = 42;

int main(void) {
    assert(lgamma(-0.5) > 1 && lgammaf(-0.5f) > 1 && lgammal(-0.5L) > 1);
    assert(*(volatile int *)&signgam == 42);
}
