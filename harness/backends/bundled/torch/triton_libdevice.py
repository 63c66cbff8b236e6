"""The functions of CUDA's libdevice that kernels use, on arrays of doubles."""

from __future__ import annotations

from typing import Any, Callable

import numpy as np
import torch

_IN_TORCH = """
    abs acos acosh asin asinh atan atan2 atanh ceil copysign cos cosh erf erfc erfinv exp exp2 expm1
    floor fmod hypot isinf isnan lgamma log log10 log1p log2 pow rsqrt signbit sin sinh sqrt tan
    tanh trunc
""".split()  # noqa: SIM905


def _of_torch(function: Any) -> Callable[..., Any]:
    return lambda *arrays: function(*(torch.tensor(one, device="cpu") for one in arrays)).numpy()


FUNCTIONS: dict[str, Callable[..., Any]] = {
    name: _of_torch(getattr(torch, name)) for name in _IN_TORCH
}
FUNCTIONS.update(
    {
        f"fast_{name}f": FUNCTIONS[name]
        for name in ("cos", "exp", "log", "log2", "pow", "sin", "tanh")
    }
)
FUNCTIONS.update(
    add_rn=np.add,
    cbrt=np.cbrt,
    div_rn=np.divide,
    exp10=lambda x: 10.0**x,
    fast_dividef=np.divide,
    finitef=np.isfinite,
    fma=lambda x, y, z: x * y + z,
    fma_rn=lambda x, y, z: x * y + z,
    mul_rn=np.multiply,
    nearbyint=np.rint,
    normcdf=_of_torch(torch.special.ndtr),
    rcp_rn=np.reciprocal,
    rint=np.rint,
    round=lambda x: np.trunc(x + np.copysign(0.5, x)),
    rsqrt_rn=FUNCTIONS["rsqrt"],
    sqrt_rn=np.sqrt,
)
