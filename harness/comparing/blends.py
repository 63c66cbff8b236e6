"""A softmax whose weights go into a product, as in attention.

Its backward pass needs the sum of weights times their gradients, for each row. Flash attention
takes that from the product and its gradient instead, after the product has been rounded.
"""

from collections.abc import Callable
from typing import Any

from ..oracle.core.tensor import Tensor


class Blends:
    def __init__(self) -> None:
        self._slips: dict[int, list[Tensor]] = {}
        """By the storage of weights: zeros, with the error that each row's sum may have."""

    def step(self, op: str, read: int, written: int, run: Callable[..., Any], *args: Any) -> Any:
        """`run(*args)`. `read` is the storage of the first argument."""
        if op == "_softmax" and args[0].is_tracked and args[1] in (-1, args[0].ndim - 1):
            slips = self._slips[written] = []

            def with_slips(g: Tensor) -> Tensor:
                while slips:
                    if (slip := slips.pop()).rough.size * g.shape[-1] == g.rough.size:
                        g = g + weights.constant() * slip.reshape(*g.shape[:-1], 1)
                return g

            weights: Tensor = run(args[0].with_gradient(with_slips), *args[1:])
            return weights
        made = run(*args)
        if read in self._slips and op in ("_to_copy", "clone"):
            self._slips[written] = self._slips[read]
        elif read in self._slips and op in ("mm", "bmm"):
            exact = made.constant()

            def noting(g: Tensor) -> Tensor:
                self._slips[read].append((g.constant() * (exact.stored() - exact)).sum(-1))
                return g

            return made.with_gradient(noting)
        return made
