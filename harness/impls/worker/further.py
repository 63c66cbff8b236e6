"""Derivatives past the plain gradient, composed of the two functions that a back end defines."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Any

import numpy as np

from ...backends import Adapter, Job


def differentiate(
    adapter: Adapter, defined: Mapping[str, Any], job: Job, further: dict[str, Any], twice: bool
) -> list[Any]:
    pull_back, push_forward = defined["pull_back"], defined["push_forward"]
    wanted = [job.tensors[position] for position in job.needs_grad]
    weights, direction = further["weights"], further["direction"]
    tangent = None if direction is None else adapter.to_tensor(direction)

    def output(*tensors: Any) -> Any:
        result = job.invoke(*job.tensors_with(tensors))
        return result[further["output"]] if isinstance(result, (tuple, list)) else result

    def grad_out(out: Any) -> Any:
        return adapter.to_tensor(np.resize(weights, tuple(out.shape)))

    def gradient(*tensors: Any) -> Any:
        return pull_back(output, tensors, grad_out, again=True)[further["along"]]

    if weights is None:
        once = functools.partial(push_forward, output, tangent=tangent)
        return adapter.outputs(push_forward(once, *wanted, tangent) if twice else once(*wanted))
    if tangent is None:
        return adapter.gradients(pull_back(output, wanted, grad_out))
    found = pull_back(gradient, wanted, lambda _: tangent)
    if any(one is not None for one in found):  # the gradient does not depend on the others
        zeros = (adapter.to_tensor(np.zeros_like(adapter.to_numpy(one))) for one in wanted)
        found = [zero if one is None else one for one, zero in zip(found, zeros)]
    return adapter.gradients(found)
