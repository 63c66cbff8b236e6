"""The gradient of a broadcast operand: a sum over the members of the batch that share it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from .numbers import Conditioned, Numbers, has_value


def summed_to(
    m: Numbers, members: Sequence[Any], full: tuple[int, ...], shape: tuple[int, ...]
) -> Conditioned:
    """Adds the members' gradients, which fill the shape `full`, down to the operand's shape.

    Each element is a slice of its own, whose condition says how much its terms cancel.
    """
    terms = np.empty(full, dtype=object).reshape(len(members), -1 if members else 0)
    conditions = np.ones(terms.shape)
    for index, member in enumerate(members):
        if isinstance(member, Conditioned):
            conditions[index], member = max(1.0, member.normwise), member.values
        terms[index] = member.reshape(-1) if isinstance(member, np.ndarray) else member
    totals, cancellation = np.empty(shape, dtype=object), np.ones(shape)
    owners = np.broadcast_to(np.arange(totals.size).reshape(shape), full).reshape(terms.shape)
    # Every element of the operand has as many terms.
    order = np.argsort(owners, axis=None, kind="stable").reshape(
        totals.size, -1 if owners.size else 0
    )
    for owner, places in enumerate(order):
        own = terms.flat[places].tolist()
        if not all(map(has_value, own)):
            totals.flat[owner] = m.FREE
            continue
        own = [m.real(term) for term in own]
        totals.flat[owner] = total = sum(own, m.real(0))
        weights = conditions.flat[places].tolist()
        size = sum((abs(a) * b for a, b in zip(own, weights, strict=True)), m.real(0))
        if size > 0:
            cancellation.flat[owner] = float(size / abs(total)) if abs(total) > 0 else np.inf
    return Conditioned(totals, cancellation)
