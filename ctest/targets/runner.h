/* The runner calls every name of a library on one CPU, and compares with results from another.
 * It needs no libc, so that it also runs on a bare emulated machine. */
#ifndef RUNNER_H
#define RUNNER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* As in x86-64's MXCSR. */
enum { INVALID = 1, DIVIDE_BY_ZERO = 4, OVERFLOW = 8, UNDERFLOW = 16, INEXACT = 32 };
enum { FLAGS = INVALID | DIVIDE_BY_ZERO | OVERFLOW | UNDERFLOW | INEXACT };
enum { NEAREST, DOWN, UP, TOWARD_ZERO, DIRECTIONS, DIRECTION_SHIFT = 13 };

/* One call of the scalar name. Numbers are bits. */
struct example {
    uint64_t arguments[2], results[2];
    uint16_t flags, unspecified_flags;
    int32_t error_number;
};

enum signature { UNARY, BINARY, TWO_RESULTS, /* Only called, as its results are tested apart: */ OTHER };

struct function {
    enum signature signature;
    /* Of one number, in bytes. */
    unsigned size;
    /* Whether results in a directed mode only have to be close to the examples'. */
    bool ignores_direction;
    struct examples { struct example *list; size_t count; } examples[DIRECTIONS];
};

struct name {
    const char *symbol;
    const void *address;
    const struct function *function;
    /* The vector ABI's letter, '1' for a scalar name or 'a' for an array name. */
    char kind;
    /* Zero where the name does not say. */
    unsigned lanes;
    bool masked;
    /* Whether two results go through a pointer for each lane. */
    bool scatters;
};

/* Generated from the catalog. The last has no symbol. */
extern const struct name NAMES[];

struct call {
    const struct name *name;
    size_t lanes;
    const void *arguments[2];
    void *results[2];
    /* A bit for each lane of a masked name. */
    uint64_t active;
    /* Counts a name's calls, so that they can vary in what the ABI leaves open. */
    unsigned number;
    unsigned direction;
};

/* From the architecture's file. */
size_t scalable_vector_bytes(void);
/* Returns what went wrong with the calling convention, if anything. */
const char *call_vector(const struct call *call);
/* Sets the flags and the shifted rounding direction, and returns what they were. */
unsigned swap_state(unsigned state);

/* Returns the flags apart from inexact. That stays raised, with which emulators run faster. */
static inline unsigned take_flags(void) { return swap_state(INEXACT) & ~INEXACT; }

/* From the file for the environment. */
void print(const char *text);
/* Makes the next call the library's first. */
void reset_library(void);
int *__errno_location(void);

/* Checks the names whose kind is in `kinds`. Prints "run SYMBOL" before each, "fail SYMBOL ..."
 * for each that is wrong, and "done" at the end. A "!" among them allows for Bochs's errors. */
void run(const char *kinds);

#endif
