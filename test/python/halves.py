"""What the package's tests share."""

from typing import Any

import half_builtins as hb
import numpy as np

INDEX = np.arange(1 << 16, dtype=np.uint32)
EVERY = INDEX.astype(np.uint16).view(np.float16)
# Each is every half again, in the orders of front-ends/Inputs/sheet.h.
SECOND = (INDEX * 40503 + 7).astype(np.uint16).view(np.float16)
THIRD = (INDEX * 2654435761 >> 13).astype(np.uint16).view(np.float16)
EXPONENT = (INDEX * 40503 >> 7 & 63).astype(np.int32) - 32

UFUNCS = {f.__name__: f for f in vars(hb).values() if isinstance(f, np.ufunc)}


def arguments(ufunc: Any) -> list[Any]:
    """Fresh arrays for a ufunc, of which the first has every value."""
    letters = ufunc.types[0].split("->")[0]
    halves = [EVERY, SECOND, THIRD]
    others = {"i": EXPONENT, "H": EVERY.view(np.uint16)}
    return [others.get(letter, halves[n]).copy() for n, letter in enumerate(letters)]


def outputs(results: Any) -> tuple[Any, ...]:
    return results if isinstance(results, tuple) else (results,)


def assert_same(got: Any, wanted: Any) -> None:
    """They have the same types and bits, but for which NaN they hold."""
    for one, other in zip(outputs(got), outputs(wanted), strict=True):
        assert (one.dtype, one.shape) == (other.dtype, other.shape)
        if one.dtype == np.float16:
            one, other = (
                np.where(x.view(np.uint16) & 0x7FFF > 0x7C00, 0x7E00, x.view(np.uint16))
                for x in (one, other)
            )
        np.testing.assert_array_equal(one, other)
