/* Each row: the type, the function, its long double form, and the range of the arguments. */
#define FUNCTIONS(ROW)                       \
    ROW(float, expf, expl, -20, 20)          \
    ROW(float, logf, logl, 0.1, 10)          \
    ROW(float, sinf, sinl, -10, 10)          \
    ROW(float, tanhf, tanhl, -5, 5)          \
    ROW(double, exp, expl, -20, 20)          \
    ROW(double, log, logl, 0.1, 10)          \
    ROW(double, sin, sinl, -10, 10)          \
    ROW(double, sinh, sinhl, -10, 10)        \
    ROW(double, tanh, tanhl, -5, 5)

#define DECLARE(T, name, ...) void name##_loop(int n, const T *restrict x, T *restrict y);
FUNCTIONS(DECLARE)
