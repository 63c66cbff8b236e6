"""Our own CPU and CUDA operators: NumPy arrays in and out, with the signatures of their RFCs.

The kernels in `native/` are compiled on first use; importing this package compiles nothing.
"""

from .callbacks import apply, apply_
from .device import on_device
from .distances import cdist, pdist
from .errors import BuildError, KernelError
from .formats import cast, cast_grad
from .functions import (
    gammainc,
    gammainc_grad,
    gammaincc,
    gammaincc_grad,
    i0,
    i0_grad,
    i0e,
    i0e_grad,
    i1,
    i1_grad,
    i1e,
    i1e_grad,
    sgn,
    sinc,
    sinc_grad,
)
from .kernels import prepare
from .linalg import matrix_exp, matrix_exp_grad
from .membership import isin
from .normalisations import layer_norm, layer_norm_grad, rms_norm, rms_norm_grad
from .predicates import cannot_launch, isneginf, isposinf, isreal
from .quantised import half_matmul, mx_matmul, mx_quantize, scaled_matmul
from .scans import cummax, cummax_grad, cummin, cummin_grad
from .softmaxes import (
    cross_entropy,
    cross_entropy_grad,
    log_softmax,
    log_softmax_grad,
    softmax,
    softmax_grad,
)
from .special import digamma, digamma_grad, polygamma, polygamma_grad
from .sums import sum, sum_grad
from .toolchain import unavailable

__all__ = [
    "BuildError",
    "KernelError",
    "apply",
    "apply_",
    "cannot_launch",
    "cast",
    "cast_grad",
    "cdist",
    "cross_entropy",
    "cross_entropy_grad",
    "cummax",
    "cummax_grad",
    "cummin",
    "cummin_grad",
    "digamma",
    "digamma_grad",
    "gammainc",
    "gammainc_grad",
    "gammaincc",
    "gammaincc_grad",
    "half_matmul",
    "i0",
    "i0_grad",
    "i0e",
    "i0e_grad",
    "i1",
    "i1_grad",
    "i1e",
    "i1e_grad",
    "isin",
    "isneginf",
    "isposinf",
    "isreal",
    "layer_norm",
    "layer_norm_grad",
    "log_softmax",
    "log_softmax_grad",
    "matrix_exp",
    "matrix_exp_grad",
    "mx_matmul",
    "mx_quantize",
    "on_device",
    "pdist",
    "polygamma",
    "polygamma_grad",
    "prepare",
    "rms_norm",
    "rms_norm_grad",
    "scaled_matmul",
    "sgn",
    "sinc",
    "sinc_grad",
    "softmax",
    "softmax_grad",
    "sum",
    "sum_grad",
    "unavailable",
]
