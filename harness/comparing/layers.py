"""The ATen operators of products, windows and norms, each kept whole as one of our formulas."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from ..oracle.core.tensor import Tensor
from ..oracle.families import matrix_products, normalisations
from .step import Step


def _product(s: Step, x: Tensor, y: Tensor) -> Tensor:
    if s.takes_float8 and x.error is None and y.error is None:
        return s.m.float8_matmul(x, y)
    return s.factor(x) @ s.factor(y)


def _scaled_product(
    s: Step,
    x: Tensor,
    y: Tensor,
    scale_x: Tensor,
    scale_y: Tensor,
    bias: Tensor | None = None,
    scale_result: Tensor | None = None,
    out_dtype: Any = None,
    use_fast_accum: bool = False,
) -> Tensor:
    product = s.m.float8_matmul(x, y, not use_fast_accum) * scale_x * scale_y
    product = product if bias is None else product + bias
    return product if scale_result is None else product / scale_result


def _added_product(
    s: Step, addend: Tensor, x: Tensor, y: Tensor, beta: float = 1, alpha: float = 1
) -> Tensor:
    return matrix_products.addmm(s.m, addend, s.factor(x), s.factor(y), beta, alpha)


def _sizes(sizes: Sequence[int] | int) -> Any:
    return sizes[0] if isinstance(sizes, list) and len(sizes) == 1 else sizes


def _convolution(s: Step, x: Tensor, weight: Tensor, bias: Tensor | None, *options: Any) -> Tensor:
    stride, padding, dilation, is_transposed, output_padding, groups = map(_sizes, options)
    usual = s.factor(x), s.factor(weight), stride, padding, dilation, groups
    image = s.m.conv_transpose(*usual, output_padding) if is_transposed else s.m.conv(*usual)
    if bias is None:
        return image
    terms = weight.size // bias.size
    return image.commonly_stored() + bias.joining(terms).reshape(-1, *[1] * (x.ndim - 2))


def _batched(rank: int, pool: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """torch takes an image with no batch, and one length for all axes."""

    def formula(s: Step, x: Tensor, *options: Any) -> Tensor:
        if x.ndim > rank + 1:
            return pool(s, x, *map(_sizes, options))
        return pool(s, x[None], *map(_sizes, options))[0]

    return formula


def max_pool(rank: int) -> Callable[..., Tensor]:
    def pool(
        s: Step, x: Tensor, size: Any, stride: Any = None, padding: Any = 0, dilation: Any = 1,
        ceil_mode: bool = False,
    ) -> Tensor:  # fmt: skip
        return s.m.max_pool(x, size, stride, padding, dilation, ceil_mode=ceil_mode)

    return _batched(rank, pool)


def _avg_pool(
    s: Step, x: Tensor, size: Any, stride: Any = None, padding: Any = 0, ceil_mode: bool = False,
    counts_padding: bool = True, divisor: int | None = None,
) -> Tensor:  # fmt: skip
    if divisor:
        return s.m.windows(x, size, stride, padding, ceil_mode=ceil_mode).sum(-1) / divisor
    return s.m.avg_pool(
        x, size, stride, padding, ceil_mode=ceil_mode, counts_padding=counts_padding
    )


def _adaptive_avg_pool(s: Step, x: Tensor, sizes: Sequence[int]) -> Tensor:
    for axis, count in enumerate(sizes, x.ndim - len(sizes)):
        lines, length = x.moveaxis(axis, 0), x.shape[axis]
        edges = (
            (at * length // count, math.ceil((at + 1) * length / count)) for at in range(count)
        )
        x = s.m.stack([lines[start:end].mean(0) for start, end in edges], axis)
    return x


def _layer_norm(s: Step, x: Tensor, *options: Any) -> Tensor:
    return normalisations.layer_norm(s.m, x, *options)


def _by_channel(x: Tensor, weight: Tensor | None, bias: Tensor | None) -> Tensor:
    return normalisations.affine(x.moveaxis(1, -1), weight, bias).moveaxis(-1, 1)


def _group_norm(s: Step, x: Tensor, weight: Any, bias: Any, *options: Any) -> Tensor:
    batch, _, _, groups, epsilon = options
    scaled = normalisations.standardised(s.m, x.reshape(batch, groups, -1), -1, epsilon)
    return _by_channel(scaled.reshape(x.shape), weight, bias)


def _batch_norm(s: Step, x: Tensor, weight: Any, bias: Any, *options: Any) -> Tensor:
    mean, variance, is_training, _, epsilon = options
    if is_training:
        lines = x.moveaxis(1, 0).reshape(x.shape[1], -1)
        mean = lines.mean(-1)
        variance = ((lines - mean[:, None]) ** 2).mean(-1)
        mean = s.stored(mean)
    factor = s.stored(s.m.rsqrt(variance + epsilon))
    # Kernels fold the statistics into one factor and one addend, which may cancel.
    centred = _by_channel(x, None, -mean.give_or_take(4 * x.model.u * mean.magnitude))
    scaled = _by_channel(centred, factor, None)
    return _by_channel(scaled, weight, bias)


def _attention(
    s: Step, query: Tensor, key: Tensor, value: Tensor, attn_mask: Any, is_boolean: bool,
    is_causal: bool, scale: float | None,
) -> Tensor:  # fmt: skip
    def by_position(x: Tensor) -> Tensor:
        """Ours has the axes batch, position, head and feature."""
        return s.factor(x).reshape(-1, *(1, 1, *x.shape)[-3:]).moveaxis(1, 2)

    if attn_mask is not None:
        scores = attn_mask.broadcast_to((*query.shape[:-1], key.shape[-2]))
        attn_mask = scores.reshape(-1, *(1, 1, *scores.shape)[-3:])
        attn_mask = s.condition(attn_mask) if is_boolean else attn_mask
    q, k, v = map(by_position, (query, key, value))
    blend = matrix_products.scaled_dot_product_attention(
        s.m, q, k, v, attn_mask, 0, is_causal, False, None, scale, True
    )
    return blend.moveaxis(1, 2).reshape(*query.shape[:-1], value.shape[-1])


LAYERS: dict[str, Callable[..., Any]] = {
    "mm": _product,
    "bmm": _product,
    "_scaled_mm": _scaled_product,
    "mv": _product,
    "dot": _product,
    "addmm": _added_product,
    "baddbmm": _added_product,
    "addmv": _added_product,
    "convolution": _convolution,
    "avg_pool2d": _batched(2, _avg_pool),
    "avg_pool3d": _batched(3, _avg_pool),
    "_adaptive_avg_pool2d": _adaptive_avg_pool,
    "_adaptive_avg_pool3d": _adaptive_avg_pool,
    "native_layer_norm": _layer_norm,
    "native_group_norm": _group_norm,
    "native_batch_norm": _batch_norm,
    "attention": _attention,
}
