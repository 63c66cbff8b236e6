"""The table of mistakes, which the modules of `mistakes` fill."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Planted:
    op: str
    function: Callable
    """Takes a right implementation, then `grad_out` for a backward pass, then the arguments."""
    witness: Callable[[], dict]
    """The arguments of a legal call on which it is wrong."""
    backward: bool

    @property
    def name(self) -> str:
        return f"{self.op}:{self.function.__name__}"


PLANTED: list[Planted] = []


def fresh(op: str, witness: Callable[[], dict], backward: bool = False):
    def register(function):
        PLANTED.append(Planted(op, function, witness, backward))
        return function

    return register
