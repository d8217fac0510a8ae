"""Prints how many finite halves NumPy, PyTorch and half_builtins misround.

    pip install mpmath torch

The reference is double, and mpmath wherever double is near a tie. The sign of a zero
does not count.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import half_builtins as hb
import mpmath
import numpy as np
import torch
from every_half import HALVES

FINITE = HALVES[np.isfinite(HALVES)]
F = torch.nn.functional

# Each takes the module, torch or mpmath, and a constructor of its numbers.
DEFINITIONS: dict[str, Callable[[Any, Any, Any], Any]] = {
    "exp": lambda m, _, x: m.exp(x),
    "log": lambda m, _, x: m.log(x),
    "sin": lambda m, _, x: m.sin(x),
    "tanh": lambda m, _, x: m.tanh(x),
    "erf": lambda m, _, x: m.erf(x),
    "erfinv": lambda m, _, x: m.erfinv(x),
    "sigmoid": lambda m, _, x: 1 / (1 + m.exp(-x)),
    "silu": lambda m, _, x: x / (1 + m.exp(-x)),
    "gelu": lambda m, real, x: x * m.erfc(-x / real(2) ** 0.5) / 2,
    "gelu_tanh": lambda m, real, x: (
        x / (1 + m.exp(-((8 / real(mpmath.pi)) ** 0.5) * (x + real("0.044715") * x**3)))
    ),
    "softplus": lambda m, _, x: (x + abs(x)) / 2 + m.log1p(m.exp(-abs(x))),
    "mish": lambda m, _, x: x * m.tanh(m.log1p(m.exp(x))),
}
# What a user of NumPy writes where it has no such function.
FORMULAS: dict[str, Callable[[Any], Any]] = {
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "silu": lambda x: x / (1 + np.exp(-x)),
    "gelu_tanh": lambda x: (
        0.5 * x * (1 + np.tanh(0.7978845608 * (x + 0.044715 * x**3)))
    ),
    "softplus": lambda x: np.logaddexp(0, x),
    "mish": lambda x: x * np.tanh(np.logaddexp(0, x)),
}


def reference(name: str) -> Any:
    wide = DEFINITIONS[name](torch, float, torch.from_numpy(FINITE).double()).numpy()
    below, above = (
        (wide * (1 + slack)).astype(np.float16) for slack in (-1e-11, 1e-11)
    )
    for n in np.flatnonzero((below != above) & ~np.isnan(wide)):
        with mpmath.workprec(300):
            exact = DEFINITIONS[name](mpmath, mpmath.mpf, mpmath.mpf(float(FINITE[n])))
            if abs(exact - float(above[n])) < abs(exact - float(below[n])):
                below[n] = above[n]
    return below


def in_torch(name: str, device: str) -> Any:
    if name == "gelu_tanh":
        function = partial(F.gelu, approximate="tanh")
    else:
        function = getattr(torch, name, None) or getattr(F, name)
    return function(torch.from_numpy(FINITE).to(device)).cpu().numpy()


def count(got: Any, wanted: Any) -> str:
    return f"{np.sum((got != wanted) & ~(np.isnan(got) & np.isnan(wanted))):,}"


def main() -> None:
    np.seterr(all="ignore")
    devices = {"cpu": torch.backends.cpu.get_cpu_capability()}
    if torch.cuda.is_available():
        devices["cuda"] = torch.cuda.get_device_name()
    titles = [f"PyTorch {torch.__version__}, {name}" for name in devices.values()]
    rows = [["Function", "half_builtins", f"NumPy {np.__version__}", *titles]]
    rows.append(["---"] * len(rows[0]))
    for name in DEFINITIONS:
        wanted, in_numpy = reference(name), ""
        if hasattr(np, name):
            in_numpy = count(getattr(np, name)(FINITE), wanted)
        elif name in FORMULAS:
            in_numpy = count(FORMULAS[name](FINITE), wanted) + ", as a formula"
        ours = count(getattr(hb, name)(FINITE), wanted)
        theirs = [count(in_torch(name, device), wanted) for device in devices]
        rows.append([f"`{name}`", ours, in_numpy, *theirs])
    for row in rows:
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    main()
