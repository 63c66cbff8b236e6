"""A call, with what the judge must know of where it came from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from ..spec.model import Clause
from .call import Call

Item = TypeVar("Item")


@dataclass(frozen=True)
class Case:
    call: Call
    original: Call | None = None
    """The ordinary call that this one varies. A fault that both share is not the variation's."""
    values: str | None = None
    """For a case derived from the domain or a corpus: the region that gave it its values."""
    clause: Clause | None = None
    """What it is held to, if not its own clause: that of its values, with a budget for its size."""


def evenly(items: Sequence[Item], count: int | None) -> list[Item]:
    """At most `count` items, evenly spaced from the first."""
    if count is None or count >= len(items):
        return list(items)
    return [items[index * len(items) // count] for index in range(count)]
