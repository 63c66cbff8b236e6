"""Operators that take a function."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from ...callables import resolve
from ...dtypes import Array
from ..arrays import as_answer, exact, mapped
from ..numbers import Numbers


def apply(m: Numbers, x: Array, func: str) -> Any:
    if np.iscomplexobj(x):
        values = resolve(func)(exact(m, x.reshape(-1))).reshape(x.shape)
        return mapped(as_answer, np.where(np.isfinite(x), values, np.array(m.FREE, object)))
    items = x.reshape(-1).tolist()
    rationals = np.array(
        [Fraction(item) if math.isfinite(item) else item for item in items], object
    )
    return resolve(func)(rationals).reshape(x.shape)
