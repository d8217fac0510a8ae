"""distilgpt2 in float16 on the CPU, with its own GELU, PyTorch's and ours.

    pip install torch transformers

The weights, 350 MB, come from Hugging Face.
"""

import math
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any

import half_builtins as hb
import numpy as np
import torch
from every_half import differences
from transformers import AutoModelForCausalLM, AutoTokenizer

MODEL = "distilbert/distilgpt2"
PROMPT = (
    "Half precision has only 65,536 values, so a function of one can be proved by "
    "trying them all. The best way to learn a new language is"
)


def ours(x: Any) -> Any:
    return torch.from_numpy(hb.gelu_tanh(x.numpy()))


def reference(x: Any) -> Any:
    """In double, and with no 1 + tanh to cancel."""
    wide = x.double()
    inner = math.sqrt(2 / math.pi) * (wide + 0.044715 * wide**3)
    return (wide * torch.sigmoid(2 * inner)).numpy().astype(np.float16)


def try_out(model: Any, tokens: Any, gelu: Callable[[Any], Any]) -> tuple[Any, Any]:
    """Runs the model with that GELU. Returns its arguments, and the next token."""
    seen = []

    def watched(x: Any) -> Any:
        seen.append(x)
        return gelu(x)

    for block in model.transformer.h:
        block.mlp.act.forward = watched
    hidden = model.transformer(tokens).last_hidden_state
    return seen, model.lm_head(hidden[0, -1]).argmax()


def main() -> None:
    torch.set_grad_enabled(False)
    torch.set_num_threads(1)
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float16)
    tokens = tokenizer(PROMPT, return_tensors="pt").input_ids
    contestants = {
        "the model's own": model.transformer.h[0].mlp.act.forward,
        "PyTorch's": partial(torch.nn.functional.gelu, approximate="tanh"),
        "half_builtins": ours,
    }
    print(f"{'GELU':16}{'misrounded':>22}{'time':>12}   next word")
    for name, gelu in contestants.items():
        seen, token = try_out(model, tokens, gelu)
        wrong = sum(differences(gelu(x).numpy(), reference(x)) for x in seen)
        total = sum(x.numel() for x in seen)
        seconds = sum(
            min(timeit.repeat(partial(gelu, x), number=1, repeat=50)) for x in seen
        )
        print(
            f"{name:16}{wrong:11,} of {total:7,}{seconds * 1e3:9.2f} ms  {tokenizer.decode(token)}"
        )


if __name__ == "__main__":
    main()
