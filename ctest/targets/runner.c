#include "runner.h"

/* The long array call has enough registers of any width to align its stores. */
enum { LONG_ARRAY = 1100, MOST_LANES = 64 };
static const uint8_t ARRAY_LENGTHS[] = {1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 33, 63, 65, 130};
static const uint64_t UNTOUCHED = 0x5a5a5a5a5a5a5a5a;

/* An array call starts one element in, and so is not aligned. */
static _Alignas(64) unsigned char columns[4][8 * (LONG_ARRAY + MOST_LANES)];
static const struct example *in_lane[LONG_ARRAY];

static void put(void *column, unsigned size, size_t at, uint64_t bits) {
    if (size == 8) ((uint64_t *)column)[at] = bits;
    else if (size == 4) ((uint32_t *)column)[at] = (uint32_t)bits;
    else ((uint16_t *)column)[at] = (uint16_t)bits;
}

static uint64_t get(const void *column, unsigned size, size_t at) {
    if (size == 8) return ((const uint64_t *)column)[at];
    return size == 4 ? ((const uint32_t *)column)[at] : ((const uint16_t *)column)[at];
}

static uint64_t infinity(unsigned size) {
    return size == 8 ? 0x7ff0000000000000 : size == 4 ? 0x7f800000 : 0x7c00;
}

static uint64_t magnitude(uint64_t bits, unsigned size) { return bits & UINT64_MAX >> (65 - 8 * size); }

static bool is_nan(uint64_t bits, unsigned size) { return magnitude(bits, size) > infinity(size); }

static bool has_nan(const struct example *example, unsigned size) {
    return is_nan(example->arguments[0], size) || is_nan(example->arguments[1], size);
}

/* A NaN has the payload of a NaN argument, if there is one. */
static bool is_right_nan(uint64_t got, const struct example *example, unsigned size) {
    uint64_t quiet = infinity(size) | infinity(size) >> 1;
    for (int at = 0; at < 2; at++) {
        uint64_t x = example->arguments[at];
        if (is_nan(x, size) && magnitude(got, size) == magnitude(x | quiet, size)) return true;
    }
    return is_nan(got, size) && !has_nan(example, size);
}

static bool is_right(const struct call *call, const struct example *example, int output, uint64_t got) {
    const struct name *name = call->name;
    uint64_t wanted = example->results[output], slack = 0;
    if (is_nan(wanted, name->function->size)) return is_right_nan(got, example, name->function->size);
    /* The example errs by less than 1 ULP, which leaves this much of the bounds of 2 and 4. */
    if (call->direction != NEAREST && name->function->ignores_direction)
        slack = name->kind == '1' || name->kind == 'a' ? 1 : 3;
    return got - wanted + slack <= 2 * slack && !is_nan(got, name->function->size);
}

static void print_bits(const char *label, uint64_t bits) {
    char text[17] = {0};
    for (int digit = 0; digit < 16; digit++) text[15 - digit] = "0123456789abcdef"[bits >> 4 * digit & 15];
    const char *first = text;
    while (first[0] == '0' && first[1]) first++;
    print(label);
    print(" 0x");
    print(first);
}

static bool fail(const struct call *call, size_t lane, const char *what, uint64_t got, uint64_t wanted) {
    print("fail ");
    print(call->name->symbol);
    print(": ");
    print_bits(what, got);
    print_bits(", not", wanted);
    print_bits(", in lane", lane);
    print_bits(" of", call->lanes);
    print_bits(", at", in_lane[lane]->arguments[0]);
    if (call->name->function->signature == BINARY) print_bits(" and", in_lane[lane]->arguments[1]);
    print((const char *[]){"\n", ", downward\n", ", upward\n", ", toward zero\n"}[call->direction]);
    return false;
}

/* Every format travels in the low bits of the register that a double does. */
static void call_scalar(const struct call *call) {
    const struct function *function = call->name->function;
    union { uint64_t bits; double value; } x = {get(call->arguments[0], function->size, 0)},
                                           y = {get(call->arguments[1], function->size, 0)}, result;
    double (*scalar)(double, double, void *, void *) = call->name->address;
    result.value = scalar(x.value, y.value, call->results[0], call->results[1]);
    if (function->signature != TWO_RESULTS) put(call->results[0], function->size, 0, result.bits);
}

static void call_array(const struct call *call) {
    void (*array)(size_t, const void *, const void *, void *) = call->name->address;
    if (call->name->function->signature == BINARY)
        array(call->lanes, call->arguments[0], call->arguments[1], call->results[0]);
    else
        array(call->lanes, call->arguments[0], call->results[0], call->results[1]);
}

static bool is_active(const struct call *call, size_t lane) {
    return !call->name->masked || call->active >> lane & 1;
}

static bool results_hold(const struct call *call) {
    const struct function *function = call->name->function;
    unsigned size = function->size;
    int outputs = function->signature == TWO_RESULTS ? 2 : function->signature != OTHER;
    uint64_t untouched = UNTOUCHED >> (64 - 8 * size);
    for (int output = 0; output < outputs; output++) {
        for (size_t lane = 0; lane < call->lanes; lane++) {
            uint64_t got = get(call->results[output], size, lane), wanted = in_lane[lane]->results[output];
            if (!is_active(call, lane)) {
                if (outputs == 2 && got != untouched) return fail(call, lane, "inactive lane holds", got, untouched);
            } else if (!is_right(call, in_lane[lane], output, got)) {
                return fail(call, lane, "result", got, wanted);
            }
        }
        uint64_t beyond = get(call->results[output], size, call->lanes);
        if (beyond != untouched) return fail(call, 0, "element past the end holds", beyond, untouched);
    }
    return true;
}

enum pass {
    PLAIN,
    /* Leaves out the examples that raise a flag, so that no flag may appear, and makes other lanes
     * of a masked name inactive too. */
    QUIET,
    /* Every flag is raised before the call. */
    RAISED,
};

/* The flags that a call may raise. Only scalar names and NaN arguments rule out inexact. */
static unsigned allowed_flags(const struct call *call) {
    const struct function *function = call->name->function;
    if (call->name->kind == '1') return in_lane[0]->flags | in_lane[0]->unspecified_flags;
    unsigned allowed = function->signature == OTHER ? FLAGS : 0;
    for (size_t lane = 0; lane < call->lanes; lane++) {
        if (is_active(call, lane)) allowed |= in_lane[lane]->flags;
        if (!is_active(call, lane) || !has_nan(in_lane[lane], function->size)) allowed |= UNDERFLOW | INEXACT;
    }
    return allowed;
}

/* One call on the examples in `in_lane`. An inactive lane gets a signalling NaN or keeps its example. */
static bool call_holds(const struct call *call, enum pass pass) {
    const struct name *name = call->name;
    unsigned size = name->function->size;
    for (size_t lane = 0; lane < call->lanes; lane++) {
        for (int at = 0; at < 2; at++) {
            uint64_t bits = is_active(call, lane) || lane % 3 ? in_lane[lane]->arguments[at] : infinity(size) | 1;
            put((void *)call->arguments[at], size, lane, bits);
        }
    }
    for (size_t lane = 0; lane <= call->lanes; lane++)
        for (int at = 0; at < 2; at++) put(call->results[at], size, lane, UNTOUCHED);

    /* Emulators run faster with inexact raised. */
    unsigned allowed = allowed_flags(call), raised = pass == RAISED ? FLAGS : allowed & INEXACT;
    unsigned required = raised | (name->kind == '1' ? in_lane[0]->flags & ~in_lane[0]->unspecified_flags : 0);
    const char *broken = NULL;
    volatile int *error_number = __errno_location();
    *error_number = 0;
    swap_state(raised | call->direction << DIRECTION_SHIFT);
    if (name->kind == '1') call_scalar(call);
    else if (name->kind == 'a') call_array(call);
    else broken = call_vector(call);
    unsigned state = swap_state(INEXACT), flags = state & FLAGS, wanted_flags = (flags & allowed) | required;

    int wanted_error = name->kind == '1' ? in_lane[0]->error_number : 0;
    if (broken) return fail(call, 0, broken, 1, 0);
    if ((state & ~FLAGS) != call->direction << DIRECTION_SHIFT)
        return fail(call, 0, "mode", state & ~FLAGS, call->direction << DIRECTION_SHIFT);
    if (*error_number != wanted_error) return fail(call, 0, "errno", *error_number, wanted_error);
    if (flags != wanted_flags) return fail(call, 0, "flags", flags, wanted_flags);
    return results_hold(call);
}

static size_t lanes_of(const struct name *name, unsigned number, bool quiet) {
    if (name->kind == 'a') return quiet ? LONG_ARRAY : ARRAY_LENGTHS[number % sizeof ARRAY_LENGTHS];
    return name->lanes ? name->lanes : scalable_vector_bytes() / name->function->size;
}

static bool raises(const struct example *example) { return example->flags & ~(UNDERFLOW | INEXACT); }

/* Goes through one direction's examples once. */
static bool pass_holds(const struct name *name, unsigned direction, enum pass pass) {
    enum { RAISED_STRIDE = 8 };
    struct examples examples = name->function->examples[direction];
    size_t offset = name->kind == 'a' ? name->function->size : 0;
    struct call call = {
        .name = name,
        .arguments = {columns[0] + offset, columns[1] + offset},
        .results = {columns[2] + offset, columns[3] + offset},
        .direction = direction,
    };
    const struct example *harmless = examples.list;
    uint64_t random = 1;
    for (size_t at = 0; at < examples.count; at += call.lanes * (pass == RAISED ? RAISED_STRIDE : 1), call.number++) {
        call.lanes = lanes_of(name, call.number, pass == QUIET);
        random = random * 6364136223846793005 + 1442695040888963407;
        call.active = pass == QUIET ? random >> 32 | random << 32 : UINT64_MAX;
        for (size_t lane = 0; lane < call.lanes; lane++) {
            in_lane[lane] = &examples.list[(at + lane) % examples.count];
            if (pass != QUIET) continue;
            if (!raises(in_lane[lane])) harmless = in_lane[lane];
            else if (name->masked) call.active &= ~(UINT64_C(1) << lane);
            else in_lane[lane] = harmless;
        }
        if (!call_holds(&call, pass)) return false;
    }
    return true;
}

static bool name_holds(const struct name *name) {
    for (unsigned direction = 0; direction < DIRECTIONS; direction++) {
        reset_library();
        for (enum pass pass = PLAIN; pass <= RAISED; pass++)
            if (!(pass == QUIET && name->kind == '1') && !pass_holds(name, direction, pass)) return false;
    }
    return true;
}

/* Bochs 2.7 gets a rare fused multiply-add wrong when it cancels. The scalar name, whose AVX2 code
 * is tested natively, then errs too, and shows what right code gives there. */
static void adopt_emulators_errors(const struct name *scalar, unsigned direction) {
    enum { MOST_ADOPTED = 8 };
    const struct function *function = scalar->function;
    struct examples examples = function->examples[direction];
    unsigned size = function->size, adopted = 0;
    struct call call = {scalar, 1, {columns[0], columns[1]}, {columns[2], columns[3]}, 1, 0, direction};
    for (struct example *example = examples.list; example < examples.list + examples.count; example++) {
        for (int at = 0; at < 2; at++) put(columns[at], size, 0, example->arguments[at]);
        swap_state(direction << DIRECTION_SHIFT);
        call_scalar(&call);
        for (int at = 0; at <= (function->signature == TWO_RESULTS); at++) {
            uint64_t got = get(call.results[at], size, 0);
            if (is_right(&call, example, at, got) || is_nan(got, size) || ++adopted > MOST_ADOPTED) continue;
            example->results[at] = got;
            print_bits("note", example->arguments[0]);
            print(" has the emulator's result in "), print(scalar->symbol), print("\n");
        }
    }
}

static bool is_among(char kind, const char *kinds) {
    while (*kinds && *kinds != kind) kinds++;
    return *kinds;
}

void run(const char *kinds) {
    for (const struct name *name = NAMES; name->symbol; name++) {
        if (name->kind == '1' && is_among('!', kinds))
            for (unsigned direction = 0; direction < DIRECTIONS; direction++) adopt_emulators_errors(name, direction);
        if (!is_among(name->kind, kinds)) continue;
        print("run ");
        print(name->symbol);
        print("\n");
        name_holds(name);
    }
    print("done\n");
}
