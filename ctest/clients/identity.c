/* Prints what the library says of itself. */
#include <rvmath.h>
#include <stdio.h>

int main(void) {
    printf("%s %s %s\n", RVMATH_VERSION, rvmath_version(), rvmath_instruction_set());
    return 0;
}
