"""Glue for arguments that Paddle spells in a way of its own."""

from typing import Any

from .glue_entries import glue_error


def as_list(value: Any) -> Any:
    return list(value) if isinstance(value, (list, tuple)) else [value]


def with_zeros_kept(x: Any, shape: Any) -> Any:
    """To Paddle, a length of 0 in a new shape stands for the old one."""
    return [length or x.shape[axis] for axis, length in enumerate(shape)]


def piece_lengths(x: Any, sections: Any, axis: int) -> Any:
    """From a count of equal pieces, or lengths of which one may be -1."""
    if isinstance(sections, int):
        return [x.shape[axis] // sections] * sections
    return [x.shape[axis] - sum(sections) - 1 if one == -1 else one for one in sections]


def pair_only(padding: Any) -> Any:
    if len(as_list(padding)) > 2:
        raise glue_error("unsupported", "it pads both sides alike")
    return padding


def first_two(results: Any) -> Any:
    return results[0], results[1]


def flattened(tensor: Any) -> Any:
    return None if tensor is None else tensor.flatten()
