"""Times the Python package beside the C library, NumPy and PyTorch, on one thread.

    python package.py build/lib/libhalf-builtins.so [--avx2] [--only TABLE]

The table `activations` needs PyTorch, and the others need half_builtins.
"""

import argparse
import ctypes
import functools
import math
import os
import pathlib
import re
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

COUNT = 1 << 18
ROUNDS = 10
TURN_NANOSECONDS = 2_000_000
AVX2 = {
    "HALF_BUILTINS_PYTHON_TARGET": "x86_64-v3",
    "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX512BW",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL AVX512_SPR",
    "ATEN_CPU_CAPABILITY": "avx2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
}
TABLE = pathlib.Path(__file__).parents[2] / "generic/include/half-builtins/builtins.def"
ROW = r"^HB_[A-Z]+\((\w+), [BHI]_\w+, \w+, (\S+), (\S+)\)"
RANGES = {
    name: (float(low), float(high))
    for name, low, high in re.findall(ROW, TABLE.read_text(), re.MULTILINE)
} | dict.fromkeys(["add", "subtract", "multiply", "divide"], (-100.0, 100.0))
# NumPy's ufuncs that have other names. Its remainder has another meaning.
IN_NUMPY = {
    "isequal": "equal",
    "isnotequal": "not_equal",
    "isless": "less",
    "islessequal": "less_equal",
    "isgreater": "greater",
    "isgreaterequal": "greater_equal",
    "max": "maximum",
    "min": "minimum",
}
random = np.random.default_rng(0)


def nanoseconds(*calls: Callable[[], object], count: int = COUNT) -> list[float]:
    """The least time of each call for a value. They take turns."""
    best = [math.inf] * len(calls)
    for _ in range(ROUNDS):
        for n, call in enumerate(calls):
            end = time.perf_counter_ns() + TURN_NANOSECONDS
            while (start := time.perf_counter_ns()) < end:
                call()
                best[n] = min(best[n], (time.perf_counter_ns() - start) / count)
    return best


def values(name: str, letter: str = "e") -> Any:
    low, high = (1, 8) if letter == "i" else RANGES[name]
    return random.uniform(low, high, COUNT).astype(letter)


def array_form(library: Any, name: str, *arrays: Any) -> Callable[[], object]:
    pointers = [ctypes.c_void_p(array.ctypes.data) for array in arrays]
    return functools.partial(
        library[f"__hb_{name}_f16_array"], *pointers, ctypes.c_size_t(COUNT)
    )


def summarize(title: str, ratios: dict[str, float]) -> None:
    lowest = min(ratios, key=ratios.__getitem__)
    mean = statistics.geometric_mean(ratios.values())
    print(
        f"{title}: geometric mean {mean:.2f}x, lowest {lowest}, {ratios[lowest]:.2f}x"
    )


def ufuncs(library: Any) -> None:
    import half_builtins as hb

    print(f"{'ns':15}{'ufunc':>8}{'C array':>8}{'NumPy':>8}")
    over_c: dict[str, float] = {}
    over_numpy: dict[str, float] = {}
    for name in RANGES:
        ufunc = getattr(hb, name)
        taken, given = ufunc.types[0].split("->")
        inputs = [values(name, letter) for letter in taken]
        outputs = [np.zeros(COUNT, letter) for letter in given]
        calls: list[Callable[[], object]] = [
            functools.partial(ufunc, *inputs, *outputs),
            array_form(library, name, outputs[0], *inputs, *outputs[1:]),
        ]
        peer = getattr(np, IN_NUMPY.get(name, name), None)
        if isinstance(peer, np.ufunc) and name != "remainder":
            calls.append(functools.partial(peer, *inputs, out=tuple(outputs)))
        ours, *others = nanoseconds(*calls)
        print(f"{name:15}" + "".join(f"{each:8.3f}" for each in [ours, *others]))
        for ratios, other in zip((over_c, over_numpy), others):
            ratios[name] = other / ours
    summarize("Speed over the C arrays", over_c)
    summarize(f"Speed over NumPy {np.__version__}", over_numpy)


def formulas(_: Any) -> None:
    import half_builtins as hb

    root = math.sqrt(2 / math.pi)
    spellings = {
        "x**3": lambda x: 0.5 * x * (1 + np.tanh(root * (x + 0.044715 * x**3))),
        "x*x*x": lambda x: 0.5 * x * (1 + np.tanh(root * (x + 0.044715 * x * x * x))),
    }
    print(
        f"{'GELU, ns':18}{'in_numpy':>9}{'float16':>9}{'float32':>9}  speed over those"
    )
    for spelling, formula in spellings.items():
        for count in (1 << 14, COUNT):
            x = random.standard_normal(count).astype(np.float16)
            with hb.in_numpy():
                [ours] = nanoseconds(functools.partial(formula, x), count=count)
            half, single = nanoseconds(
                functools.partial(formula, x),
                functools.partial(formula, x.astype(np.float32)),
                count=count,
            )
            print(
                f"{spelling:6}{count:12}{ours:9.2f}{half:9.2f}{single:9.2f}"
                f"  {half / ours:.1f}x, {single / ours:.2f}x"
            )


def activations(library: Any) -> None:
    import torch

    torch.set_num_threads(1)
    aten = torch.ops.aten
    peers = {
        name: getattr(aten, name).out
        for name in ("sigmoid", "silu", "gelu", "softplus", "mish", "erfinv")
    } | {"gelu_tanh": functools.partial(aten.gelu.out, approximate="tanh")}
    print(f"{'ns':15}{'C array':>8}{'PyTorch':>8}")
    ratios = {}
    for name, peer in peers.items():
        x, out = values(name), np.zeros(COUNT, np.float16)
        ours, theirs = nanoseconds(
            array_form(library, name, out, x),
            functools.partial(peer, torch.from_numpy(x), out=torch.from_numpy(out)),
        )
        ratios[name] = theirs / ours
        print(f"{name:15}{ours:8.3f}{theirs:8.3f}{ratios[name]:7.2f}x")
    capability = torch.backends.cpu.get_cpu_capability()
    summarize(f"Speed over PyTorch {torch.__version__} with {capability}", ratios)


def main() -> None:
    tables = {table.__name__: table for table in (ufuncs, formulas, activations)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=pathlib.Path, help="libhalf-builtins.so")
    parser.add_argument("--avx2", action="store_true", help="keep all from AVX-512")
    parser.add_argument("--only", choices=tables, action="append")
    options = parser.parse_args()
    # glibc and NumPy have read the environment by now.
    if options.avx2 and not AVX2.items() <= os.environ.items():
        os.execve(sys.executable, sys.orig_argv, os.environ | AVX2)

    np.seterr(all="ignore")
    library = ctypes.CDLL(options.library.resolve())
    print(
        "Target:",
        ctypes.CFUNCTYPE(ctypes.c_char_p)(("__hb_target", library))().decode(),
    )
    for name in options.only or tables:
        print()
        tables[name](library)


if __name__ == "__main__":
    main()
