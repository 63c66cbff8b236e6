"""A formula as it runs: nodes, the primitives that make them, and what they all share.

Formulas branch on their values, so a graph is built anew for each call and each number system.
"""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

import numpy as np

from ...dtypes import Array
from .error_model import ErrorModel
from .noise import Probe
from .number_systems import Approximate, System

Ties: TypeAlias = Literal["first", "last", "even"]
"""Which of several equal maxima get the gradient."""
Errors: TypeAlias = Literal["all", "no jumps", "accumulator", "none"]
"""Which are worked out: all, all but what branches in doubt add, those of no half type, or none."""
Rule: TypeAlias = Callable[..., Any]
Made = TypeVar("Made", bound="Node")


@dataclass
class Graph:
    system: System
    model: ErrorModel
    ties: Ties = "first"
    is_strict: bool = False
    probe: Probe | None = None
    rough_kind: type[Any] = float
    """Of the errors: a long double only where a float64 might overflow, since it is slow."""
    given: Mapping[str, Array] = field(default_factory=dict)
    """The implementation's outputs, for a formula that has several right answers."""
    differentiates_twice: bool = False
    """Whether the steps of a backward pass must themselves be differentiable."""
    errors: Errors = "all"
    is_unpromoted: bool = False

    def __post_init__(self) -> None:
        self.is_recording = True
        self.has_ties = self.asks_for_outputs = False
        self.has_multiplied = self.has_nested_products = False
        self.nodes = 0
        self.work = 0
        """How many operations on single numbers the formula has taken."""
        self.has_doubts = False
        self.model.counts_stores = self.errors != "accumulator"

    def doubting(self, places: Array) -> Array:
        """Where a right kernel may take another branch, as far as that is to count."""
        self.has_doubts |= bool(places.any())
        return places if self.errors in ("all", "accumulator") else np.zeros(places.shape, bool)


class Origin(NamedTuple):
    primitive: "Primitive"
    operands: tuple[Any, ...]
    options: dict[str, Any]


class Node:
    """An array of true values, each with the error that a right kernel may have made so far."""

    def __init__(self, graph: Graph, value: Any, error: Any = None) -> None:
        self.graph, self.model, self.value = graph, graph.model, graph.system.array(value)
        self.error: Array | None = None if error is None else np.asarray(error)
        """Absolute. None for an exact number."""
        self.is_tracked = False
        """Whether it depends on an argument by which a derivative is wanted."""
        self.origin: Origin | None = None
        """Kept only if it is tracked, so that other steps are freed as the formula goes on."""
        self.is_number = False
        """A Python number, which a kernel keeps in the accumulator's precision."""
        self.serial = graph.nodes = graph.nodes + 1
        graph.work += self.value.size

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.value.shape)

    @functools.cached_property
    def rough(self) -> Array:
        """As a plain array, for decisions such as `np.isnan(x.rough)`."""
        return np.asarray(self.value, self.graph.rough_kind)

    @functools.cached_property
    def magnitude(self) -> Array:
        return np.asarray(np.abs(self.rough))


@dataclass(frozen=True)
class Primitive:
    """Each rule ends in the operands, and in the options as keywords."""

    value: Rule
    """The result, in the graph's number system."""
    error: Rule
    """Given the result first: what it inherits and what it adds, or None if it is exact."""
    gradient_by: Callable[[int], Rule] | None
    """The rule for the operand at a position, given the result's gradient and the result first.
    It is written in primitives, and so has errors and derivatives. None for a constant."""
    is_exact: bool = False
    """Whether exact operands give an exact result."""

    def __call__(self, *operands: Made, **options: Any) -> Made:
        graph, value = operands[0].graph, self.value(*operands, **options)
        is_approximate = isinstance(value, Approximate)
        result = type(operands[0])(graph, value.values if is_approximate else value)
        if graph.errors == "none":  # only whether it is exact is kept
            is_exact = self.is_exact and all(one.error is None for one in operands)
            error = None if is_exact else 0.0
        else:
            error = self.error(result, *operands, **options)
        result.error = None if error is None else np.asarray(error)
        if is_approximate and graph.probe is None and graph.errors != "none":
            graph.model.note_own_error(value.error, error_of(result))
        self.record(result, operands, options)
        return result

    def record(self, result: Node, operands: tuple[Node, ...], options: dict[str, Any]) -> None:
        if self.gradient_by and result.graph.is_recording and any(x.is_tracked for x in operands):
            result.is_tracked, result.origin = True, Origin(self, operands, options)


def each(*rules: Rule) -> Callable[[int], Rule]:
    """A gradient rule for each operand."""
    return rules.__getitem__


def passed_on(gradient: Any, *_: Any, **__: Any) -> Any:
    return gradient


def rounded(result: Node, roundings: Any, *inherited: Array | None) -> Array:
    """The error of a step that rounds its result so many times."""
    error = np.asarray(result.magnitude * (roundings * result.model.u))
    for one in inherited:
        if one is not None:
            error += one
    return error


def plus(array: Any, error: Array | None) -> Array:
    return np.asarray(array if error is None else array + error)


def error_of(node: Node) -> Array:
    """In the node's shape, and zero if it is exact."""
    return np.broadcast_to(0.0 if node.error is None else node.error, node.shape)


def finite_or_zero(array: Any) -> Array:
    return np.where(np.isfinite(array), array, 0)
