/* Makes a Linux program of anything that defines `run`: program KINDS */
#include "runner.h"
#include <stdio.h>

void print(const char *text) { fputs(text, stdout); }

int main(int count, char **arguments) {
    if (count != 2) {
        fprintf(stderr, "usage: %s KINDS\n", arguments[0]);
        return 2;
    }
    /* The last line then names what crashed. */
    setvbuf(stdout, NULL, _IOLBF, 0);
    run(arguments[1]);
}
