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

#define FORMAT(T, WORD)                                                                        \
  static T as_##T(uint64_t bits) { return (union { WORD w; T t; }){.w = bits}.t; }             \
  static uint64_t of_##T(T value) { return (union { WORD w; T t; }){.t = value}.w; }           \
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

FORMAT(float, uint32_t)
FORMAT(double, uint64_t)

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
  static const char *tags[] = {"", "1", "0x2a", "017", "12x", "x", " 1", "-1", "0xffffffffffffffff",
                               "99999999999999999999999", "0x1ffffffffffffffff"};
  long counts[] = {random_bits() % 120 - 60, random_bits() % 600 - 300, random_bits() % 4400 - 2200,
                   INT_MAX, INT_MIN, LONG_MAX, LONG_MIN};
  Arguments a = {draw(single, 0), .n = counts[random_bits() % COUNT(counts)], tags[random_bits() % COUNT(tags)]};
  a.y = draw(single, a.x);
  if (random_bits() % 64 == 0) a.x = random_bits() % 2 << (single ? 31 : 63), a.y = random_bits() % 2 << (single ? 31 : 63);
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

/* What to expect where glibc gives `theirs`. In place of a NaN, any quiet one will do that has the
 * payload of a NaN argument, if there is one. */
static uint64_t expected_number(uint64_t theirs, uint64_t got, const Arguments *a, int reals, bool single) {
  uint64_t sign = 1ull << (single ? 31 : 63), infinity = single ? 0x7f800000 : 0x7ff0000000000000;
  uint64_t quiet = infinity | infinity >> 1, expected = (got & quiet) == quiet ? got : theirs;
  if ((theirs & ~sign) <= infinity) return theirs;
  for (int at = 0; at < reals; at++) {
    uint64_t x = (uint64_t[]){a->x, a->y, a->z}[at];
    if ((x & ~sign) <= infinity) continue;
    expected = ((x | quiet) & ~sign) | (got & sign);
    if (expected == got) break;
  }
  return expected;
}

/* `shape` has a letter for the result and, after an underscore, for each parameter. */
static void compare(const char *name, const char *shape, Call *call, bool single) {
  static const int directions[] = {FE_TONEAREST, FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO};
  void *own = find(ours, name, path), *theirs = find(glibc, name, NULL);
  bool moves_bits = strstr(name, "fabs") || strstr(name, "copysign") || strstr(name, "nan");
  int reals = strspn(shape + 2, "T");
  uint64_t sign = 1ull << (single ? 31 : 63);
  for (long i = 0, shown = 0; i < draws * 4; i++) {
    Arguments a = draw_arguments(single);
    Outcome got = observe(call, own, &a, directions[i % 4]), wanted = observe(call, theirs, &a, directions[i % 4]);
    if (*shape == 'T' && !moves_bits) wanted.result = expected_number(wanted.result, got.result, &a, reals, single);
    if (strchr(shape, 't')) wanted.stored = expected_number(wanted.stored, got.stored, &a, reals, single);
    /* glibc 2.36 can give a zero remainder the wrong sign. IEEE 754 gives it that of x. */
    if (strstr(name, "remainder") && !(wanted.result & ~sign)) wanted.result = a.x & sign;
    /* Unlike newer ones, it leaves zeros unordered, and lets reading a long tag set errno. */
    if (strstr(name, "fmax") && !((a.x | a.y) & ~sign)) wanted.result = a.x & a.y;
    if (strstr(name, "fmin") && !((a.x | a.y) & ~sign)) wanted.result = a.x | a.y;
    if (strstr(name, "nan")) wanted.error = 0;
    /* Its lroundf raises inexact on AArch64 only. */
    if (strstr(name, "lround")) wanted.flags &= ~FE_INEXACT;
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
#define COMPARE(SHAPE, DOUBLE, FLOAT) \
  compare(#DOUBLE, #SHAPE, SHAPE##_double, false), compare(#FLOAT, #SHAPE, SHAPE##_float, true);
#include "functions.inc"
  printf("%ld calls agree, %ld differ\n", agreed, differed);
  return differed != 0;
}
