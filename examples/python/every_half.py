"""All 65,536 halves, and a check of a GPU's results against the ufuncs'."""

import sys
from typing import Any

import numpy as np

HALVES = np.arange(1 << 16, dtype=np.uint16).view(np.float16)
ACTIVATIONS = ["sigmoid", "silu", "gelu", "gelu_tanh", "softplus", "mish", "erfinv"]


def differences(got: Any, wanted: Any) -> int:
    """How many results have other bits. One NaN is as good as another."""
    bits = f"u{wanted.itemsize}"
    differs = got.view(bits) != wanted.view(bits)
    return int(np.sum(differs & ~(np.isnan(got) & np.isnan(wanted))))


def check(title: str, got: Any, wanted: Any) -> None:
    wrong = differences(got, wanted)
    print(f"{title}: {wrong} of {wanted.size} results differ from the CPU's")
    if wrong:
        sys.exit(1)
