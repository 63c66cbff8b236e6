"""Dequantisers, and products of quantised matrices, as array code.

Each line of a matrix is cut into equal blocks, one for each column of its scales.
"""

from typing import Any

from ...dtypes import Array
from ..core.tensor import Tensor
from ..core.toolbox import Toolbox, formula


def _in_blocks(m: Toolbox, x: Any, scale: Tensor) -> Tensor:
    count = scale.shape[1] if scale.ndim else 1
    return m.tensor(x).reshape(x.shape[0], count, x.shape[1] // count)


def _scaled(m: Toolbox, codes: Any, scale: Tensor, zero_point: Array | None = None) -> Tensor:
    blocks = _in_blocks(m, codes, scale)
    centred = blocks if zero_point is None else blocks - zero_point[..., None]
    return (centred * scale[..., None]).reshape(codes.shape)


@formula
def dequantize(
    m: Toolbox, codes: Any, scale: Tensor, zero_point: Array | None, dtype: str
) -> Tensor:
    return _scaled(m, codes, scale, zero_point)


@formula
def mx_dequantize(m: Toolbox, codes: Tensor, scales: Tensor, dtype: str) -> Tensor:
    return _scaled(m, codes, scales)


@formula
def nvfp4_dequantize(
    m: Toolbox, codes: Tensor, scales: Tensor, tensor_scale: Tensor, dtype: str
) -> Tensor:
    return _scaled(m, codes, (scales * tensor_scale).commonly_stored())


@formula
def scaled_matmul(
    m: Toolbox, a: Any, b: Any, scale_a: Tensor, scale_b: Tensor, dtype: str, fast_accum: bool
) -> Tensor:
    left = _in_blocks(m, a, scale_a).moveaxis(1, 0)
    right = _in_blocks(m, b, scale_b).transpose(1, 2, 0)
    sums = m.float8_matmul(left, right, not fast_accum) if isinstance(a, Tensor) else left @ right
    if not scale_a.ndim:
        return sums[0] * scale_a * scale_b
    return (sums * scale_a.mT[:, :, None] * scale_b.mT[:, None]).sum(0)


@formula
def mx_matmul(m: Toolbox, a: Any, b: Any, scale_a: Tensor, scale_b: Tensor, dtype: str) -> Tensor:
    return scaled_matmul(m, a, b, scale_a, scale_b, dtype, fast_accum=False)


@formula
def weight_only_matmul(
    m: Toolbox, x: Tensor, weight: Array, scale: Tensor, offset: Tensor | None
) -> Tensor:
    """Kernels may hold the codes as 0 to 15, and take the 8 off again with the offset."""
    step = scale[..., None]
    values = (_in_blocks(m, weight, scale) * step).commonly_stored()
    values = values.give_or_take(16 * step.model.u * step.magnitude)
    if offset is not None:
        values = (values + offset[..., None]).commonly_stored()
    return x @ values.reshape(weight.shape).mT
