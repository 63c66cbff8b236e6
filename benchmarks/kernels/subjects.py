"""The kernels, in NumPy. Each is a contribution: `--impl benchmarks.kernels.subjects:NAME`."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

HALVES = ("float16", "bfloat16")
ALL = ("float32", *HALVES)
LONGEST_SEQUENCE = 1 << 21
"""Past it one running sum in float32 stalls, so a right kernel takes another path."""


def wide(x):
    return x.astype(np.promote_types("float32" if x.dtype.name in HALVES else x.dtype, "float32"))


def in_sequence(terms, dtype):
    if terms.shape[-1] > LONGEST_SEQUENCE:
        return pairwise(terms, dtype)
    return terms.cumsum(-1)[..., -1] if terms.shape[-1] else terms.sum(-1)


def pairwise(terms, dtype):
    return np.ascontiguousarray(terms).sum(-1)


def in_blocks(terms, dtype):
    padded = np.pad(terms, [(0, 0)] * (terms.ndim - 1) + [(0, -terms.shape[-1] % 128)])
    blocks = padded.reshape(*terms.shape[:-1], padded.shape[-1] // 128, 128)
    return in_sequence(in_sequence(blocks, dtype), dtype)


def in_half(terms, dtype):
    return in_sequence(terms.astype(dtype), dtype).astype(terms.dtype)


def pairwise_in_half(terms, dtype):
    """The best that a half-precision accumulator can do."""
    sums = terms.astype(dtype)
    while sums.shape[-1] > 1:
        pairs = sums.shape[-1] // 2
        sums = np.concatenate([sums[..., :pairs] + sums[..., -pairs:], sums[..., pairs:-pairs]], -1)
    return sums.astype(terms.dtype).sum(-1)


def reduction(reduce, x, axis, keepdim):
    axes = range(x.ndim) if axis is None or not x.ndim else np.atleast_1d(axis) % x.ndim
    kept = [at for at in range(x.ndim) if at not in axes]
    shape, count = [x.shape[at] for at in kept], math.prod(x.shape[at] for at in axes)
    result = reduce(wide(x).transpose([*kept, *axes]).reshape(*shape, count))
    with_ones = [length if at in kept else 1 for at, length in enumerate(x.shape)]
    return np.array(result, x.dtype).reshape(with_ones if keepdim else shape)


def sum_by(add):
    def kernel(x, axis=None, dtype=None, keepdim=False, name=None):
        x = x.astype(dtype or x.dtype)
        return reduction(partial(add, dtype=x.dtype), x, axis, keepdim)

    return kernel


def var_by(moments):
    def kernel(x, axis=None, unbiased=True, keepdim=False, name=None):
        def variance(rows):
            return moments(rows, x.dtype)[1] / rows.dtype.type(rows.shape[-1] - unbiased)

        return reduction(variance, x, axis, keepdim)

    return kernel


def to_tf32(x):
    bits = x.view(np.uint32)
    rounded = ((bits + 0xFFF + (bits >> 13 & 1)) & 0xFFFFE000).view(np.float32)
    return np.where(np.isfinite(x), rounded, x)


def matmul_by(add, load=wide):
    def kernel(x, y, transpose_x=False, transpose_y=False, name=None):
        left = load(x[None] if x.ndim == 1 else x.mT if transpose_x else x)
        right = load(y[None] if y.ndim == 1 else y if transpose_y else y.mT)
        if left.shape[-1] != right.shape[-1]:
            raise ValueError("the inner lengths differ")
        pieces = np.array_split(left, 1 + left.size * right.shape[-2] // (1 << 20), -2)
        sums = [add(one[..., None, :] * right[..., None, :, :], x.dtype) for one in pieces]
        dropped = (-2,) * (x.ndim == 1) + (-1,) * (y.ndim == 1)
        return np.concatenate(sums, -2).squeeze(dropped).astype(x.dtype)

    return kernel


def two_passes(add, rows, dtype):
    top = rows.max(-1, keepdims=True)
    return top, add(np.exp(rows - top), dtype)[..., None]


def online(rows, dtype):
    """One pass, which scales the sum down whenever the maximum rises."""
    top = np.full((*rows.shape[:-1], 1), np.finfo(rows.dtype).min)
    total = np.zeros_like(top)
    for start in range(0, rows.shape[-1], 8):
        block = rows[..., start : start + 8]
        old, top = top, np.maximum(top, block.max(-1, keepdims=True))
        total = total * np.exp(old - top) + np.exp(block - top).sum(-1, keepdims=True)
    return top, total


def endless(rows, dtype):
    return rows.max(-1, keepdims=True), np.inf


def softmax_by(partition):
    def kernel(x, axis=-1, dtype=None, name=None):
        x = x.astype(dtype or x.dtype)
        rows = np.moveaxis(wide(x), axis, -1)
        top, total = partition(rows, x.dtype)
        return np.moveaxis(np.exp(rows - top) / total, -1, axis).astype(x.dtype)

    return kernel


def centred(add, rows, dtype):
    """The mean, and the sum of the squared distances from it."""
    mean = add(rows, dtype) / rows.shape[-1]
    return mean, add((rows - mean[..., None]) ** 2, dtype)


def welford(rows, dtype):
    if rows.shape[-1] > LONGEST_SEQUENCE:
        mean = pairwise(rows, dtype) / rows.shape[-1]
        return mean, pairwise((rows - mean[..., None]) ** 2, dtype)
    mean = squares = np.zeros(rows.shape[:-1], rows.dtype)
    for count, column in enumerate(np.moveaxis(rows, -1, 0), 1):
        step = column - mean
        mean = mean + step / count
        squares = squares + step * (column - mean)
    return mean, squares


def mean_of_squares(rows, dtype):
    mean = pairwise(rows, dtype) / rows.shape[-1]
    return mean, np.maximum(pairwise(rows * rows, dtype) - mean * mean * rows.shape[-1], 0)


def normalised(moments, x, shape, weight, bias, epsilon):
    count = math.prod(np.atleast_1d(shape).tolist())
    rows = wide(x).reshape(-1, count)
    mean, squares = moments(rows, x.dtype)
    result = ((rows - mean[:, None]) / np.sqrt(squares / count + epsilon)[:, None]).reshape(x.shape)
    result = result if weight is None else result * wide(weight)
    return (result if bias is None else result + wide(bias)).astype(x.dtype)


def layer_norm_by(moments):
    def kernel(x, normalized_shape, weight=None, bias=None, epsilon=1e-5, name=None):
        return normalised(moments, x, normalized_shape, weight, bias, epsilon)

    return kernel


def rms_norm_by(add):
    def moments(rows, dtype):
        return np.zeros(len(rows), rows.dtype), add(rows * rows, dtype)

    def kernel(input, normalized_shape, weight=None, eps=1e-5, name=None):
        return normalised(moments, input, normalized_shape, weight, None, eps)

    return kernel


@dataclass(frozen=True)
class Kernel:
    op: str
    method: str
    function: Callable
    wrong_in: tuple[str, ...] = ()
    """Empty for a right kernel."""

    @property
    def name(self):
        return f"{self.op}_{self.method}"

    @property
    def dtypes(self):
        return self.wrong_in or ALL


BY_ADDER = {
    "sum": sum_by,
    "matmul": matmul_by,
    "softmax": lambda add: softmax_by(partial(two_passes, add)),
    "layer_norm": lambda add: layer_norm_by(partial(centred, add)),
    "rms_norm": rms_norm_by,
}
KERNELS = [
    *(
        Kernel(op, add.__name__, make(add), HALVES if "half" in add.__name__ else ())
        for op, make in BY_ADDER.items()
        for add in (in_sequence, pairwise, in_blocks, in_half, pairwise_in_half)
    ),
    Kernel("softmax", "online", softmax_by(online)),
    Kernel("softmax", "zeros", softmax_by(endless), ALL),
    Kernel("matmul", "tf32", matmul_by(pairwise, to_tf32), ("float32",)),
    Kernel("layer_norm", "welford", layer_norm_by(welford)),
    Kernel("layer_norm", "mean_of_squares", layer_norm_by(mean_of_squares), ALL),
    Kernel("var", "welford", var_by(welford)),
    Kernel("var", "mean_of_squares", var_by(mean_of_squares), ALL),
]
globals().update({kernel.name: kernel.function for kernel in KERNELS})
