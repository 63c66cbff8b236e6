"""What a spec says is legal: shapes with named dimensions, arguments, and constraints."""

import ast
import functools
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

import pydantic
from pydantic import Field

from ..documents import Strict
from . import constraints
from .fitting import parse_rule

BATCH = "..."
NO_TENSORS = "none"
LENGTH, RANK = "length", "rank"
"""Of the axes that an axis argument names, taken together; and of the first tensor."""

Pattern: TypeAlias = tuple[str, ...]
"""One shape: names, whole numbers and products such as `g*c` or `2*d`, after at most one `...` or
`...name` for any axes."""

_SHAPES = re.compile(r"\([^()]*\)(\s*,\s*\([^()]*\))*")
_DIMENSION = re.compile(r"[A-Za-z]\w*|\d{1,9}", re.ASCII)
_PRODUCT = re.compile(
    r"[A-Za-z]\w*\*([A-Za-z]\w*|[1-9]\d{0,3})|[1-9]\d{0,3}\*[A-Za-z]\w*", re.ASCII
)
_ALONG = re.compile(r"\s*\.\.\.\s+along\s+([A-Za-z]\w*)\s*", re.ASCII)
_MULTIPLE = re.compile(r"\s*(\w+)\s*%\s*([1-9]\d*)\s*==\s*0\s*", re.ASCII)
_DERIVED = re.compile(r"(axis|axes|size|shape)\(\s*(\w+)\s*\)")


@dataclass(frozen=True)
class Shapes:
    """One pattern for each tensor, and for each output if they are stated."""

    inputs: tuple[Pattern, ...]
    outputs: tuple[Pattern, ...]
    given: tuple[tuple[str, Any], ...] = ()
    """The arguments that go with these shapes, written after `with`."""
    along: tuple[bool, ...] = ()
    """For each input, whether it is written `(... along k)`. Its pattern is then `(..., k)`, and k
    takes the place of the axis that the axis argument names."""

    @property
    def names(self) -> list[str]:
        items = (name for pattern in self.inputs for item in pattern for name in factors_of(item))
        return list(dict.fromkeys(name for name in items if not name.isdigit()))


def is_group(item: str) -> bool:
    return item.startswith(BATCH)


def factors_of(item: str) -> list[str]:
    return item.split("*")


def derived_choice(choice: Any) -> tuple[str, str] | None:
    """`axis(x)`, `axes(x)`, `size(n)` or `shape(x)`, as the word and the name in it."""
    return _derived_choice(choice) if type(choice) is str else None


@functools.cache
def _derived_choice(choice: str) -> tuple[str, str] | None:
    match = _DERIVED.fullmatch(choice.strip())
    return (match[1], match[2]) if match else None


@functools.cache
def parse_shapes(text: str) -> Shapes:
    advice = "write one shape for each tensor, as in (..., m, k), (..., k, n) -> (..., m, n)"
    if text == NO_TENSORS:
        return Shapes((), ())
    text, _, given = text.partition(" with ")
    sides = [side.strip() for side in text.replace("…", BATCH).replace("→", "->").split("->")]
    if len(sides) > 2 or not all(_SHAPES.fullmatch(side) for side in sides):
        raise ValueError(f"cannot read '{text}'; {advice}")
    inputs, outputs = (
        tuple(map(_pattern, re.findall(r"\(([^()]*)\)", side))) for side in [*sides, ""][:2]
    )
    along = (bool(_ALONG.fullmatch(one)) for one in re.findall(r"\(([^()]*)\)", sides[0]))
    return Shapes(inputs, outputs, _given(given), tuple(along))


def _given(text: str) -> tuple[tuple[str, Any], ...]:
    try:
        pairs = [item.split("=") for item in re.split(r",(?=\s*\w+\s*=)", text) if text]
        return tuple((name.strip(), ast.literal_eval(value.strip())) for name, value in pairs)
    except (SyntaxError, ValueError):
        raise ValueError(
            f"cannot read 'with {text}'; write it as in: with transpose=True"
        ) from None


def _pattern(text: str) -> Pattern:
    if along := _ALONG.fullmatch(text):
        return BATCH, along[1]
    items = tuple(filter(None, (re.sub(r"\s*\*\s*", "*", one.strip()) for one in text.split(","))))
    for position, item in enumerate(items):
        if is_group(item) and position:
            raise ValueError(f"in ({text}): '{item}' can only come first")
        if item != BATCH and not (
            _DIMENSION.fullmatch(item.removeprefix(BATCH)) or _PRODUCT.fullmatch(item)
        ):
            raise ValueError(f"in ({text}): '{item}' is no name, whole number or '...'")
    if len(items) > 6:
        raise ValueError(f"({text}) has more than 6 dimensions")
    return items


def as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _readable_shapes(text: str) -> str:
    parse_shapes(text)
    return text


def _readable_constraint(text: str) -> str:
    constraints.names_in(text)
    return text


def _readable_rule(text: str) -> str:
    parse_rule(text)
    return text


_OneOrMore = pydantic.BeforeValidator(as_list, json_schema_input_type=Any)
_ShapesText = Annotated[str, Field(max_length=400), pydantic.AfterValidator(_readable_shapes)]
_Constraint = Annotated[str, pydantic.AfterValidator(_readable_constraint)]


class Domain(Strict):
    shapes: Annotated[list[_ShapesText], Field(min_length=1, max_length=8), _OneOrMore]
    """The tensors' shapes in order, as in `(..., m, k), (..., k, n) -> (..., m, n)`; or a list."""
    arguments: dict[str, Annotated[list[Any], Field(min_length=1, max_length=32), _OneOrMore]] = {}
    """The values of other parameters: `axis(x)`, `axes(x)`, `size(n)`, `shape(x)`, or as in a
    region."""
    where: Annotated[list[_Constraint], Field(max_length=32), _OneOrMore] = []
    """Comparisons of dimensions and arguments that every legal call meets."""
    fitted: dict[str, Annotated[str, pydantic.AfterValidator(_readable_rule)]] = {}
    """Tensors with the pattern `()`, whose shape a rule gives: `{y: "without_axis(x, axis)"}`."""
    contiguous: bool = False
    """The result depends on how the tensors are stored, so no views are tried."""
    broadcast: list[str] = []
    """Tensors that may have length 1 along any axis, or lack leading axes of `...`."""
    equal: list[str] = []
    """Tensors that are also tried with equal values; those that broadcast always are."""
    scalars: list[str] = []
    """Tensors in whose place a Python number is tried. It may be refused."""
    always_given: list[str] = []
    """Tensors with a default of None that are never left out on their own."""
    none_means: dict[str, int | list[int]] = {}
    """What an argument of None stands for. For an axis, the default is all axes."""
    independent: list[str] = [BATCH]
    """Dimensions along which each slice of the result depends on its own slice alone."""
    values: Annotated[list[str], Field(min_length=1)] | None = None
    """The regions whose values suit any shape. Default: all if elementwise, else `typical`."""
    longest: dict[str, Annotated[int, Field(ge=2)]] = {}
    """The greatest length to try, by dimension."""
    work: Annotated[int, Field(ge=16, le=1 << 26)] = 70_001
    """The greatest product of lengths that the oracle is asked to work through in one call."""
    fixed: dict[str, Annotated[int, Field(ge=1)]] = {}
    """Dimensions that are tried at one length only. `--dims` sets them."""

    @property
    def alternatives(self) -> list[Shapes]:
        return [parse_shapes(text) for text in self.shapes]

    def derived(self, *words: str) -> dict[str, str]:
        """The parameters that may be `axis(x)` or the like, each with the name in brackets."""
        return {
            parameter: found[1]
            for parameter, choices in self.arguments.items()
            for choice in choices
            if type(choice) is str and (found := _derived_choice(choice)) and found[0] in words
        }

    @property
    def multiples(self) -> dict[str, int]:
        """What each dimension is a multiple of, where a constraint says so: `n % 96 == 0`."""
        steps: dict[str, int] = {}
        for found in filter(None, map(_MULTIPLE.fullmatch, self.where)):
            steps[found[1]] = math.lcm(steps.get(found[1], 1), int(found[2]))
        return steps

    @property
    def given_with_shapes(self) -> list[str]:
        """The parameters that some shapes set, as in `(b, h, w, c) with axis=3`."""
        return [name for one in self.alternatives for name, _ in one.given]

    def goes_with(
        self, shapes: Shapes, args: Mapping[str, Any], defaults: Mapping[str, Any]
    ) -> bool:
        """An argument that other shapes go with must have its default, unless these name it."""
        usual = {name: defaults.get(name) for name in self.given_with_shapes}
        return all(
            args.get(n, usual[n]) == value for n, value in (usual | dict(shapes.given)).items()
        )

    def meaning(self, parameter: str, value: Any) -> Any:
        return self.none_means.get(parameter) if value is None else value

    @property
    def axis_parameter(self) -> str | None:
        return next(iter(self.derived("axis", "axes")), None)
