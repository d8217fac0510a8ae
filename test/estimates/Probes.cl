//===- Probes.cl - The builtins' own sources, on wrong estimates ----------===//

#include "math/kernels/rounding_test.h"

extern constant int hb_end;

// Each lane takes the rounding test alone.
#undef RETURN_IF_CAN_ROUND
#define RETURN_IF_CAN_ROUND(estimate)                                          \
  do {                                                                         \
    interval ends = estimate;                                                  \
    if (hb_end != 0)                                                           \
      return hb_end < 0 ? ends.low : ends.high;                                \
    return nan_where(as_shortn(ends.low) != as_shortn(ends.high), ends.low);   \
  } while (false)

// CMake lists the sources of Functions.def here.
#include "sources.cl"

#define PROBE(f, Y, result)                                                    \
  void probe_##f(global halfn *out, short first, global const Y##n *ys,        \
                 size_t count) {                                               \
    halfn x = as_halfn((shortn)first);                                         \
    for (size_t i = 0; i < count / WIDTH; ++i)                                 \
      out[i] = result;                                                         \
  }
#define UNARY(f) PROBE(f, half, ((void)x, f(ys[i])))
#define EXTENSION(f) PROBE(f, half, ((void)x, hb_##f(ys[i])))
#define BINARY(f, Y, errors) PROBE(f, Y, f(x, ys[i]))
#include "Functions.def"
