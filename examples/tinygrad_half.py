"""Three small tinygrad models in half, checked and timed against float.

DEV=CL half-builtins run -- python3 tinygrad_half.py
"""

import sys
import timeit
from collections.abc import Callable

import numpy as np
from tinygrad import Device, Tensor, TinyJit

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
    random = np.random.default_rng(1)
    wrong = False
    for name, (model, shapes) in MODELS.items():
        halves = [random.uniform(-1, 1, shape).astype(np.half) for shape in shapes]
        steps = [
            prepare(model, [array.astype(dtype) for array in halves])
            for dtype in (np.half, np.single)
        ]
        got, wanted = (step().numpy() for step in steps)
        # In turns, so that a busy machine slows both alike.
        times = [[timeit.timeit(step, number=1) for step in steps] for _ in range(50)]
        half_time, float_time = np.min(times, axis=0)
        good = np.abs(got - wanted).max() < 0.01 * np.abs(wanted).max()
        wrong |= not good
        verdict = "agrees with float" if good else "is WRONG"
        print(f"{name} {verdict}, at {float_time / half_time:.2f} times its speed")
    return int(wrong)


if __name__ == "__main__":
    sys.exit(main())
