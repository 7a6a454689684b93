/* Compares the exact functions of a library with glibc's: compare LIBRARY DRAWS. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fenv.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Arguments as bits, so that signalling NaNs arrive whole. */
typedef struct { uint64_t x, y, z; long n; const char *tag; } Arguments;
typedef struct { uint64_t result, stored; int error, flags; } Outcome;
typedef void Call(void *function, const Arguments *a, Outcome *outcome);

/* Every quiet NaN counts as the same result, except from the functions that only move bits. */
static bool payloads_count;

#define FORMAT(T, WORD, QUIET_NAN)                                                             \
  static T as_##T(uint64_t bits) { return (union { WORD w; T t; }){.w = bits}.t; }             \
  static uint64_t of_##T(T value) {                                                            \
    WORD bits = (union { WORD w; T t; }){.t = value}.w;                                        \
    return !payloads_count && (bits & QUIET_NAN) == QUIET_NAN ? QUIET_NAN : bits;              \
  }                                                                                            \
  CALL(T, T_T, of_##T(((T(*)(T))f)(x)))                                                        \
  CALL(T, I_T, ((int (*)(T))f)(x))                                                             \
  CALL(T, L_T, ((long (*)(T))f)(x))                                                            \
  CALL(T, T_TT, of_##T(((T(*)(T, T))f)(x, as_##T(a->y))))                                      \
  CALL(T, T_TTT, of_##T(((T(*)(T, T, T))f)(x, as_##T(a->y), as_##T(a->z))))                    \
  CALL(T, T_TI, of_##T(((T(*)(T, int))f)(x, a->n)))                                            \
  CALL(T, T_TL, of_##T(((T(*)(T, long))f)(x, a->n)))                                           \
  CALL(T, T_Ti, of_##T(((T(*)(T, int *))f)(x, &integer)))                                      \
  CALL(T, T_Tt, of_##T(((T(*)(T, T *))f)(x, &real)))                                           \
  CALL(T, T_TTi, of_##T(((T(*)(T, T, int *))f)(x, as_##T(a->y), &integer)))                    \
  CALL(T, T_s, of_##T(((T(*)(const char *))f)(a->tag)))

#define CALL(T, SHAPE, EXPRESSION)                                                             \
  static void SHAPE##_##T(void *f, const Arguments *a, Outcome *outcome) {                     \
    T x __attribute__((unused)) = as_##T(a->x), real = 0;                                      \
    int integer = 0;                                                                           \
    outcome->result = EXPRESSION;                                                              \
    outcome->stored = of_##T(real) + integer;                                                  \
  }

FORMAT(float, uint32_t, 0x7fc00000)
FORMAT(double, uint64_t, 0x7ff8000000000000)

static uint64_t random_bits(void) {
  static uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  uint64_t mixed = (state ^ state >> 32) * 0xd6e8feb86659fd93u;
  return mixed ^ mixed >> 32;
}

/* A number whose exponent is extreme, near 1 or near `related`'s, often with a short fraction. */
static uint64_t draw(bool single, uint64_t related) {
  int fraction_bits = single ? 23 : 52, top = single ? 255 : 2047;
  int near = random_bits() % 5 - 2, spread = random_bits() % (fraction_bits + 16);
  int exponents[] = {0, top, spread, top - spread, top / 2 + near, top / 2 + spread,
                     (related >> fraction_bits & top) + near, (related >> fraction_bits & top) - spread,
                     random_bits(), random_bits()};
  uint64_t all = (1ull << fraction_bits) - 1, cut = random_bits() % fraction_bits;
  uint64_t fractions[] = {0, 1, all, related, random_bits() << cut, random_bits() << (fraction_bits - 3),
                          (random_bits() & all) >> cut, random_bits(), random_bits()};
  uint64_t sign_and_exponent = (random_bits() & (top + 1)) | (exponents[random_bits() % COUNT(exponents)] & top);
  return sign_and_exponent << fraction_bits | (fractions[random_bits() % COUNT(fractions)] & all);
}

static Arguments draw_arguments(bool single) {
  static const char *tags[] = {"", "1", "0x2a", "017", "12x", "x", " 1", "-1", "0xffffffffffffffff"};
  long counts[] = {random_bits() % 120 - 60, random_bits() % 600 - 300, random_bits() % 4400 - 2200,
                   INT_MAX, INT_MIN, LONG_MAX, LONG_MIN};
  Arguments a = {draw(single, 0), .n = counts[random_bits() % COUNT(counts)], tags[random_bits() % COUNT(tags)]};
  a.y = draw(single, a.x);
  /* An addend near the product makes fma cancel. */
  a.z = draw(single, single ? of_float(as_float(a.x) * as_float(a.y)) : of_double(as_double(a.x) * as_double(a.y)));
  return a;
}

static Outcome observe(Call *call, void *function, const Arguments *a, int direction) {
  Outcome outcome;
  fesetround(direction);
  feclearexcept(FE_ALL_EXCEPT);
  errno = 0;
  call(function, a, &outcome);
  outcome.error = errno, outcome.flags = fetestexcept(FE_ALL_EXCEPT);
  fesetround(FE_TONEAREST);
  return outcome;
}

static void *find(void *library, const char *name, const char *file) {
  void *address = dlsym(library, name);
  Dl_info info;
  if (address && dladdr(address, &info) && (strstr(info.dli_fname, "rvmath") != NULL) == (file != NULL)) return address;
  printf("%s lacks %s\n", file ? file : "glibc", name);
  exit(1);
}

static void *ours, *glibc;
static const char *path;
static long draws, agreed, differed;

static void compare(const char *name, Call *call, bool single) {
  static const int directions[] = {FE_TONEAREST, FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO};
  void *own = find(ours, name, path), *theirs = find(glibc, name, NULL);
  payloads_count = strstr(name, "fabs") || strstr(name, "copysign") || strstr(name, "nan");
  for (long i = 0, shown = 0; i < draws * 4; i++) {
    Arguments a = draw_arguments(single);
    Outcome got = observe(call, own, &a, directions[i % 4]), wanted = observe(call, theirs, &a, directions[i % 4]);
    /* glibc 2.36 can give a zero remainder the wrong sign. IEEE 754 gives it that of x. */
    uint64_t sign = 1ull << (single ? 31 : 63);
    if (strstr(name, "remainder") && !(wanted.result & ~sign)) wanted.result = a.x & sign;
    if (!memcmp(&got, &wanted, sizeof got)) agreed++;
    else if (differed++, shown++ < 3)
      printf("%s(%#lx, %#lx, %#lx, %ld) in direction %ld: %#lx %#lx errno %d flags %#x, not %#lx %#lx errno %d flags %#x\n",
             name, a.x, a.y, a.z, a.n, i % 4, got.result, got.stored, got.error, got.flags,
             wanted.result, wanted.stored, wanted.error, wanted.flags);
  }
}

int main(int argc, char **argv) {
  if (argc != 3) return puts("usage: compare LIBRARY DRAWS"), 2;
  path = argv[1], draws = atol(argv[2]);
  if (!(ours = dlopen(path, RTLD_NOW)) || !(glibc = dlopen("libm.so.6", RTLD_NOW))) return puts(dlerror()), 2;
#define COMPARE(SHAPE, DOUBLE, FLOAT) compare(#DOUBLE, SHAPE##_double, false), compare(#FLOAT, SHAPE##_float, true);
#include "functions.inc"
  printf("%ld calls agree, %ld differ\n", agreed, differed);
  return differed != 0;
}
