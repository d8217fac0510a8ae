"""Three small tinygrad models in half, checked and timed against float.

DEV=CL CCACHE=0 half-builtins run -- python3 tinygrad_half.py

Without CCACHE=0, tinygrad reuses the binaries of earlier runs, whatever their settings.
"""

import sys
import time
import timeit
from collections.abc import Callable, Sequence

import numpy as np
from tinygrad import Device, Tensor, TinyJit, dtypes

Model = Callable[..., Tensor]

# Each model, with the shapes of its input and weights.
MODELS: dict[str, tuple[Model, list[tuple[int, ...]]]] = {
    "MLP": (
        lambda x, a, b: (x @ a).relu() @ b,
        [(256, 512), (512, 512), (512, 128)],
    ),
    "convolution": (
        lambda x, w: x.conv2d(w, padding=1).relu(),
        [(4, 16, 64, 64), (32, 16, 3, 3)],
    ),
    "GELU": (lambda x: x.gelu(), [(1024, 1024)]),
}


def require_half() -> None:
    """On a device without half, tinygrad would emulate it."""
    if dtypes.half not in Device[Device.DEFAULT].renderer.supported_dtypes():
        sys.exit(f"{Device.DEFAULT} has no half; start this with half-builtins run")


def race(steps: Sequence[Callable[[], object]], turns: int) -> str:
    """Says how fast the step in half is, against the one in float."""

    def seconds(step: Callable[[], object]) -> tuple[float, float]:
        start = time.process_time()
        return timeit.timeit(step, number=1), time.process_time() - start

    # In turns, so that a busy machine slows both alike.
    half, single = np.min([list(map(seconds, steps)) for _ in range(turns)], axis=0)
    elapsed, processor = single / half
    return (
        f"at {elapsed:.2f} times its speed ({half[0] * 1e3:.1f} ms against "
        f"{single[0] * 1e3:.1f}; {processor:.2f} times by processor time)"
    )


def prepare(model: Model, arrays: list[np.ndarray]) -> Callable[[], Tensor]:
    """Returns a function that runs the model to its end."""
    tensors = [Tensor(array).realize() for array in arrays]
    compiled = TinyJit(lambda *inputs: model(*inputs).realize())

    def step() -> Tensor:
        result = compiled(*tensors)
        Device[Device.DEFAULT].synchronize()
        return result

    return step


def main() -> int:
    require_half()
    random = np.random.default_rng(1)
    wrong = False
    for name, (model, shapes) in MODELS.items():
        halves = [random.uniform(-1, 1, shape).astype(np.half) for shape in shapes]
        steps = [
            prepare(model, [array.astype(dtype) for array in halves])
            for dtype in (np.half, np.single)
        ]
        got, wanted = (step().numpy() for step in steps)
        good = np.abs(got - wanted).max() < 0.01 * np.abs(wanted).max()
        wrong |= not good
        verdict = "agrees with float" if good else "is WRONG"
        print(f"{name} {verdict}, {race(steps, turns=20)}")
    return int(wrong)


if __name__ == "__main__":
    sys.exit(main())
