"""What the installed package holds, and what it needs."""

import importlib.metadata
import pathlib
import re
import subprocess
import sys

import half_builtins as hb
import pytest
from halves import UFUNCS


def test_it_needs_only_an_old_glibc() -> None:
    facts = subprocess.check_output(
        ["readelf", "--dynamic", "--version-info", "--wide", hb._extension.__file__],
        text=True,
    )
    assert set(re.findall(r"\(NEEDED\).*\[(lib\w*\W*)\.so", facts)) == {"libc", "libm"}
    versions = re.findall(r"Name: GLIBC_(\S+)", facts)
    assert max(tuple(map(int, each.split("."))) for each in versions) <= (2, 28)


def test_version() -> None:
    assert hb.__version__ == importlib.metadata.version("half-builtins")


def test_headers() -> None:
    for name in ("half-builtins.h", "cuda.h", "cuda/nvptx64.h", "cuda/nvptx64-sm_90.h"):
        assert pathlib.Path(hb.get_include(), "half-builtins", name).is_file()


def test_bitcode() -> None:
    for target in ("nvptx64", "nvptx64-sm_90", hb.target()):
        assert pathlib.Path(hb.bitcode(target)).read_bytes().startswith(b"BC\xc0\xde")
    with pytest.raises(ValueError, match="no bitcode for 'sm_90'; it has .*nvptx64"):
        hb.bitcode("sm_90")


def test_stubs(tmp_path: pathlib.Path) -> None:
    lines = [
        "import numpy as np",
        "import half_builtins as hb",
        "from numpy.typing import NDArray",
        "x = np.ones(3, np.float16)",
        "y: NDArray[np.float16] = hb.pow(hb.exp(x, out=x), 2.0)",
        "z: np.float16 = hb.exp(1.0)",
        "truths: NDArray[np.bool] = hb.less(x, 0)",
        "exponents: NDArray[np.int32] = hb.frexp(x)[1]",
        "total = hb.add.reduce(x)",
        # Under --strict, an error that is not there is an error.
        "single: NDArray[np.float32] = np.ones(3, np.float32)",
        "hb.exp(single)  # type: ignore[arg-type]",
        "hb.no_such_function  # type: ignore[attr-defined]",
        f"every: list[np.ufunc] = [{', '.join('hb.' + name for name in UFUNCS)}]",
    ]
    (tmp_path / "user.py").write_text("\n".join(lines))
    subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "user.py"], cwd=tmp_path, check=True
    )
