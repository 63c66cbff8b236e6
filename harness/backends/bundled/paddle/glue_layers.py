"""Glue for layers that have parameters."""

from typing import Any

import paddle


def with_parameters(layer: Any, **tensors: Any) -> Any:
    listed = layer.parameters()
    for name, given in tensors.items():
        standing_in = _in_place_of(getattr(layer, name), given, name, listed)
        layer._parameters.pop(name, None)
        # A layer's own __setattr__ takes only a Parameter, to which no gradient would lead.
        object.__setattr__(layer, name, standing_in)
    return layer


def _in_place_of(own: Any, given: Any, name: str, listed: Any) -> Any:
    if isinstance(given, list):
        if len(own) != len(given):
            raise RuntimeError(f"the layer made {len(own)} of {name}, not {len(given)}")
        return [_in_place_of(one, other, name, listed) for one, other in zip(own, given)]
    if list(own.shape) != list(given.shape):
        raise RuntimeError(f"the layer made {name} of shape {own.shape}, not {given.shape}")
    if not (given.stop_gradient or any(own is one for one in listed)):
        raise RuntimeError(f"layer.parameters() lacks {name}, so no optimiser would train it")
    if isinstance(own, paddle.pir.Value):  # a graph would look for its value, which nothing sets
        maker = own.get_defining_op()
        maker.get_parent_block().remove_op(maker)
    return given
