"""Glue for layers: their parameters, and the indices that pools give."""

from typing import Any


def with_parameters(layer: Any, **tensors: Any) -> Any:
    for name, given in tensors.items():
        *path, attribute = name.split("__")
        owner = layer.get_submodule(".".join(path))
        standing_in = _in_place_of(getattr(owner, attribute), given, name, [*layer.parameters()])
        # A module's own __setattr__ takes only a Parameter, to which no gradient would lead.
        object.__setattr__(owner, attribute, standing_in)
    return layer


def _in_place_of(own: Any, given: Any, name: str, listed: Any) -> Any:
    if isinstance(given, list):
        if len(own) != len(given):
            raise RuntimeError(f"the layer made {len(own)} of {name}, not {len(given)}")
        return [_in_place_of(one, other, name, listed) for one, other in zip(own, given)]
    if list(own.shape) != list(given.shape):
        raise RuntimeError(f"the layer made {name} of shape {own.shape}, not {given.shape}")
    if given.requires_grad and not any(own is one for one in listed):
        raise RuntimeError(f"layer.parameters() lacks {name}, so no optimiser would train it")
    return given


def with_int32_indices(pooled: Any) -> Any:
    values, indices = pooled
    return values, indices.int()
