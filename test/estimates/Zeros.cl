//===- Zeros.cl - The builtins of spirv64, on a careless fma --------------===//

// CMake lists the sources that compute here.
#include "computing.cl"

#define PROBE(f, result)                                                       \
  void zeros_##f(global halfn *out, global const halfn *in, size_t count) {    \
    for (size_t i = 0; i < count; ++i, in += 3, out += 2) {                    \
      UNUSED halfn x = in[0], y = in[1], z = in[2], second = 0;                \
      UNUSED intn n = to_int_sat_rtz(y), stored;                               \
      out[0] = result;                                                         \
      out[1] = second;                                                         \
    }                                                                          \
  }
#include "Zeros.def"
