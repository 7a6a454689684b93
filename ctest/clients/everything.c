/* Calls every function once. With WHERE_PRESENT it skips the names that the library lacks. */
#include <rvmath.h>
#include <stdio.h>

#ifdef WHERE_PRESENT
static void (*volatile address)(void);
#define WEAK(name) __asm__(".weak " #name); address = (void (*)(void))name; if (address != NULL)
#else
#define WEAK(name)
#endif

int main(void) {
#include "calls.h"
    return 0;
}
