"""A count of draws that fell outside its range, in the form in which a script repeats it."""

from typing import Literal

from pydantic import BaseModel


class Tally(BaseModel):
    of: Literal["below", "both", "successive", "strays", "same-seed", "other-seed", "next-call"]
    """Draws up to `at`; those in which two elements both are, or two draws in a row; draws outside
    the two ends in `at`; or elements that differ in a second call."""
    size: int = 1
    """The elements of one draw."""
    elements: list[int] = []
    at: list[float] = []
    whole: bool = False
    least: int = 0
    most: int = 0
