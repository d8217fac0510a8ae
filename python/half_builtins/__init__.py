"""Correctly rounded functions on float16, as NumPy ufuncs and for GPU kernels."""

import contextlib as _contextlib
import importlib as _importlib
import pathlib as _pathlib
import typing as _typing

from . import _extension as _extension
from ._extension import *

__version__ = _extension._version

# NumPy's names for the comparisons.
equal = _extension.isequal
not_equal = _extension.isnotequal
less = _extension.isless
less_equal = _extension.islessequal
greater = _extension.isgreater
greater_equal = _extension.isgreaterequal

_HERE = _pathlib.Path(__file__).parent


def target() -> str:
    """The target whose code the ufuncs run, such as "x86_64-v3"."""
    return str(_extension._target)


@_contextlib.contextmanager
def in_numpy() -> _typing.Iterator[None]:
    """Puts our loops in the place of NumPy's own for float16.

    They serve every thread, until the last such block in any thread has ended.
    """
    _extension._replace_loops()
    try:
        yield
    finally:
        _extension._restore_loops()


def get_include() -> str:
    """The folder that holds <half-builtins/cuda.h> and the other headers."""
    return str(_HERE / "include")


def bitcode(target: str) -> str:
    """The file of LLVM bitcode for a target, such as "nvptx64"."""
    files = {file.stem: file for file in sorted((_HERE / "lib").glob("*.bc"))}
    if target not in files:
        raise ValueError(
            f"half_builtins has no bitcode for {target!r}; it has {', '.join(files)}"
        )
    return str(files[target])


if _typing.TYPE_CHECKING:
    from . import triton as triton
else:

    def __getattr__(name: str) -> object:
        # Triton is optional, and slow to import.
        if name == "triton":
            return _importlib.import_module(".triton", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
