"""The activations in a CuPy kernel, checked on every input."""

import cupy
import half_builtins as hb
from every_half import ACTIVATIONS, HALVES, check

SOURCE = """
#include <half-builtins/cuda.h>

extern "C" __global__ void activate(__half2 *y, const __half2 *x) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  y[i] = hb::ACTIVATION(x[i]);
}
"""

x = cupy.asarray(HALVES)
for name in ACTIVATIONS:
    options = (f"-I{hb.get_include()}", f"-DACTIVATION={name}")
    kernel = cupy.RawKernel(SOURCE, "activate", options=options)
    y = cupy.empty_like(x)
    kernel((x.size // 512,), (256,), (y, x))
    check(name, y.get(), getattr(hb, name)(HALVES))
