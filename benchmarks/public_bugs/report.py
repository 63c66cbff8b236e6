"""One report, with what `check` made of it when it first met it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Report:
    issue: str
    op: str
    impl: str
    dtype: str
    first_run: Literal["gated", "shown", "missed"]
    """Model-labelled: whether a fault with the same cause failed the run, or was only shown."""
    lasts: Callable[[], bool]
    crashes: bool = False


def report(issue, **facts):
    return lambda function: Report(issue, lasts=function, **facts)
