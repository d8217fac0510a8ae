"""in_numpy() changes the rounding of inexact results, and nothing else."""

import itertools
import threading
from typing import Any

import half_builtins as hb
import numpy as np
import pytest
from half_builtins._extension import _replaced_loop_calls
from halves import EVERY, SECOND, UFUNCS, assert_same

EXACT_NAMES = """add subtract multiply divide reciprocal square sqrt fmod copysign fabs ceil
    floor rint trunc fmax fmin maximum minimum equal not_equal less less_equal greater
    greater_equal isfinite isinf isnan signbit"""
ROUNDED_NAMES = """arccos arccosh arcsin arcsinh arctan arctan2 arctanh cbrt cos cosh deg2rad
    degrees exp exp2 expm1 hypot log log10 log1p log2 power rad2deg radians sin sinh tan
    tanh"""
EXACT, ROUNDED = EXACT_NAMES.split(), ROUNDED_NAMES.split()
RENAMED = {"power": "pow", "deg2rad": "radians", "rad2deg": "degrees"}
SPECIAL = np.float16([0, 6e-8, 3e-7, 1e-3, 0.5, 1, 3, 20, 65504, np.inf, np.nan])
SPECIAL = np.concatenate([SPECIAL, -SPECIAL])
VALUES = np.linspace(-4, 4, 3001).astype(np.float16)


def is_replaced() -> bool:
    before = _replaced_loop_calls()
    np.add(VALUES, VALUES)
    return bool(_replaced_loop_calls() != before)


def errors_of(ufunc: Any, *arguments: Any, **options: Any) -> set[str]:
    errors = set()
    with np.errstate(all="call", call=lambda error, _: errors.add(error)):
        ufunc(*arguments, **options)
    return errors


@pytest.mark.parametrize("name", EXACT + ROUNDED)
def test_results(name: str) -> None:
    ufunc = getattr(np, name)
    yardstick = (
        ufunc if name in EXACT else UFUNCS[RENAMED.get(name, name.replace("arc", "a"))]
    )
    cases: list[Any] = [(EVERY,), (EVERY[::-3],)]
    if ufunc.nin == 2:
        grid = (SPECIAL[:, None], SPECIAL)
        cases = [(EVERY, SECOND), (EVERY, 3), (0.1, EVERY[::2]), grid]
    for arguments in cases:
        with np.errstate(all="ignore"):
            wanted = yardstick(*arguments)
            before = _replaced_loop_calls()
            with hb.in_numpy():
                assert_same(ufunc(*arguments), wanted)
            assert _replaced_loop_calls() > before


@pytest.mark.parametrize("name", EXACT + ROUNDED)
def test_warnings(name: str) -> None:
    """They are those of IEEE 754, which NumPy's float64 has, and underflow as before."""
    ufunc = getattr(np, name)
    for values in itertools.product(SPECIAL, repeat=ufunc.nin):
        # One among many, behind the first chunk.
        arguments = [
            np.full(1100, 1 if name == "arccosh" else 0.5, np.float16) for _ in values
        ]
        for argument, value in zip(arguments, values):
            argument[1050] = value
        exact: list[Any] = []
        wanted = errors_of(lambda: exact.append(ufunc(*map(np.float64, values))))  # noqa: B023
        wanted |= errors_of(np.float16, exact[0])
        wanted = wanted - {"underflow"} | errors_of(ufunc, *arguments) & {"underflow"}
        if name == "power" and np.isinf(values).any():
            # IEEE 754 has none here. NumPy may, by way of sqrt or Intel's pow.
            wanted = set()
        with hb.in_numpy():
            assert errors_of(ufunc, *arguments) == wanted, values
            assert errors_of(ufunc, *arguments, out=arguments[-1]) == wanted, values


def test_warnings_reach_the_user() -> None:
    with hb.in_numpy():
        with pytest.warns(RuntimeWarning, match="overflow encountered in exp"):
            np.exp(VALUES * 4)
        with np.errstate(divide="raise"), pytest.raises(FloatingPointError):
            np.divide(1, VALUES)
        assert errors_of(np.add, EVERY[0x7C01:0x7C09], 1) == {"invalid value"}


def test_it_nests_and_survives_an_exception() -> None:
    assert not is_replaced()
    with hb.in_numpy():
        with pytest.raises(KeyError), hb.in_numpy():
            raise KeyError
        assert is_replaced()
    assert not is_replaced()
    with pytest.raises(KeyError), hb.in_numpy():
        raise KeyError
    assert not is_replaced()
    assert hb.in_numpy()(is_replaced)()


def test_blocks_of_two_threads_may_cross() -> None:
    entered, may_leave = threading.Event(), threading.Event()

    def other() -> None:
        with hb.in_numpy():
            entered.set()
            may_leave.wait()

    thread = threading.Thread(target=other)
    thread.start()
    entered.wait()
    with hb.in_numpy():
        may_leave.set()
        thread.join()
        assert is_replaced()
    assert not is_replaced()


def test_a_thread_computes_while_another_enters_and_leaves() -> None:
    given = np.tile(VALUES, 30)
    wanted = given * given
    results: list[bool] = []
    thread = threading.Thread(
        target=lambda: results.extend(
            np.array_equal(given * given, wanted) for _ in range(20)
        )
    )
    thread.start()
    while thread.is_alive():
        with hb.in_numpy():
            pass
    assert results == [True] * 20


def test_reductions_are_unchanged() -> None:
    grid = np.resize(VALUES, (70, 1500)) / 4 + 0.3

    def reductions() -> tuple[Any, ...]:
        counts = np.zeros(3, np.float16)
        np.add.at(counts, [0, 0, 2], np.float16(1))
        methods = (np.sum, np.prod, np.max, np.min, np.mean, np.var, np.cumsum)
        with np.errstate(all="ignore"):
            return (
                *(
                    f(x, axis=axis)
                    for f in methods
                    for x in (grid, grid.T, grid[:, :2])
                    for axis in (None, 0, 1)
                ),
                np.add.reduceat(VALUES, [0, 1, 3, 2000]),
                np.sum(grid, where=grid > 0),
                np.subtract.reduce(VALUES),
                counts,
            )

    wanted = reductions()
    with hb.in_numpy():
        assert_same(reductions(), wanted)


@pytest.mark.parametrize("shift", [-1100, -1, 0, 1, 1100])
def test_overlap(shift: int) -> None:
    def shifted() -> Any:
        room = np.resize(VALUES, 5300)
        room[1100 + shift : 4101 + shift] *= room[1100:4101]
        np.add(room[1100:4101], 1, out=room[1100 + shift : 4101 + shift])
        room -= room[5:6]
        return room

    wanted = shifted()
    with hb.in_numpy():
        assert_same(shifted(), wanted)


def test_other_types_are_left_alone() -> None:
    before = _replaced_loop_calls()
    with hb.in_numpy():
        assert np.exp(VALUES + np.float32(1)).dtype == np.float32
    assert _replaced_loop_calls() == before
