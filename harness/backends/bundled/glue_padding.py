"""Glue for the padding of images, where a framework takes only a name or a pair for each axis."""

from typing import Any


def padding_pairs(padding: Any, of_all_axes: bool = False) -> Any:
    """Before and after the height and the width; if asked, between those of batch and channel."""
    if isinstance(padding, str):
        return padding
    sides = [padding] * 2 if isinstance(padding, int) else list(padding)
    if len(sides) == 2:
        sides = [sides[0], sides[0], sides[1], sides[1]]
    pairs = [sides[:2], sides[2:]] if isinstance(sides[0], int) else sides[2:]
    return [[0, 0], *pairs, [0, 0]] if of_all_axes else pairs
