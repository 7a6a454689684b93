/* GCC vectorises no conditional call that stores, so nothing that it compiles calls a masked `vvv`
 * name. It does define such names. Calling its own shows that x86_64.c, and so the library, has
 * GCC's layout. */
#include "runner.h"

enum { MOST_LANES = 16, ACTIVE = 0x6d35 };

#define NAMES_OF(T, letter, lanes)                                                         \
    void letter##N##T(void) __asm__("_ZGV" #letter "N" #lanes "vvv_split_" #T);            \
    void letter##M##T(void) __asm__("_ZGV" #letter "M" #lanes "vvv_split_" #T);            \
    check_##T(&(struct name){0, letter##N##T, &function, *#letter, lanes, false, true}, kinds); \
    check_##T(&(struct name){0, letter##M##T, &function, *#letter, lanes, true, true}, kinds);

#define FORMAT(T, b_lanes, d_lanes, e_lanes)                                               \
    _Pragma("omp declare simd") void split_##T(T x, T *first, T *second) {                 \
        *first = x + 100, *second = -x;                                                    \
    }                                                                                      \
                                                                                           \
    static void check_##T(const struct name *name, const char *kinds) {                    \
        if (name->kind != *kinds) return;                                                  \
        T x[MOST_LANES], first[MOST_LANES] = {0}, second[MOST_LANES] = {0};                \
        for (int lane = 0; lane < MOST_LANES; lane++) x[lane] = lane + 1;                  \
        call_vector(&(struct call){name, name->lanes, {x, x}, {first, second}, ACTIVE, 1}); \
        print("run " #T "\n");                                                             \
        for (unsigned lane = 0; lane < name->lanes; lane++) {                              \
            bool active = !name->masked || ACTIVE >> lane & 1;                             \
            if (first[lane] != active * (x[lane] + 100) || second[lane] != active * -x[lane]) \
                print("fail " #T "\n");                                                    \
        }                                                                                  \
    }                                                                                      \
                                                                                           \
    static void check_all_##T(const char *kinds) {                                         \
        const struct function function = {TWO_RESULTS, sizeof(T), 0, 0};                   \
        NAMES_OF(T, b, b_lanes) NAMES_OF(T, c, d_lanes) NAMES_OF(T, d, d_lanes) NAMES_OF(T, e, e_lanes) \
    }

FORMAT(double, 2, 4, 8)
FORMAT(float, 4, 8, 16)

void run(const char *kinds) {
    check_all_double(kinds);
    check_all_float(kinds);
    print("done\n");
}
