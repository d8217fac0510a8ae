"""Every input of every ufunc, on each target that this processor runs.

hb-check-sheets, which has the reference, must be on PATH. As a program, this writes
the sheet for it.
"""

import os
import pathlib
import re
import subprocess
import sys

import half_builtins as hb
import numpy as np
import pytest
from halves import EVERY, SECOND, UFUNCS, arguments, assert_same, outputs

TABLE = pathlib.Path(hb.get_include(), "half-builtins", "builtins.def").read_text()
ROWS = re.findall(r"^HB_[A-Z]+\((\w+), (\w+),", TABLE, re.MULTILINE)
OF_HALVES = [name for name, shape in ROWS if not shape.startswith("F")]
OPERATORS = ["add", "subtract", "multiply", "divide"]
# Each runs wherever the next does.
FAMILIES = [
    ["x86_64", "x86_64-v3", "x86_64-v4", "x86_64-v4-fp16"],
    ["aarch64", "aarch64-fp16"],
    ["riscv64"],
]
FAMILY = next(family for family in FAMILIES if hb.target() in family)


def write_sheet() -> None:
    sheet = np.full((len(ROWS), EVERY.size, 2), 0xA5A5A5A5, np.uint32)
    for (name, _), row in zip(ROWS, sheet):
        if name in OF_HALVES:
            row[:] = 0
            ufunc = UFUNCS[name]
            for n, result in enumerate(outputs(ufunc(*arguments(ufunc)))):
                row[:, n] = result.view(f"u{result.itemsize}")
    sys.stdout.buffer.write(sheet.tobytes())


def test_every_builtin_and_operator_is_a_ufunc() -> None:
    assert sorted(UFUNCS) == sorted(OF_HALVES + OPERATORS)


def test_every_input() -> None:
    targets = FAMILY[: FAMILY.index(hb.target()) + 1]
    sheets = b""
    for target in targets:
        run = subprocess.run(
            [sys.executable, __file__],
            env=os.environ | {"HALF_BUILTINS_PYTHON_TARGET": target},
            capture_output=True,
            check=True,
        )
        assert run.stderr.decode().split() == [target]
        sheets += run.stdout
    # It passes over mix and smoothstep, which are not correctly rounded.
    rows = len(targets) * (len(OF_HALVES) - 2)
    subprocess.run(["hb-check-sheets", str(rows)], input=sheets, check=True)


@pytest.mark.parametrize("name", OPERATORS)
def test_operators(name: str) -> None:
    with np.errstate(all="ignore"):
        wanted = getattr(np, name)(EVERY, SECOND, dtype=np.float64).astype(np.float16)
    assert_same(UFUNCS[name](EVERY, SECOND), wanted)


def test_a_target_that_does_not_run_is_refused() -> None:
    run = subprocess.run(
        [sys.executable, "-c", "import half_builtins"],
        env=os.environ | {"HALF_BUILTINS_PYTHON_TARGET": "amdgcn"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert "ImportError: HALF_BUILTINS_PYTHON_TARGET is 'amdgcn'" in run.stderr


if __name__ == "__main__":
    print(hb.target(), file=sys.stderr)
    write_sheet()
