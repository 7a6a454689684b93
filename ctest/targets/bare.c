/* What a program and the static library need of libc, on a machine that has only Bochs's ports. */
#include "runner.h"

enum { CONSOLE_PORT = 0xe9, SHUTDOWN_PORT = 0x8900 };

static void send(uint16_t port, const char *text) {
    for (; *text; text++) __asm__ volatile("outb %0, %1" : : "a"(*text), "Nd"(port));
}

void print(const char *text) { send(CONSOLE_PORT, text); }

void reset_library(void) {}

int *__errno_location(void) {
    static int error_number;
    return &error_number;
}

_Noreturn void abort(void) {
    for (;;) send(SHUTDOWN_PORT, "Shutdown");
}

void *memmove(void *target, const void *source, size_t size) {
    volatile char *to = target;
    const char *from = source;
    if ((uintptr_t)to < (uintptr_t)from)
        for (size_t at = 0; at < size; at++) to[at] = from[at];
    else
        while (size--) to[size] = from[size];
    return target;
}

void *memcpy(void *target, const void *source, size_t size) { return memmove(target, source, size); }

void *memset(void *target, int byte, size_t size) {
    while (size--) ((volatile char *)target)[size] = (char)byte;
    return target;
}

int bcmp(const void *first, const void *second, size_t size) {
    while (size--)
        if (((const volatile char *)first)[size] != ((const char *)second)[size]) return 1;
    return 0;
}

/* Called by boot.S. The first line break ends whatever Bochs has printed. */
_Noreturn void start(void) {
    print("\n");
    run(KINDS);
    abort();
}
