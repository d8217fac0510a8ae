//===- c-loops.c - Loops over scalar calls, beside libm through float -----===//
//
// c-loops.sh builds this in each way that a user might. It prints the time of a
// value for each function.
//
//===----------------------------------------------------------------------===//

#define _GNU_SOURCE
#include <math.h>
#include <stdio.h>
#include <time.h>

#define HB_C23_NAMES
#include <half-builtins/half-builtins.h>

enum { COUNT = 4096, REPEATS = 40 };

// GCC before release 15 vectorizes at -O2 only if it knows the count.
#ifdef UNKNOWN_COUNT
#define END count
#else
#define END COUNT
#endif

typedef void Loop(hb_f16 *restrict, const hb_f16 *, const hb_f16 *, int);

#define LOOP(name, value)                                                      \
  static void name(hb_f16 *restrict out, const hb_f16 *x, const hb_f16 *y,     \
                   int count) {                                                \
    for (int i = 0; i < END; ++i)                                              \
      out[i] = (hb_f16)value;                                                  \
  }

// clang-format off
#define FUNCTIONS(ONE, TWO)                                                    \
  ONE(acos, -1, 1)     ONE(acosh, 1, 100)   ONE(asin, -1, 1)                   \
  ONE(asinh, -10, 10)  ONE(atan, -10, 10)   ONE(atanh, -0.99, 0.99)            \
  ONE(cbrt, -100, 100) ONE(cos, -10, 10)    ONE(cosh, -10, 10)                 \
  ONE(erf, -3, 3)      ONE(erfc, -3, 3)     ONE(exp, -10, 10)                  \
  ONE(exp10, -4, 4)    ONE(exp2, -14, 14)   ONE(expm1, -5, 5)                  \
  ONE(lgamma, 0.1, 20) ONE(log, 0.01, 100)  ONE(log10, 0.01, 100)              \
  ONE(log1p, -0.9, 10) ONE(log2, 0.01, 100) ONE(sin, -10, 10)                  \
  ONE(sinh, -10, 10)   ONE(tan, -10, 10)    ONE(tanh, -4, 4)                   \
  ONE(tgamma, -8, 8)   ONE(sqrt, 0.01, 100) ONE(round, -100, 100)              \
  ONE(floor, -99, 99)  ONE(fabs, -99, 99)                                      \
  TWO(atan2, -10, 10)  TWO(fdim, -99, 99)   TWO(fmod, -99, 99)                 \
  TWO(hypot, -99, 99)  TWO(pow, 0.1, 4)
// clang-format on

#define LOOPS_OF_ONE(name, ...)                                                \
  LOOP(our_##name, name##f16(x[i])) LOOP(libm_##name, name##f(x[i]))
#define LOOPS_OF_TWO(name, ...)                                                \
  LOOP(our_##name, name##f16(x[i], y[i])) LOOP(libm_##name, name##f(x[i], y[i]))
FUNCTIONS(LOOPS_OF_ONE, LOOPS_OF_TWO)

static hb_f16 xs[COUNT], ys[COUNT], results[COUNT];

static double nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return ((double)now.tv_sec * 1e9) + (double)now.tv_nsec;
}

static double time_once(Loop *volatile loop) {
  const double start = nanoseconds();
  loop(results, xs, ys, COUNT);
  return (nanoseconds() - start) / COUNT;
}

static void compare(const char *name, Loop *ours, Loop *libm, float low,
                    float high) {
  for (unsigned i = 0; i != COUNT; ++i) {
    xs[i] = (hb_f16)(low + ((high - low) * (i * 2654435761U) * 0x1p-32F));
    ys[i] = (hb_f16)(low + ((high - low) * (i * 2246822519U) * 0x1p-32F));
  }
  const double first = time_once(ours);
  double our_best = first, libm_best = INFINITY;
  for (int i = 0; i != REPEATS; ++i) {
    our_best = fmin(our_best, time_once(ours));
    libm_best = fmin(libm_best, time_once(libm));
  }
  printf("%-8s %8.2f %8.2f %8.2f %7.2fx\n", name, first, our_best, libm_best,
         libm_best / our_best);
}

int main(void) {
  printf("%-8s %8s %8s %8s %8s\n", "ns", "1st pass", "ours", "libm", "speed");
#define COMPARE(name, low, high)                                               \
  compare(#name, our_##name, libm_##name, low, high);
  FUNCTIONS(COMPARE, COMPARE)
}
