"""The worker's part of a sweep: makes a run of float32 inputs, and screens the results in place."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import random
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ...backends import Malformed

CHUNK = 1 << 16
_BINADE = 1 << 23
_CODES, _PICK_FIELDS = 96, 6
_BLOCK, _SUMMARY_BYTES = 512, 112
_PROBE_EVERY = 8
# After this share of the limit, a run that is not going to finish in time is given up.
_TRIAL_SHARE = 1 / 16


class _GpuFailed(Exception):
    """Our own part, not the implementation's."""


def screen_run(order: dict[str, Any], function: Callable[[Any], Any]) -> dict[str, Any]:
    """`function` maps an array of inputs to an array of results."""
    library = _load(order["library"], "screen")
    rules, pieces, coefficients = order["rules"], order["pieces"], order["coefficients"]
    tables = rules.ctypes.data, pieces.ctypes.data, len(pieces), coefficients.ctypes.data
    screen = library.screen_open(*tables)
    try:
        with _triage(order["triage"], tables) as summaries_of:
            for got, index, probe in _results(order, function):
                run = got.ctypes.data, index, len(got)
                library.screen_judge(screen, *run, probe, summaries_of(*run))
        if library.screen_disagreements(screen):
            return {"distrust": "the screen gives other figures on the GPU than on the CPU"}
        counts, ceiling = np.zeros(_CODES, np.int64), np.zeros(1)
        length = library.screen_finish(screen, counts.ctypes.data, ceiling.ctypes.data)
        picks = np.empty((length, _PICK_FIELDS))
        library.screen_picks(screen, picks.ctypes.data)
    except _GpuFailed as error:
        return {"distrust": f"the screen cannot run on the GPU: {error}"}
    finally:
        library.screen_close(screen)
    return {"counts": counts, "ceiling": ceiling[0], "picks": picks}


def _results(
    order: dict[str, Any], function: Callable[[Any], Any]
) -> Iterator[tuple[Any, int, int]]:
    """Each chunk's results, its place in the binade, and a place for the oracle to check or -1."""
    offsets, chance = np.arange(CHUNK, dtype=np.uint32), random.Random(order["first"])
    pace = _Pace(order["count"], order["seconds"])
    for turn, (offset, size) in enumerate(chunks(order["count"])):
        bits = order["first"] + offset
        got = function((offsets[:size] + np.uint32(bits)).view(np.float32))
        if got.shape != (size,):
            raise Malformed(f"returned shape {got.shape} for shape {(size,)}")
        index = bits % _BINADE
        probed = size < CHUNK or turn % _PROBE_EVERY == 0
        probe = index + chance.randrange(size) if probed else -1
        yield np.ascontiguousarray(got, np.float32), index, probe
        if pace.is_hopeless_after(size):
            break


@contextlib.contextmanager
def _triage(path: str | None, tables: tuple[int, ...]) -> Iterator[Callable[..., Any]]:
    """A function from a run of results to the GPU's summaries of it, or to None with no GPU."""
    if path is None:
        yield lambda *run: None
        return
    library, handle = _load(path, "triage"), ctypes.c_void_p()
    summaries = ctypes.create_string_buffer(CHUNK // _BLOCK * _SUMMARY_BYTES)

    def check(error: bytes | None) -> None:
        if error:
            raise _GpuFailed(error.decode())

    def summaries_of(*run: int) -> Any:
        check(library.triage_run(handle, *run, summaries))
        return summaries

    try:
        check(library.triage_open(ctypes.byref(handle), *tables, CHUNK))
        yield summaries_of
    finally:
        library.triage_close(handle)


def chunks(count: int) -> Iterator[tuple[int, int]]:
    """Offsets and sizes: small ones first, to find slowness cheaply, and then in an order whose
    every beginning is spread over the whole run."""
    done = 0
    while done < min(count, CHUNK):
        stop = min(max(1, done * 4), count, CHUNK)
        yield done, stop - done
        done = stop
    for offset in sorted(range(CHUNK, count, CHUNK), key=lambda at: f"{at:032b}"[::-1]):
        yield offset, min(CHUNK, count - offset)


class _Pace:
    def __init__(self, count: int, seconds: float) -> None:
        self._left, self._limit = count, seconds
        self._started = self._last = time.process_time()
        self._rate = 0.0

    def is_hopeless_after(self, size: int) -> bool:
        now = time.process_time()
        spent, rate = now - self._started, (now - self._last) / size
        # The better of two calls, since one may have compiled for its shape.
        needed = min(rate, self._rate) * (self._left - size)
        self._left, self._last, self._rate = self._left - size, now, rate
        is_trial_over = spent > self._limit * _TRIAL_SHARE
        return spent > self._limit or (is_trial_over and spent + needed > 2 * self._limit)


@functools.cache
def _load(path: str, prefix: str) -> ctypes.CDLL:
    library = ctypes.CDLL(path)
    pointer, integer, text = ctypes.c_void_p, ctypes.c_int64, ctypes.c_char_p
    signatures: dict[str, tuple[Any, list[Any]]] = {
        "screen_open": (pointer, [pointer, pointer, integer, pointer]),
        "screen_judge": (None, [pointer, pointer, integer, integer, integer, pointer]),
        "screen_disagreements": (integer, [pointer]),
        "screen_finish": (integer, [pointer, pointer, pointer]),
        "screen_picks": (None, [pointer, pointer]),
        "screen_close": (None, [pointer]),
        "triage_open": (text, [pointer, pointer, pointer, integer, pointer, integer]),
        "triage_run": (text, [pointer, pointer, integer, integer, pointer]),
        "triage_close": (None, [pointer]),
    }
    for name, (result, arguments) in signatures.items():
        if name.startswith(prefix):
            function = getattr(library, name)
            function.restype, function.argtypes = result, arguments
    return library
