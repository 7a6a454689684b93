/* Ordinary C that knows nothing of rvmath. Only the compiler's flags differ between its builds. */
#include <math.h>

#include "loops.h"

#define DEFINE(T, name, ...)                                        \
    void name##_loop(int n, const T *restrict x, T *restrict y) {   \
        for (int i = 0; i < n; i++) y[i] = name(x[i]);              \
    }
FUNCTIONS(DEFINE)
