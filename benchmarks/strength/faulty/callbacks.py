"""Mistakes in apply and apply_."""

import numpy as np

from ..catalogue import Mistake, variant
from ..plain.callbacks import Apply


@variant(Mistake.PRECISION, "value")
class ThroughDefaultFloat(Apply):
    def forward(self, x, func):
        return func(x.astype(np.complex64 if x.dtype.kind == "c" else np.float32)).astype(x.dtype)


@variant(Mistake.INTEGERS, "value")
class ThroughPythonFloats(Apply):
    def forward(self, x, func):
        return func(x.astype(complex if x.dtype.kind == "c" else float)).astype(x.dtype)


@variant(Mistake.SPECIAL, "value")
class ResultMadeFinite(Apply):
    def forward(self, x, func):
        return np.nan_to_num(func(x))


@variant(Mistake.ALIASING, "aliasing")
class AlwaysInPlace(Apply):
    def forward(self, x, func):
        return self.inplace(x, func)


@variant(Mistake.ALIASING, "aliasing")
class InPlaceRebindsTheName(Apply):
    def inplace(self, x, func):
        x = func(x)
        return x


@variant(Mistake.STRIDES, "aliasing")
class InPlaceWritesToCopy(Apply):
    """reshape gives a view of a contiguous tensor, and a copy of most others."""

    def inplace(self, x, func):
        x.reshape(-1)[:] = np.ravel(func(x))
        return x


@variant(Mistake.DEGENERATE, "raises")
class InPlaceSlicesScalar(Apply):
    def inplace(self, x, func):
        x[:] = func(x)
        return x


@variant(Mistake.INTERFACE, "error-handling")
class ExceptionSwallowed(Apply):
    def forward(self, x, func):
        try:
            return func(x)
        except ArithmeticError:
            return x.copy()


@variant(Mistake.SIZE, "value")
class LongInputAppliedTwice(Apply):
    """The blocks of the in-place form overlap by one element."""

    def inplace(self, x, func):
        if x.size <= 2**16:
            return super().inplace(x, func)
        flat = x.reshape(-1)
        for start in range(0, x.size, 2**16):
            super().inplace(flat[start : start + 2**16 + 1], func)
        return x


@variant(Mistake.STATE, "value")
class FunctionCachedByName(Apply):
    """Every lambda has the same name."""

    def __init__(self):
        self.compiled = {}

    def forward(self, x, func):
        return self.compiled.setdefault(func.__name__, func)(x)
