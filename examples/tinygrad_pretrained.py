"""ResNet-18 and distilgpt2 on tinygrad in half, checked and timed against float.

pip install numpy tinygrad huggingface_hub
DEV=CL CCACHE=0 half-builtins run -- python3 tinygrad_pretrained.py [model]

The weights, 400 MB in all, come from Hugging Face.
"""

import argparse
import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from tinygrad import Tensor, TinyJit
from tinygrad.nn.state import safe_load
from tinygrad_half import race, require_half

Weights = dict[str, Tensor]
Step = Callable[[np.ndarray], np.ndarray]
TYPES = (np.half, np.single)
PROMPT = "The best way to learn a new language is"


def resnet18(w: Weights, x: Tensor) -> Tensor:
    def layer(x: Tensor, conv: str, norm: str, stride: int = 1) -> Tensor:
        taps = w[f"{conv}.weight"]
        return x.conv2d(taps, stride=stride, padding=taps.shape[-1] // 2).batchnorm(
            w[f"{norm}.weight"],
            w[f"{norm}.bias"],
            w[f"{norm}.running_mean"],
            (w[f"{norm}.running_var"] + 1e-5).rsqrt(),
        )

    x = layer(x, "conv1", "bn1", 2).relu().max_pool2d(3, stride=2, padding=1)
    for name in (f"layer{stage}.{block}" for stage in "1234" for block in "01"):
        shrinks = f"{name}.downsample.0.weight" in w
        y = layer(x, f"{name}.conv1", f"{name}.bn1", 2 if shrinks else 1).relu()
        if shrinks:
            x = layer(x, f"{name}.downsample.0", f"{name}.downsample.1", 2)
        x = (x + layer(y, f"{name}.conv2", f"{name}.bn2")).relu()
    return x.mean((2, 3)).linear(w["fc.weight"].T, w["fc.bias"])


def distilgpt2(w: Weights, tokens: Tensor) -> Tensor:
    """Returns, for each place, the scores of the token that follows it."""

    def linear(x: Tensor, name: str) -> Tensor:
        return x.linear(w[f"{name}.weight"], w[f"{name}.bias"])

    def norm(x: Tensor, name: str) -> Tensor:
        return linear(x.layernorm(), name)

    length = tokens.shape[0]
    x = w["wte.weight"][tokens] + w["wpe.weight"][:length]
    for name in (f"h.{block}" for block in range(6)):
        mixed = linear(norm(x, f"{name}.ln_1"), f"{name}.attn.c_attn")
        q, k, v = (y.reshape(length, 12, 64).transpose() for y in mixed.chunk(3, -1))
        heads = q.scaled_dot_product_attention(k, v, is_causal=True)
        x = x + linear(heads.transpose().flatten(1), f"{name}.attn.c_proj")
        hidden = linear(norm(x, f"{name}.ln_2"), f"{name}.mlp.c_fc").gelu()
        x = x + linear(hidden, f"{name}.mlp.c_proj")
    return norm(x, "ln_f") @ w["wte.weight"].T


def prepare(model: Callable[[Weights, Tensor], Tensor], repository: str) -> list[Step]:
    """Returns functions that run the model in each of TYPES."""
    stored = safe_load(hf_hub_download(repository, "model.safetensors"))

    def in_type(dtype: type) -> Step:
        weights = {
            name.removeprefix("transformer."): Tensor(value.numpy().astype(dtype))
            for name, value in stored.items()
            if value.ndim != 0
        }
        Tensor.realize(*weights.values())
        compiled = TinyJit(lambda x: model(weights, x).realize())

        def step(x: np.ndarray) -> np.ndarray:
            given = x if x.dtype.kind == "i" else x.astype(dtype)
            result: np.ndarray = compiled(Tensor(given).realize()).numpy()
            return result

        return step

    return [in_type(dtype) for dtype in TYPES]


def speed(steps: list[Step], x: np.ndarray) -> str:
    return race([partial(step, x) for step in steps], turns=5)


def classify() -> bool:
    steps = prepare(resnet18, "timm/resnet18.a1_in1k")
    image = np.random.default_rng(1).normal(size=(1, 3, 224, 224))
    got, wanted = (step(image) for step in steps)
    good = bool(np.abs(got - wanted).max() < 0.02 * np.abs(wanted).max())
    verdict = "agrees with float" if good else "is WRONG"
    print(f"ResNet-18 {verdict}, {speed(steps, image)}")
    return good


def generate() -> bool:
    repository, length = "distilbert/distilgpt2", 16
    steps = prepare(distilgpt2, repository)
    vocabulary = json.loads(
        Path(hf_hub_download(repository, "vocab.json")).read_bytes()
    )
    # It writes a space as this letter.
    numbers = {word.replace("\u0120", " "): n for word, n in vocabulary.items()}
    words = {n: word for word, n in numbers.items()}
    prompt = [numbers[f" {word}"] for word in PROMPT.split()]
    texts = []
    for dtype, step in zip(TYPES, steps):
        # One shape for all steps, so that the kernels are compiled once.
        tokens = np.zeros(length, np.int32)
        tokens[: len(prompt)] = prompt
        for place in range(len(prompt), length):
            tokens[place] = step(tokens)[place - 1].argmax()
        texts.append("".join(words[n] for n in tokens))
        print(f"{np.dtype(dtype)}: {texts[-1]!r}")
    good = bool(texts[0] == texts[1])
    verdict = "gives float's tokens" if good else "gives OTHER tokens than float"
    print(f"distilgpt2 {verdict}, {speed(steps, tokens)}")
    return good


def main() -> int:
    runs = {"resnet18": classify, "distilgpt2": generate}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model", nargs="?", choices=runs)
    chosen = parser.parse_args().model
    require_half()
    results = [run() for name, run in runs.items() if chosen in (None, name)]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
