"""The CUDA kernels that reduce rows. They add in another order than the CPU's, so the judge holds
them to the truth."""

import numpy as np
import opgate
import pytest
from opgate import dtypes
from opgate import reference_impls as reference

pytestmark = pytest.mark.parametrize("dtype", dtypes.USUAL_FLOATS)
SHAPES = [(1, 1), (5, 2), (70, 37), (2, 4099)]


def conforms(device, op, *arguments, **options):
    with reference.on_device(device):
        result = getattr(reference, op)(*arguments, **options)
        grad_out = normal(result.shape, result.dtype.name, seed=9)
        gradients = getattr(reference, f"{op}_grad")(grad_out, *arguments, **options)
    opgate.assert_conforms(result, op, *arguments, **options)
    opgate.assert_conforms(gradients, op, *arguments, grad_out=grad_out, **options)


def normal(shape, dtype, mean=0, seed=0):
    return dtypes.cast(np.asarray(np.random.default_rng(seed).normal(mean, 2, shape)), dtype)


def test_sum(device, dtype):
    for shape in [*SHAPES, (1, 70001), (300, 4, 5)]:
        for axis in (None, 0, -1):
            conforms(device, "sum", normal(shape, dtype, mean=0.5), axis)


@pytest.mark.parametrize("op", ["softmax", "log_softmax"])
def test_softmaxes(device, dtype, op):
    for shape in SHAPES[1:]:
        x = normal(shape, dtype, mean=100)
        x[0, 0] = -np.inf if op == "softmax" else 0
        conforms(device, op, x, -1)
        conforms(device, op, x, 0)


def test_cross_entropy(device, dtype):
    for rows, classes in SHAPES[1:]:
        x, label = normal((rows, classes), dtype), np.arange(rows) * 7 % classes
        label[0] = -100
        conforms(device, "cross_entropy", x, label, np.abs(normal(classes, dtype, mean=5)))
        conforms(device, "cross_entropy", x, label, reduction="none", label_smoothing=0.1)


def test_normalisations(device, dtype):
    for rows, length in SHAPES[2:]:
        x, weight = normal((rows, length), dtype, mean=30), normal(length, dtype, seed=1)
        conforms(device, "layer_norm", x, [length], weight, normal(length, dtype, seed=2))
        conforms(device, "rms_norm", x, [length], weight)
