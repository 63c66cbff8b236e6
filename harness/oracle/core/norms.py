"""The p-norm, which many formulas share."""

import math
from fractions import Fraction

from .complex_tensor import is_complex
from .tensor import Axes, Tensor
from .toolbox import Toolbox


def p_norm(m: Toolbox, x: Tensor, p: float, axis: Axes = None, keepdim: bool = False) -> Tensor:
    """For p = 0, it counts the elements that are not 0."""
    if is_complex(x):
        is_zero = x.rough == 0  # where the length has no slope, and 0 is taken
        x = m.where(is_zero, 0, abs(m.where(is_zero, 1, x)))
    if math.isinf(p):
        return (abs(x).max if p > 0 else abs(x).min)(axis, keepdim)
    if p == 0:
        return m.tensor(x.rough != 0).sum(axis, keepdim)
    powers = x**2 if p == 2 else abs(x) ** p
    return powers.sum(axis, keepdim) ** (1 / Fraction(p))
