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
    public_modules = ("numpy", "numpy.linalg", "numpy.fft", "scipy.special")
    has_operators = True
    lends_tensors = "numpy"
    has_gradients = False
    borrowed_dtypes = (
        "bfloat16", "float8_e4m3fn", "float8_e5m2", "float8_e4m3fnuz", "float8_e5m2fnuz",
        "float8_e8m0fnu", "float4_e2m1fn", "int4",
    )  # fmt: skip
    script = Script(widens=True)


BACKEND = Scipy
