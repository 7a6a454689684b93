/* Calls x86-64 vector names with the register layout that GCC uses. */
#include "runner.h"

typedef uint64_t xmm __attribute__((vector_size(16)));
typedef uint64_t ymm __attribute__((vector_size(32)));
typedef uint64_t zmm __attribute__((vector_size(64)));

#define copy __builtin_memcpy

size_t scalable_vector_bytes(void) { return 0; }

unsigned swap_state(unsigned state) {
    enum { TRAPS_MASKED = 0x1f80, DENORMAL_OPERAND = 2 };
    unsigned before = __builtin_ia32_stmxcsr();
    __builtin_ia32_ldmxcsr(state | TRAPS_MASKED);
    return (before ^ TRAPS_MASKED) & ~DENORMAL_OPERAND;
}

/* What follows the numbers. */
struct extras {
    void *pointers[32];
    union { uint32_t words[16]; uint64_t longs[8]; } mask;
};

/* On every other call the pointers are swapped in pairs, so that they are not consecutive. */
static size_t place_of(const struct call *call, size_t lane) { return lane ^ (call->number & 1); }

static void fill(struct extras *extras, const struct call *call) {
    const struct name *name = call->name;
    size_t size = name->function->size;
    /* Any bit makes a lane active. GCC passes 1.0 or all ones. */
    const uint64_t truths[] = {size == 8 ? 0x3ff0000000000000 : 0x3f800000, UINT64_MAX, 1};
    for (size_t lane = 0; lane < call->lanes; lane++) {
        bool active = !name->masked || call->active >> lane & 1;
        uint64_t truth = active ? truths[call->number % 3] : 0;
        if (size == 8) extras->mask.longs[lane] = truth;
        else extras->mask.words[lane] = (uint32_t)truth;
        for (size_t output = 0; output < 2 && name->scatters; output++) {
            char *target = (char *)call->results[output] + size * place_of(call, lane);
            extras->pointers[output * call->lanes + lane] = active ? target : NULL;
        }
    }
}

static void undo_swaps(const struct call *call) {
    size_t size = call->name->function->size;
    for (size_t output = 0; output < 2; output++) {
        unsigned char *bytes = call->results[output];
        for (size_t at = 0; at < size * call->lanes; at++) {
            size_t other = size * place_of(call, at / size) + at % size;
            if (other <= at) continue;
            unsigned char byte = bytes[at];
            bytes[at] = bytes[other];
            bytes[other] = byte;
        }
    }
}

/* Vector arguments take the next register in turn, and a callee ignores those that it does not take. */
#define CALLER(vector, features)                                                                   \
    __attribute__((target(features))) static void call_##vector(const struct call *call,           \
                                                                const struct extras *extras) {     \
        const struct name *name = call->name;                                                      \
        vector v[6] = {0}, *next = v;                                                              \
        copy(next++, call->arguments[0], sizeof(vector));                                          \
        if (name->function->signature == BINARY) copy(next++, call->arguments[1], sizeof(vector)); \
        for (size_t at = 0; name->scatters && at < 2 * call->lanes; at += sizeof(vector) / 8)      \
            copy(next++, extras->pointers + at, sizeof(vector));                                   \
        copy(next, &extras->mask, sizeof(vector));                                                 \
        vector (*callee)(vector, vector, vector, vector, vector, vector, uintptr_t, void *) =      \
            name->address;                                                                         \
        uintptr_t first = name->masked ? call->active : (uintptr_t)call->results[0];               \
        vector result = callee(v[0], v[1], v[2], v[3], v[4], v[5], first, call->results[1]);       \
        if (name->function->signature != TWO_RESULTS)                                              \
            copy(call->results[0], &result, sizeof(vector));                                       \
    }

CALLER(xmm, "sse2")
CALLER(ymm, "avx")
CALLER(zmm, "avx512f")

/* A `c` name takes pointers in 128-bit registers, and for floats runs out of them. */
__attribute__((target("avx"))) static void scatter_with_avx(const struct call *call, const struct extras *extras) {
    ymm x, mask;
    xmm p[8];
    copy(&x, call->arguments[0], sizeof x);
    copy(&mask, &extras->mask, sizeof mask);
    copy(p, extras->pointers, sizeof p);
    void (*doubles)(ymm, xmm, xmm, xmm, xmm, ymm) = call->name->address;
    void (*floats)(ymm, xmm, xmm, xmm, xmm, xmm, xmm, xmm, xmm, ymm) = call->name->address;
    if (call->lanes == 4) doubles(x, p[0], p[1], p[2], p[3], mask);
    else floats(x, p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], mask);
}

const char *call_vector(const struct call *call) {
    static struct extras extras;
    const struct name *name = call->name;
    if (name->masked || name->scatters) fill(&extras, call);
    if (name->kind == 'b') call_xmm(call, &extras);
    else if (name->kind == 'e') call_zmm(call, &extras);
    else if (name->kind == 'c' && name->scatters) scatter_with_avx(call, &extras);
    else call_ymm(call, &extras);
    if (name->scatters) undo_swaps(call);
    return NULL;
}
