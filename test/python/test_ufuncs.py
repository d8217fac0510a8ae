"""The ufuncs behave as NumPy's do. Contiguous results, being proved, are the yardstick."""

import pickle
import sys
import threading
from collections.abc import Callable
from typing import Any

import half_builtins as hb
import numpy as np
import pytest
from halves import EVERY, UFUNCS, arguments, assert_same, outputs

each_ufunc = pytest.mark.parametrize("ufunc", UFUNCS.values(), ids=UFUNCS)
VALUES = np.linspace(-4, 4, 3001).astype(np.float16)


@each_ufunc
def test_strides(ufunc: Any) -> None:
    given = arguments(ufunc)
    wanted = outputs(ufunc(*given))
    for part in (np.s_[::3], np.s_[::-1], np.s_[5:5], np.s_[9:10], np.s_[1:1030]):
        part_wanted = tuple(each[part] for each in wanted)
        assert_same(ufunc(*(each[part] for each in given)), part_wanted)
        wide = [np.zeros((each.size, 2), each.dtype) for each in part_wanted]
        ufunc(*(each[part] for each in given), *(each[:, 0] for each in wide))
        assert_same(tuple(each[:, 0] for each in wide), part_wanted)
        assert not any(each[:, 1].any() for each in wide)


@each_ufunc
def test_broadcasting(ufunc: Any) -> None:
    given = arguments(ufunc)
    for n in range(ufunc.nin):
        for index in (0, 0x3E01, 0xC200):
            mixed = [
                *given[:n],
                np.broadcast_to(given[n][index], EVERY.shape),
                *given[n + 1 :],
            ]
            assert_same(ufunc(*mixed), ufunc(*(each.copy() for each in mixed)))
    grid = [given[0][::257, None], *(each[::1021] for each in given[1:])]
    whole = [each.copy() for each in np.broadcast_arrays(*grid)]
    assert_same(ufunc(*grid), ufunc(*whole))


@each_ufunc
def test_where(ufunc: Any) -> None:
    given = [each[::31] for each in arguments(ufunc)]
    wanted = outputs(ufunc(*given))
    mask = np.arange(given[0].size) % 7 < 4
    out = tuple(np.ones_like(each) for each in wanted)
    ufunc(*given, out=out, where=mask)
    assert_same(out, tuple(np.where(mask, each, each.dtype.type(1)) for each in wanted))


@pytest.mark.parametrize("shift", [-1100, -17, -1, 0, 1, 17, 1100])
def test_overlap(shift: int) -> None:
    source, target = np.s_[1100:4101], np.s_[1100 + shift : 4101 + shift]
    calls: list[Callable[..., Any]] = [
        lambda x, out: hb.sin(x, out=out),
        lambda x, out: hb.add(x, 1.5, out=out),
        lambda x, out: hb.subtract(VALUES, x, out=out),
        lambda x, out: hb.multiply(x, x[7:8], out=out),
        lambda x, out: hb.sincos(x, out=(None, out))[1],
    ]
    for call in calls:
        room = np.resize(VALUES, 5300)
        wanted = call(room[source].copy(), None)
        assert_same(call(room[source], room[target]), wanted)


def test_unaligned_and_swapped_arrays() -> None:
    unaligned = np.frombuffer(b"\0" + VALUES.tobytes(), np.float16, offset=1)
    assert_same(hb.exp(unaligned), hb.exp(VALUES))
    assert_same(hb.exp(VALUES.astype(">f2")), hb.exp(VALUES))


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.int32, np.complex64])
def test_wider_arguments_are_refused(dtype: Any) -> None:
    wide: Any = np.ones(3, dtype)
    half = np.ones(3, np.float16)
    calls: list[Callable[..., Any]] = [
        lambda: hb.exp(wide),
        lambda: hb.exp(wide[0]),
        lambda: hb.exp(wide, out=half),
        lambda: hb.exp(wide, dtype=np.float16),
        lambda: hb.add(half, wide),
        lambda: hb.add(wide, 1.0),
        lambda: hb.less(half, wide[0]),
        lambda: hb.add.reduce(wide),
    ]
    for call in calls:
        with pytest.raises(TypeError, match=f"takes float16.* {wide.dtype} argument"):
            call()


def test_exact_arguments_are_taken() -> None:
    small = np.arange(-5, 5, dtype=np.int8)
    assert_same(hb.exp(small), hb.exp(small.astype(np.float16)))


def test_python_numbers() -> None:
    assert_same(hb.exp(1), np.float16(2.71875))
    assert_same(hb.exp(0.1), hb.exp(np.float16(0.1)))
    assert_same(hb.pow(2, 0.5), np.float16(1.4140625))
    assert_same(hb.multiply(VALUES, 0.1), VALUES * 0.1)
    assert_same(hb.subtract(3, VALUES), 3 - VALUES)
    assert_same(hb.less(VALUES, 0.1), VALUES < 0.1)
    assert_same(hb.ldexp(1.0, np.arange(3)), np.float16([1, 2, 4]))
    with pytest.warns(RuntimeWarning, match="overflow"):
        hb.add(VALUES, 1e6)
    with pytest.raises(TypeError):
        hb.ldexp(VALUES, 1.5)


def test_wide_exponents_keep_their_sign_and_parity() -> None:
    n = np.array([2**40, 2**40 + 1, -(2**40), -(2**40) - 1, 3])
    assert_same(hb.pown(-2, n), np.float16([np.inf, -np.inf, 0, -0.0, -8]))
    assert_same(hb.pown(-1, 2**40 + 1), np.float16(-1))


def test_reductions() -> None:
    ones = np.ones((5000, 3), np.float16)
    assert hb.add.reduce(ones[:, 0]) == 5000
    assert hb.add.reduce(ones[:0, 0]) == 0
    assert hb.multiply.reduce(ones, axis=None) == 1
    assert_same(hb.add.reduce(ones), np.add.reduce(ones))
    assert_same(hb.add.accumulate(VALUES), np.add.accumulate(VALUES))
    peak = 1 - np.abs(VALUES)
    assert hb.fmax.reduce(peak) == 1
    assert_same(hb.fmax.accumulate(peak), np.fmax.accumulate(peak))
    assert_same(hb.pow.reduce(np.float16([2, 2, 3])), np.float16(64))


@each_ufunc
def test_no_warnings(ufunc: Any) -> None:
    with np.errstate(all="raise"):
        assert outputs(ufunc(*arguments(ufunc)))[0].shape == EVERY.shape


def test_other_threads_run_meanwhile() -> None:
    given, out = np.ones((2, 1 << 22), np.float16)
    go, seen = threading.Event(), []

    def look() -> None:
        go.wait()
        seen.append(is_inside)

    # Now the thread gets the GIL only if it is released.
    interval, is_inside = sys.getswitchinterval(), True
    sys.setswitchinterval(1000)
    try:
        thread = threading.Thread(target=look)
        thread.start()
        go.set()
        for _ in range(2000):
            if not seen:
                hb.exp(given, out=out)
        is_inside = False
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert seen == [True]


def test_pickling() -> None:
    assert pickle.loads(pickle.dumps(hb.exp)) is hb.exp
