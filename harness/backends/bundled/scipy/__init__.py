"""SciPy, with NumPy's own functions."""

from __future__ import annotations

from pathlib import Path

from ... import Script
from ..numpy import Numpy


class Scipy(Numpy):
    name = spelt_like = "scipy"
    other_names = ("numpy",)
    rank = 45
    modules = {"scipy": "scipy", "numpy": "numpy"}
    bindings = Path(__file__).with_name("bindings.yaml")
    has_operators = True
    lends_tensors = "numpy"
    has_gradients = False
    borrowed_dtypes = ("bfloat16",)
    script = Script(widens=True)


BACKEND = Scipy
