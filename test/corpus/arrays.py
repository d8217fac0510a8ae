"""PyOpenCL's own kernels on arrays of float16, against NumPy."""

import numpy as np
import pyopencl as cl
import pyopencl.array as arrays
from pyopencl import clmath
from pyopencl.tools import get_or_register_dtype

get_or_register_dtype("half", np.float16)
queue = cl.CommandQueue(cl.create_some_context(interactive=False))
x, y = np.random.default_rng(1).uniform(0.1, 4, (2, 10_000)).astype(np.float16)
a, b = arrays.to_device(queue, x), arrays.to_device(queue, y)

for name, got, wanted in [
    ("+", a + b, x + y),
    ("*", a * b, x * y),
    ("/", a / b, x / y),
    ("astype", a.astype(np.float32), x.astype(np.float32)),
    ("exp", clmath.exp(a), np.exp(x.astype(np.double)).astype(np.float16)),
    ("sin", clmath.sin(a), np.sin(x.astype(np.double)).astype(np.float16)),
    ("sum", arrays.sum(a > b, dtype=np.int32), (x > y).sum()),
]:
    np.testing.assert_array_equal(got.get(), wanted, err_msg=name)
    print(f"{name} agrees with NumPy")
