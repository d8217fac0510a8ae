"""Softmax and GELU in half with PyOpenCL, checked against NumPy; and SiLU, timed.

half-builtins run -- python3 activations.py
"""

import math
import sys
import timeit

import numpy as np
import pyopencl as cl

SOURCE = """
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void gelu(global half8 *values) {
  half8 x = values[get_global_id(0)];
  values[get_global_id(0)] = 0.5h * x * erfc(-x * M_SQRT1_2_H);
}

// One work-group for each row.
kernel void softmax(global half *values, half sharpness, local half *row) {
  size_t column = get_local_id(0), columns = get_local_size(0);
  half x = row[column] = values[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);

  half largest = x;
  for (size_t i = 0; i != columns; ++i)
    largest = fmax(largest, row[i]);
  barrier(CLK_LOCAL_MEM_FENCE);

  half weight = row[column] = exp((x - largest) * sharpness);
  barrier(CLK_LOCAL_MEM_FENCE);

  float total = 0;
  for (size_t i = 0; i != columns; ++i)
    total += row[i];
  values[get_global_id(0)] = weight / total;
}
"""
ROWS, COLUMNS = 16, 64

SILU = """
kernel void silu(global const T *in, global T *out) {
  T x = in[get_global_id(0)];
  out[get_global_id(0)] = x / (1 + exp(-x));
}
"""


def speed(queue: cl.CommandQueue, name: str, dtype: type) -> float:
    """Returns the 10^9 values a second of SiLU in one type."""
    values: np.ndarray = np.random.default_rng(1).uniform(-4, 4, 1 << 22).astype(dtype)
    source = cl.Buffer(queue.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=values)
    result = cl.Buffer(queue.context, cl.mem_flags.WRITE_ONLY, values.nbytes)
    kernel = cl.Program(queue.context, SILU).build(f"-DT={name}").silu

    def run() -> None:
        kernel(queue, values.shape, None, source, result).wait()

    return float(values.size) / min(timeit.repeat(run, number=1, repeat=10)) / 1e9


def agrees(name: str, got: np.ndarray, wanted: np.ndarray) -> bool:
    """Allows for the roundings of a few steps in half, as exp magnifies them."""
    good = bool(np.allclose(got, wanted, rtol=1e-2, atol=1e-6))
    verdict = "agrees with NumPy" if good else "is WRONG"
    print(f"{name} {verdict}: largest error {np.abs(got - wanted).max():.1e}")
    return good


def main() -> int:
    context = cl.create_some_context(interactive=False)
    queue = cl.CommandQueue(context)
    if "cl_khr_fp16" not in queue.device.extensions.split():
        sys.exit(f"{queue.device.name} has no cl_khr_fp16; use half-builtins run")
    program = cl.Program(context, SOURCE).build()
    halves = np.random.default_rng(1).uniform(-3, 3, (ROWS, COLUMNS)).astype(np.half)

    def run(kernel: cl.Kernel, items: int, group: int, *rest: object) -> np.ndarray:
        buffer = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=halves)
        kernel(queue, (items,), (group,), buffer, *rest)
        result = np.empty_like(halves)
        cl.enqueue_copy(queue, result, buffer)
        return result.astype(np.double)

    x = halves.astype(np.double)
    gelu = run(program.gelu, halves.size // 8, 8)
    row = cl.LocalMemory(halves[0].nbytes)
    softmax = run(program.softmax, halves.size, COLUMNS, np.half(0.5), row)
    weights = np.exp(0.5 * x)
    verdicts = [
        agrees("GELU", gelu, 0.5 * x * np.vectorize(math.erfc)(-x / math.sqrt(2))),
        agrees("softmax", softmax, weights / weights.sum(axis=1, keepdims=True)),
    ]
    half, single = speed(queue, "half", np.half), speed(queue, "float", np.single)
    print(f"SiLU: {half:.2f} G values/s in half, {single:.2f} in float")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
