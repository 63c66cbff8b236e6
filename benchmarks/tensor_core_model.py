"""Our model of NVIDIA's tensor cores, and what the accumulated contract makes of its products.

    python -m benchmarks.tensor_core_model [RECORDINGS.npz]

The recordings that its authors made on real cards have the keys CARD/FORMAT/a, b, c and d.
Exit status 1: the model misses a recorded bit, or a product on it fails.
"""

import itertools
import sys

import numpy as np
import opgate
from opgate import dtypes
from opgate.backends.tensor_cores import CORES, core_of, dot


def matmul(core, x, y, splits=1, start=0.0):
    """In float32. The parts of a split k are added as plain float32 numbers."""
    rows, columns = x[..., :, None, :], y.swapaxes(-1, -2)[..., None, :, :]
    parts = zip(*(np.array_split(one, splits, -1) for one in (rows, columns)), strict=True)
    return sum(dot(core, x.dtype.name, *part, 0 if at else start) for at, part in enumerate(parts))


def _product(core, draw, k, splits):
    x, y = draw(8, k), draw(k, 8)
    return matmul(core, x, y, splits), "matmul", x, y


def _convolution(core, draw, k, splits):
    x, weight, bias = draw(1, k // 4, 3, 4), draw(4, k // 4, 2, 2), draw(4)
    windows = np.lib.stride_tricks.sliding_window_view(x[0], (2, 2), (1, 2))
    patches = np.moveaxis(windows, 0, -1).reshape(6, k)
    sums = matmul(core, patches, np.moveaxis(weight, 1, -1).reshape(4, k).T, splits, bias)
    return sums.T.reshape(1, 4, 2, 3), "conv2d", x, weight, bias


def _attention(core, draw, k, splits):
    query, key, value = draw(4, 16), draw(k, 16), draw(k, 16)
    scores = matmul(core, query, key.T) / np.float32(4)
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    blend = matmul(core, weights.astype(value.dtype), value, splits) / weights.sum(-1)[:, None]
    result, *heads = (one[None, :, None] for one in (blend, query, key, value))
    return result, "scaled_dot_product_attention", *heads


KERNELS = {"matmul": _product, "conv2d": _convolution, "attention": _attention}


def passes(kernel, core, dtype, k, *, is_signed, splits=1):
    rng = np.random.default_rng(k)

    def draw(*shape):
        return dtypes.cast(rng.normal(size=shape) if is_signed else rng.random(shape), dtype)

    result, *call = KERNELS[kernel](core, draw, k, splits)
    try:
        opgate.assert_conforms(dtypes.cast(result, dtype), *call)
    except AssertionError:
        return False
    return True


def misses(path):
    recordings, count, missed = np.load(path), 0, 0
    for name in sorted({key.rpartition("/")[0] for key in recordings}):
        card, number_format = name.split("/")
        number_format = dtypes.SPELLINGS.get(number_format, number_format)
        a, b, c, d = (recordings[f"{name}/{part}"] for part in "abcd")
        got = dot(core_of(card, number_format), number_format, a, b, c)
        count, missed = count + d.size, missed + int((got != d).sum())
    print(f"The model misses {missed} of {count:,} recorded results.")
    return missed


def main(recordings=None):
    failed = misses(recordings) if recordings else 0
    settings = list(
        itertools.product(dtypes.NARROW_FLOATS, (64, 1024, 8192, 32768), (0, 1), (1, 8))
    )
    print(f"| passed, of {len(settings)} | {' | '.join(CORES)} |\n|---|{'--:|' * len(CORES)}")
    for kernel in KERNELS:
        counts = [
            sum(passes(kernel, core, d, k, is_signed=s, splits=n) for d, k, s, n in settings)
            for core in CORES.values()
        ]
        print(f"| {kernel} | {' | '.join(map(str, counts))} |", flush=True)
        failed += min(counts) < len(settings)
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
