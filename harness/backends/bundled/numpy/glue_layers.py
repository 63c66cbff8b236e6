"""Glue for layers that have parameters. Here they are plain objects."""

from typing import Any


def with_parameters(layer: Any, **tensors: Any) -> Any:
    for name, given in tensors.items():
        setattr(layer, name, _in_place_of(getattr(layer, name), given, name))
    return layer


def _in_place_of(own: Any, given: Any, name: str) -> Any:
    if isinstance(given, list):
        if len(own) != len(given):
            raise RuntimeError(f"the layer made {len(own)} of {name}, not {len(given)}")
        return [_in_place_of(one, other, name) for one, other in zip(own, given)]
    if own.shape != given.shape:
        raise RuntimeError(f"the layer made {name} of shape {own.shape}, not {given.shape}")
    return given
