"""A long elementwise call repeats a short one. If its result does too, judging that is enough."""

import math
from dataclasses import replace

import numpy as np

from ..cases.call import Call, period
from ..impls.outcome import Outcome


def first_repeat(call: Call, outcome: Outcome) -> tuple[Call, Outcome] | None:
    """The shortest start of the call and of its outcome that all the rest repeats bit for bit."""
    arrays = [*call.tensors.values(), *outcome.outputs.values()]
    if (
        outcome.status != "ok"
        or call.derivative != "none"
        or len({array.shape for array in arrays}) > 1
    ):
        return None
    length = math.lcm(*map(period, arrays))
    if length >= call.size:
        return None
    args, outputs = (
        {name: np.ravel(array)[:length] for name, array in named.items()}
        for named in (call.tensors, outcome.outputs)
    )
    return call.with_args(args), replace(outcome, outputs=outputs)
