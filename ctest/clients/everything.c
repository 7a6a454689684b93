/* Calls every function once. With WHERE_PRESENT it skips the names that the library lacks. */
#include <rvmath.h>
#include <stdio.h>

#ifdef WHERE_PRESENT
#define WEAK(name) __asm__(".weak " #name); if (is_present((void (*)(void))name))
#else
#define WEAK(name)
#endif

static int is_present(void (*volatile function)(void)) { return function != NULL; }

int main(void) {
#include "calls.h"
    return 0;
}
