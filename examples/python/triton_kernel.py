"""Every function in a Triton kernel, checked on every first argument."""

# Triton reads a kernel's annotations, and takes only its own.
# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators

import half_builtins as hb
import numpy as np
import torch
import triton
import triton.language as tl
from every_half import HALVES, check

BLOCK = tl.constexpr(1024)


@triton.jit
def apply(outputs, inputs, function: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    results = function(*[tl.load(each + at) for each in inputs])
    if len(outputs) == 1:
        tl.store(outputs[0] + at, results)
    else:
        tl.store(outputs[0] + at, results[0])
        tl.store(outputs[1] + at, results[1])


@tl.core.extern
def linked_gelu(x, _semantic=None):
    """The same by way of the bitcode, which the launch must name."""
    symbols = {(tl.float16,): ("__hb_gelu_f16", tl.float16)}
    return tl.core.extern_elementwise("", "", [x], symbols, True, _semantic=_semantic)


def run(title, function, ufunc, **options):
    random = np.random.default_rng(0)
    exponents = random.integers(-30, 30, HALVES.size, np.int32)
    inputs = [
        exponents
        if letter == "i"
        else (random.permutation(HALVES) if n else HALVES).view(letter)
        for n, letter in enumerate(ufunc.types[0].split("->")[0])
    ]
    wanted = ufunc(*inputs) if ufunc.nout > 1 else (ufunc(*inputs),)
    on_card = lambda x: torch.from_numpy(x).cuda()
    outputs = tuple(on_card(np.zeros_like(each)) for each in wanted)
    grid = (HALVES.size // BLOCK.value,)
    apply[grid](outputs, tuple(map(on_card, inputs)), function, **options)
    for got, each in zip(outputs, wanted):
        check(title, got.cpu().numpy(), each)


for name in hb.triton.__all__:
    run(name, getattr(hb.triton, name), getattr(hb, name))
run("linked gelu", linked_gelu, hb.gelu, extern_libs={"hb": hb.bitcode("nvptx64")})
