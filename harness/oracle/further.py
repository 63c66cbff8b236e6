"""What an oracle is told of a derivative past the plain gradient."""

from typing import TypedDict

from ..dtypes import Array


class Further(TypedDict):
    output: int
    """The position of the one that is differentiated."""
    along: str
    direction: Array | None
    twice: bool
    imaginary: bool
    """Whether grad_out is to be multiplied by i."""
    by_hand: bool
    """Whether a `NAME_grad` gives the gradient in question."""
