"""Guard values around a call's tensors, which show a read or a write past either end."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterator
from typing import Any, Callable, TypeVar

import numpy as np

from ..ipc.wire import borrowed_name
from .adapter import Adapter

Result = TypeVar("Result")

# In elements. A kernel overruns by part of a tile, and a tile may be as long as its row.
_NARROWEST, _WIDEST = 1024, 1 << 16
_MOST_ALLOCATIONS = 32
# NaN and a huge number, for a worker that may lack ml_dtypes.
_POISON_BITS: dict[str | None, tuple[int, int]] = {
    "bfloat16": (0x7FC0, 0x7F00),
    "float8_e4m3fn": (0x7F, 0x7E),
    "float8_e5m2": (0x7E, 0x7B),
    "float8_e4m3fnuz": (0x80, 0x7F),
    "float8_e5m2fnuz": (0x80, 0x7F),
    "float8_e8m0fnu": (0xFF, 0xFE),
}


class Overrun(Exception):
    """The call touched memory outside its tensors."""


class Guards:
    def __init__(self, adapter: Adapter, poisoned: bool) -> None:
        """Poisoned guards hold values that spoil what is computed from them; others hold 0."""
        self._adapter, self._poisoned = adapter, poisoned
        self._fenced: list[tuple[str, Any, int, tuple[bytes, bytes]]] = []
        self._is_allocating = False

    def around(self, tensor: Any, name: str) -> Any:
        """An input with the same values, between two guards, if the framework allows."""
        return self._fence(tensor, f"its input '{name}'", is_input=True)

    @contextlib.contextmanager
    def around_allocations(self) -> Iterator[None]:
        """Meanwhile, what the subject's own code allocates has guards too."""
        originals = [(*place, getattr(*place)) for place in self._adapter.allocators()]
        for owner, name, original in originals:
            setattr(owner, name, self._fencing(original))
        self._is_allocating = True
        try:
            yield
        finally:
            for owner, name, original in originals:
                setattr(owner, name, original)
            self._is_allocating = False  # a module imported meanwhile may have kept a stand-in

    def require_intact(self) -> None:
        for what, flat, width, before in self._fenced:
            start, end = self._ends(flat, width)
            if (start, end) != before:
                place = "past the end" if end != before[1] else "before the start"
                raise Overrun(f"wrote {place} of {what}")

    def _fencing(self, allocate: Callable[..., Any]) -> Callable[..., Any]:
        library = self._adapter.allocating_package

        def fenced(*args: Any, **keywords: Any) -> Any:
            tensor = allocate(*args, **keywords)
            caller = str(sys._getframe(1).f_globals.get("__name__")).partition(".")[0]
            is_its_own = self._is_allocating and caller != library and keywords.get("out") is None
            if not is_its_own or len(self._fenced) >= _MOST_ALLOCATIONS:
                return tensor
            return self._fence(tensor, "a tensor that it had allocated", is_input=False)

        return fenced

    def _fence(self, tensor: Any, what: str, is_input: bool) -> Any:
        adapter = self._adapter
        if not adapter.can_guard(tensor):
            return tensor
        array = adapter.to_numpy(tensor)
        # A multiple of the narrowest keeps the alignment that the allocator gives.
        width = min(-(-array.size // _NARROWEST) * _NARROWEST, _WIDEST)
        guard = _poison(array, width) if is_input else _filler(array, width)
        if not self._poisoned:
            guard = np.frombuffer(bytes(guard.nbytes), guard.dtype)
        flat = adapter.to_tensor(np.concatenate([guard[::-1], array.reshape(-1), guard]))
        self._fenced.append((what, flat, width, self._ends(flat, width)))
        return adapter.window(flat, width, array.shape)

    def _ends(self, flat: Any, width: int) -> tuple[bytes, bytes]:
        array = self._adapter.to_numpy(flat)
        return array[:width].tobytes(), array[-width:].tobytes()


def within_bounds(
    adapter: Adapter, call: Callable[[Guards], Result], arrays: Callable[[Result], list[Any]]
) -> Result:
    """Makes the call between guards; `arrays` gives its result in NumPy. Raises Overrun."""

    def attempt(poisoned: bool) -> tuple[Result, list[Any]]:
        guards = Guards(adapter, poisoned)
        result = call(guards)
        guards.require_intact()
        return result, [_looks_poisoned(array) for array in arrays(result)]

    def is_same(some: list[Any], others: list[Any]) -> bool:
        return len(some) == len(others) and all(map(np.array_equal, some, others))

    def follows_the_guards(suspect: list[Any]) -> bool:
        """Each is tried twice, lest a result that changes by itself be taken for this."""
        try:
            clean = attempt(poisoned=False)[1]
            return not is_same(suspect, clean) and all(
                is_same(attempt(poisoned)[1], seen)
                for poisoned, seen in ((True, suspect), (False, clean))
            )
        except Exception:  # what fails only now and then is for other checks to find
            return False

    result, suspect = attempt(poisoned=True)
    if any(one.any() for one in suspect) and follows_the_guards(suspect):
        raise Overrun("read outside its input: its result follows the memory beside it")
    return result


def _poison(like: Any, width: int) -> Any:
    """NaN and a huge number in turn, since a maximum may pass over a NaN."""
    if (name := borrowed_name(like.dtype)) in _POISON_BITS:
        pair = np.array(_POISON_BITS[name], f"u{like.itemsize}").view(like.dtype)
    elif like.dtype.kind in "fc":
        pair = np.array([np.nan, np.finfo(like.dtype).max / 2], like.dtype)
    else:
        return _filler(like, width)
    return np.tile(pair[::-1] if like.size % 2 else pair, width // 2)


def _filler(like: Any, width: int) -> Any:
    """Bits that no result is likely to have."""
    if like.dtype.kind == "b":
        return np.arange(width) % 3 == 0
    return np.full(width * like.itemsize, 0xA5, np.uint8).view(like.dtype)


def _looks_poisoned(array: Any) -> Any:
    if (name := borrowed_name(array.dtype)) == "bfloat16":
        return (array.view(np.uint16) & 0x7FFF) >= 0x7A00
    if name in _POISON_BITS:
        return np.isin(array.view(np.uint8), _POISON_BITS[name])
    if array.dtype.kind not in "fc":
        return np.zeros((), bool)
    with np.errstate(all="ignore"):
        return ~(np.abs(array) < np.finfo(array.dtype).max / (64 if array.itemsize == 2 else 1024))
