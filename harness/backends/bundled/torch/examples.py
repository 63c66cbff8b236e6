"""Builds a reference's example inputs and modules, without ever holding their huge forms."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Callable

import torch
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves, tree_map_only

from .tracing import tensors_in

MOST_ELEMENTS, SAMPLE_ELEMENTS = 1 << 23, 1 << 18
"""Of inputs that are more than the first, only a sample of about the second is made."""
_MOST_PARAMETERS = 1 << 19
_LEAST_SHORTENED = 16


@dataclass
class Examples:
    inputs: list[Any]
    shapes: list[list[int]]
    """Of the tensors among them, which may themselves be only samples."""
    shortened: dict[int, int] = field(default_factory=dict)
    """The lengths that were changed to make the modules smaller."""


def given_examples(inputs: list[Any]) -> Examples:
    return Examples(inputs, [list(one.shape) for one in tensors_in(inputs)])


def is_a_module_class(thing: Any) -> bool:
    return isinstance(thing, type) and issubclass(thing, torch.nn.Module)


def built(thing: Any, arguments: list[Any]) -> Any:
    torch.manual_seed(0)
    return thing(*arguments) if is_a_module_class(thing) else thing


def with_lengths(tree: Any, lengths: Mapping[int, int]) -> Any:
    def changed(number: int) -> int:
        return number if isinstance(number, bool) else lengths.get(number, number)

    return tree_map_only(int, changed, tree)


def shorter_lengths(reference: Any, arguments: list[Any]) -> dict[int, int]:
    """Divides the long ones among a module's arguments alike, until its parameters are few."""
    numbers = [one for one in tree_leaves(arguments) if type(one) is int]
    lengths: dict[int, int] = {}
    for divisor in (1 << power for power in range(12 * is_a_module_class(reference))):
        long = [one for one in numbers if one >= 4 * _LEAST_SHORTENED]
        tried = {one: max(one // divisor, _LEAST_SHORTENED) for one in long}
        try:
            with torch.device("meta"):
                parameters = list(reference(*with_lengths(arguments, tried)).parameters())
        except Exception:  # it has other rules for its lengths, or needs data
            break
        lengths = {old: new for old, new in tried.items() if old != new}
        if sum(one.numel() for one in parameters) <= _MOST_PARAMETERS:
            break
    return lengths


def examples_from(get_inputs: Callable[[], Any], shortened: dict[int, int]) -> Examples:
    def inputs_with(lengths: Mapping[int, int]) -> list[Any]:
        torch.manual_seed(0)
        with _WithLengths(lengths):
            made = get_inputs()
        return list(made) if isinstance(made, (list, tuple)) else [made]

    shapes = None
    with contextlib.suppress(Exception), torch.device("meta"):  # it may need its own data
        shapes = given_examples(inputs_with(shortened)).shapes
    cuts = sample_lengths(shapes or [])
    inputs = inputs_with({**cuts, **{old: cuts.get(new, new) for old, new in shortened.items()}})
    return Examples(inputs, shapes or given_examples(inputs).shapes, shortened)


def sample_lengths(shapes: list[list[int]]) -> dict[int, int]:
    cuts = {length: length for shape in shapes for length in shape}

    def elements() -> int:
        return sum(torch.Size(cuts[length] for length in shape).numel() for shape in shapes)

    most = SAMPLE_ELEMENTS if elements() > MOST_ELEMENTS else MOST_ELEMENTS
    while elements() > most:
        cuts[max(cuts, key=cuts.__getitem__)] //= 2
    return {old: new for old, new in cuts.items() if old != new}


class _WithLengths(TorchFunctionMode):  # type: ignore[misc]
    def __init__(self, lengths: Mapping[int, int]) -> None:
        super().__init__()
        self._lengths = lengths

    def __torch_function__(self, call: Any, types: Any, args: Any = (), options: Any = None) -> Any:
        args, options = with_lengths((args, options or {}), self._lengths)
        return call(*args, **options)
