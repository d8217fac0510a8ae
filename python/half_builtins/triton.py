"""The functions of half_builtins, for float16 tensors in Triton kernels.

    y = half_builtins.triton.gelu(x)

Each is the library's own PTX for two halves, so there is nothing to link.
"""

import functools as _functools
import json as _json
import pathlib as _pathlib
import re as _re
import typing as _typing

import triton.language as _tl

from . import _extension

# By NumPy's letter: Triton's type, and how many registers hold two of them.
_TYPES = {
    "e": (_tl.float16, 1),
    "H": (_tl.uint16, 1),
    "?": (_tl.int16, 1),
    "i": (_tl.int32, 2),
}


@_functools.cache
def _library(target: str) -> dict[str, str]:
    file = _pathlib.Path(__file__).parent / "ptx" / f"{target}.json"
    blocks: dict[str, str] = _json.loads(file.read_bytes())
    return blocks


def _assembly(name: str, arch: str) -> str:
    card = _re.fullmatch(r"sm(\d+)", arch)
    if not card or int(card[1]) < 80:
        raise ValueError(
            f"half_builtins.triton needs an NVIDIA card of sm80 or later, not {arch}"
        )
    # Triton compiles for sm90 as sm_90a, which runs on Hopper alone.
    target = "nvptx64-sm_90" if arch == "sm90" else "nvptx64"
    return _library(target)[name].replace("%", "$")


def _operand(
    name: str, value: _typing.Any, letter: str, semantic: _typing.Any
) -> _typing.Any:
    wanted = _TYPES[letter][0]
    if isinstance(value, _tl.constexpr):
        value = value.value
    if isinstance(value, int) or (isinstance(value, float) and letter == "e"):
        return _tl.full([], value, wanted, _semantic=semantic)
    given = getattr(value, "dtype", type(value).__name__)
    if given != wanted:
        raise TypeError(
            f"half_builtins.triton.{name} takes {wanted}, not {given}; "
            "if it is meant to be rounded, convert it with .to()"
        )
    return value


def _define(name: str) -> _typing.Any:
    inputs, outputs = getattr(_extension, name).types[0].split("->")
    constraints = ",".join(
        constraint
        for constraint, letters in (("=r", outputs), ("r", inputs))
        for letter in letters
        for _ in range(_TYPES[letter][1])
    )

    def function(*arguments: _typing.Any, _semantic: _typing.Any = None) -> _typing.Any:
        if len(arguments) != len(inputs):
            raise TypeError(
                f"half_builtins.triton.{name} takes {len(inputs)} arguments, "
                f"not {len(arguments)}"
            )
        operands = [_operand(name, *each, _semantic) for each in zip(arguments, inputs)]
        widest = _functools.reduce(
            lambda a, b: _semantic.broadcast_impl_value(a, b)[0], operands
        )
        types = [_TYPES[letter][0] for letter in outputs]
        if widest.shape:
            types = [widest.type.with_element_ty(each) for each in types]
        # inline_asm_elementwise would convert an exponent to the halves' type.
        builder = _semantic.builder
        call = builder.create_inline_asm(
            _assembly(name, str(builder.options.arch)),
            constraints,
            [_semantic.broadcast_impl_value(x, widest)[0].handle for x in operands],
            [each.to_ir(builder) for each in types],
            True,  # It is pure,
            2,  # and takes two elements at once.
        )
        results = [_tl.tensor(call.get_result(n), each) for n, each in enumerate(types)]
        if outputs == "?":
            return _semantic.cast(results[0], _tl.int1)
        return results[0] if len(results) == 1 else _tl.tuple(results)

    function.__name__ = function.__qualname__ = name
    function.__doc__ = f"As half_builtins.{name}, in a Triton kernel."
    return _tl.core.builtin(function)


if _typing.TYPE_CHECKING:

    def __getattr__(name: str) -> _typing.Callable[..., _typing.Any]: ...


__all__ = [name for name in _library("nvptx64") if hasattr(_extension, name)]
globals().update({name: _define(name) for name in __all__})
