"""half_builtins.triton compiles for each card. examples/python runs it on one."""

from typing import Any

import half_builtins as hb
import pytest
from halves import UFUNCS

triton = pytest.importorskip("triton", reason="Triton is not installed")
tl = triton.language


@triton.jit
def kernel(x, n, out):  # type: ignore[no-untyped-def]
    at = tl.arange(0, 256)
    sine, cosine = hb.triton.sincos(tl.load(x + at))
    fraction, exponent = hb.triton.frexp(hb.triton.pow(sine, 2.5))
    scaled = hb.triton.ldexp(fraction, exponent + tl.load(n))
    tl.store(out + at, hb.triton.exp(scaled), hb.triton.isless(0, cosine))


def compile_for(arch: int, element: str = "fp16") -> Any:
    signature = {"x": f"*{element}", "n": "*i32", "out": "*fp16"}
    target = triton.backends.compiler.GPUTarget("cuda", arch, 32)
    return triton.compile(triton.compiler.ASTSource(kernel, signature), target=target)


def test_it_has_every_builtin() -> None:
    assert set(UFUNCS) - set(hb.triton.__all__) == {
        "add",
        "subtract",
        "multiply",
        "divide",
    }


@pytest.mark.parametrize(
    ("arch", "target"), [(80, "nvptx64"), (90, "nvptx64-sm_90"), (100, "nvptx64")]
)
def test_each_card_gets_its_library(arch: int, target: str) -> None:
    ptx = compile_for(arch).asm["ptx"]
    own = [
        line
        for line in hb.triton._library(target)["exp"].splitlines()
        if "%" not in line
    ]
    assert len(own) > 10
    assert all(line in ptx for line in own)


def test_refusals() -> None:
    with pytest.raises(triton.CompilationError, match="takes fp16, not fp32"):
        compile_for(80, "fp32")
    with pytest.raises(triton.CompilationError, match="sm80 or later, not sm75"):
        compile_for(75)
