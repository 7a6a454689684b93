/* Makes the library's first call where little else is allowed. Each trial is a process of its own,
 * and its results must be those of later scalar calls.
 *
 * With IN_CONSTRUCTOR this is another library, or with static linking another object, that calls
 * before `main`. */
#define _GNU_SOURCE
#include "runner.h"
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

typedef double pair __attribute__((vector_size(16)));
double scalar(double) __asm__("log");
pair vector(pair) __asm__("_ZGVbN2v_log");
void rvmath_log_array(size_t, const double *, double *);

enum { COUNT = 34, INTERFACES = 3, THREADS = 9, TRIALS = 30 };
struct trial {
    int interface;
    double y[COUNT];
};

static double argument(int at) { return 0.37 * at; }

static void *evaluate(void *pointer) {
    struct trial *trial = pointer;
    double *y = trial->y;
    for (int at = 0; at < COUNT; at++) y[at] = argument(at);
    if (trial->interface == 0) rvmath_log_array(COUNT, y, y);
    for (int at = 0; trial->interface == 1 && at < COUNT; at++) y[at] = scalar(y[at]);
    for (int at = 0; trial->interface == 2 && at < COUNT; at += 2) {
        pair results = vector((pair){y[at], y[at + 1]});
        memcpy(y + at, &results, sizeof results);
    }
    return NULL;
}

#ifdef IN_CONSTRUCTOR

struct trial early = {.interface = IN_CONSTRUCTOR};

__attribute__((constructor(101))) static void call_early(void) { evaluate(&early); }

#else

extern struct trial early __attribute__((weak));

static bool is_right(const struct trial *trial) {
    for (int at = 0; at < COUNT; at++)
        if (trial->y[at] != scalar(argument(at))) return false;
    return trial->y[3] > 0.104 && trial->y[3] < 0.105;
}

static pthread_barrier_t start;

static void *race(void *trial) {
    pthread_barrier_wait(&start);
    return evaluate(trial);
}

static bool in_threads(int number) {
    struct trial trials[THREADS];
    pthread_t threads[THREADS];
    pthread_barrier_init(&start, NULL, THREADS);
    for (int at = 0; at < THREADS; at++) {
        trials[at].interface = (number + at) % INTERFACES;
        if (pthread_create(&threads[at], NULL, race, &trials[at])) return false;
    }
    bool right = true;
    for (int at = 0; at < THREADS; at++) right &= !pthread_join(threads[at], NULL) && is_right(&trials[at]);
    return right;
}

static struct trial handled;
static atomic_bool was_handled;

/* QEMU 7.2 enters a handler with a misaligned stack. */
__attribute__((force_align_arg_pointer)) static void handle(int signal) {
    (void)signal;
    evaluate(&handled);
    was_handled = true;
}

static bool in_handler(int number) {
    handled.interface = number % INTERFACES;
    signal(SIGALRM, handle);
    raise(SIGALRM);
    return is_right(&handled);
}

/* The signal comes a little later in each trial, so that some interrupt the first call. */
static bool interrupted(int number) {
    struct trial trial = {.interface = number / INTERFACES % INTERFACES};
    handled.interface = number % INTERFACES;
    signal(SIGALRM, handle);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 1 + 3 * number}, NULL);
    do evaluate(&trial);
    while (!was_handled);
    return is_right(&trial) && is_right(&handled);
}

/* Finding out about the CPU and the rounding direction raises nothing. */
static bool quietly(int number) {
    static const double NAN = __builtin_nan("");
    volatile pair y = {0};
    unsigned state = number / INTERFACES << DIRECTION_SHIFT;
    swap_state(state);
    if (number % INTERFACES == 0) rvmath_log_array(1, &NAN, (double *)&y);
    if (number % INTERFACES == 1) y[0] = scalar(1);
    if (number % INTERFACES == 2) y = vector((pair){NAN, NAN});
    return swap_state(0) == state;
}

static bool in_constructor(int number) { return (void)number, is_right(&early); }

static void check(const char *name, bool (*holds)(int), int trials) {
    print("run "), print(name), print("\n");
    for (int number = 0, status; number < trials; number++) {
        pid_t child = fork();
        if (child == 0) _exit(!holds(number));
        if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) print("fail "), print(name), print("\n");
    }
}

void run(const char *kinds) {
    (void)kinds;
    if (&early) {
        check("constructor", in_constructor, 1);
    } else {
        check("threads", in_threads, TRIALS);
        check("handler", in_handler, INTERFACES);
        check("interrupted", interrupted, TRIALS);
        check("quietly", quietly, INTERFACES * DIRECTIONS);
    }
    print("done\n");
}

#endif
