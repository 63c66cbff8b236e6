"""A tolerance in the arguments that its checker takes."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from .records import Part, Tolerance

# The atol that 0 digits stand for.
ATOL_OF_NO_DIGITS = {"decimal": 1.5, "places": 0.5}
# Units whose arguments are the two parts themselves, under these names.
PLAIN_UNITS: dict[str, dict[Part, str]] = {
    "rtol": {"rtol": "rtol", "atol": "atol"},
    "rel": {"rtol": "rel", "atol": "abs"},
    "rel_tol": {"rtol": "rel_tol", "atol": "abs_tol"},
    "max_relative_error": {"rtol": "max_relative_error"},
    "delta": {"atol": "delta"},
}


class Argument(NamedTuple):
    part: Part
    name: str
    value: float


def arguments_of(tolerance: Tolerance, epsilon: float) -> list[Argument]:
    rtol, atol, unit = tolerance
    if unit in ATOL_OF_NO_DIGITS and 0 < atol < math.inf:
        return [Argument("atol", unit, round(math.log10(ATOL_OF_NO_DIGITS[unit] / atol), 2))]
    if unit == "significant" and 0 < rtol < math.inf:
        return [Argument("rtol", unit, round(1 - math.log10(rtol), 2))]
    if unit in ("nulp", "maxulp") and epsilon:
        return [Argument("rtol", unit, rtol / epsilon)]
    if unit == "rel" and not rtol:  # given only `abs`, approx has no relative part
        return [Argument("atol", "abs", atol)]
    names = PLAIN_UNITS.get(unit, PLAIN_UNITS["rtol"])
    return [Argument(part, name, getattr(tolerance, part)) for part, name in names.items()]


def as_number(value: float) -> str:
    return f"{value:.0f}" if abs(value) < 1e6 and value == int(value) else f"{value:.3g}"


def as_text(values: Mapping[str, float]) -> str:
    return ", ".join(f"{name}={as_number(value)}" for name, value in values.items())


def as_arguments(tolerance: Tolerance, epsilon: float) -> str:
    return as_text({name: value for _, name, value in arguments_of(tolerance, epsilon)})
