"""What an oracle of the accumulated contract is given as `m`. docs/oracles.md describes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeVar

import numpy as np

from ... import dtypes
from ...dtypes import Array
from . import functions
from .kernel import Kernel
from .lines import running_log_sum
from .tensor import Tensor

Function = TypeVar("Function", bound=Callable[..., Any])


def formula(function: Function) -> Function:
    """Marks an oracle of ours as array code, for a spec that holds it to another contract."""
    vars(function)["is_formula"] = True
    return function


@dataclass(frozen=True)
class Partly:
    """A result that is promised only in some places."""

    tensor: Tensor
    is_free: Array


class Toolbox:
    def __init__(self, kernel: Kernel, is_backward: bool) -> None:
        self.dtype, self.is_backward = kernel.dtype, is_backward
        self.tensor = Tensor(kernel, 0).lift
        """A number or a plain array as a tensor."""

    def exp(self, x: Any) -> Tensor:
        return functions.exp(self.tensor(x))

    def log(self, x: Any) -> Tensor:
        return functions.log(self.tensor(x))

    def log1p(self, x: Any) -> Tensor:
        return functions.log1p(self.tensor(x))

    def sqrt(self, x: Any) -> Tensor:
        return self.tensor(x) ** Fraction(1, 2)

    def where(self, condition: Any, one: Any, other: Any) -> Tensor:
        return functions.where(condition, self.tensor(one), self.tensor(other))

    def stack(self, tensors: Sequence[Any], axis: int = 0) -> Tensor:
        return functions.stack([self.tensor(one) for one in tensors], axis)

    def pad(self, x: Tensor, widths: Sequence[tuple[int, int]], value: float = 0) -> Tensor:
        return functions.pad(x, widths, value)

    def logcumsumexp(self, x: Tensor, axis: int = -1) -> Tensor:
        return running_log_sum(x.moveaxis(axis, -1)).moveaxis(-1, axis)

    def cast(self, argument: Tensor, dtype: str | None) -> Tensor:
        """An argument, rounded as a `dtype` parameter asks."""
        if dtype is None:
            return argument
        value = dtypes.widen(dtypes.cast(argument.rough.astype(float), dtypes.canonical(dtype)))
        return Tensor(argument.kernel, value, None, [(argument, Tensor.stored)])

    def unless(self, is_free: Any, result: Tensor) -> Partly:
        """Anything will do in these places of the result, and for gradients that they reach."""
        return Partly(result, np.broadcast_to(is_free, result.shape))
