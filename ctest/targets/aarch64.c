/* Calls AArch64 vector names with canaries in every register that they must preserve. */
#include "runner.h"
#include <string.h>

enum { MOST_BYTES = 256, SAVED_VECTORS = 16, SAVED_PREDICATES = 12 };

/* The registers of a call, each as long as the CPU has it, with no gaps. */
struct registers {
    /* The two arguments, and then those that the callee preserves. The first becomes the result. */
    uint8_t vectors[(2 + SAVED_VECTORS) * MOST_BYTES];
    /* Likewise: the mask comes first. */
    uint8_t predicates[(1 + SAVED_PREDICATES) * MOST_BYTES / 8];
};

/* In aarch64_call.S. They load the registers from `before`, call, and store them in `after`. */
typedef void caller(void *first, void *second, const void *callee, const struct registers *before,
                    struct registers *after);
caller call_advanced_simd, call_sve;

/* FPSR has the flags in the same order, without the gap after the first. FPCR has up before down. */
unsigned swap_state(unsigned state) {
    static const unsigned SWAPPED[] = {NEAREST, UP, DOWN, TOWARD_ZERO};
    enum { MODE_SHIFT = 22 };
    unsigned status = __builtin_aarch64_get_fpsr(), control = __builtin_aarch64_get_fpcr();
    __builtin_aarch64_set_fpsr((state & INVALID) | (state & FLAGS) >> 1);
    __builtin_aarch64_set_fpcr(SWAPPED[state >> DIRECTION_SHIFT] << MODE_SHIFT);
    return (status & INVALID) | (status << 1 & FLAGS) | SWAPPED[control >> MODE_SHIFT & 3] << DIRECTION_SHIFT;
}

/* A predicate has a bit for each byte. Only a lane's first counts, so the others are noise. */
static void write_mask(uint8_t *predicate, const struct call *call) {
    unsigned size = call->name->function->size;
    memset(predicate, size == 8 ? 0xfe : 0xee, call->lanes * size / 8);
    for (size_t lane = 0; lane < call->lanes; lane++)
        predicate[lane * size / 8] |= (call->active >> lane & 1) << lane * size % 8;
}

const char *call_vector(const struct call *call) {
    static _Alignas(16) struct registers before, after;
    static uint32_t noise;
    if (!noise)
        for (size_t at = 0; at < sizeof before; at++)
            ((uint8_t *)&before)[at] = (noise = noise * 1664525 + 1013904223) >> 24;

    const struct function *function = call->name->function;
    bool scalable = call->name->kind == 's';
    size_t bytes = scalable ? scalable_vector_bytes() : 16, used = call->lanes * function->size;
    /* Beyond a two-lane name's arguments lie signalling NaNs. */
    for (size_t at = 0; at < 2 * bytes; at += 4) memcpy(before.vectors + at, &(uint32_t){0x7f800001}, 4);
    memcpy(before.vectors, call->arguments[0], used);
    memcpy(before.vectors + bytes, call->arguments[1], used);
    if (scalable) write_mask(before.predicates, call);
    /* An unmasked name must not read the mask. */
    if (scalable && !call->name->masked) memset(before.predicates, 0, bytes / 8);

    (scalable ? call_sve : call_advanced_simd)(call->results[0], call->results[1], call->name->address, &before, &after);

    if (function->signature != TWO_RESULTS) memcpy(call->results[0], after.vectors, used);
    if (memcmp(before.vectors + 2 * bytes, after.vectors + 2 * bytes, SAVED_VECTORS * bytes))
        return "changed a callee-saved vector register";
    if (scalable && memcmp(before.predicates + bytes / 8, after.predicates + bytes / 8, SAVED_PREDICATES * bytes / 8))
        return "changed a callee-saved predicate register";
    return NULL;
}
