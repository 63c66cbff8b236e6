"""The oracles of named paddings, further options and complex input, against known values."""

import cmath
import math

import numpy as np
import opgate
import pytest

ROW = np.arange(1.0, 5).reshape(1, 1, 1, 4)
Z = np.array([0.5 + 1j, -2 + 0.25j])


def holds(result, op, *args, **keywords):
    try:
        opgate.assert_conforms(result, op, *args, **keywords)
    except AssertionError:
        return False
    return True


@pytest.mark.filterwarnings("ignore:Using padding='same'")
@pytest.mark.parametrize("dilation", [1, 3])
def test_same_padding_is_torchs(dilation):
    torch = pytest.importorskip("torch")
    rng = np.random.default_rng(0)
    x, weight = rng.normal(size=(1, 2, 5, 6)), rng.normal(size=(3, 2, 2, 3))
    right = torch.conv2d(torch.tensor(x), torch.tensor(weight), padding="same", dilation=dilation)
    assert holds(right, "conv2d", x, weight, padding="SAME", dilation=dilation)


@pytest.mark.parametrize(
    ("op", "args", "keywords", "right"),
    [
        ("conv2d", (ROW, np.ones((1, 1, 1, 3))), {"padding": "SAME", "stride": 2}, [6, 7]),
        ("conv2d", (ROW, np.ones((1, 1, 1, 3))), {"padding": [0, 0, 2, 0]}, [1, 3, 6, 9]),
        ("avg_pool2d", (ROW, [1, 3], 2, "SAME"), {}, [2, 3.5]),
        ("avg_pool2d", (ROW, [1, 3], 2, "SAME"), {"exclusive": False}, [2, 7 / 3]),
        ("max_pool2d", (ROW, [1, 3], 2, "VALID"), {}, [3]),
        ("lp_pool2d", (ROW, 2, [1, 3], 2), {"padding": "SAME"}, [math.sqrt(14), 5]),
    ],
)
def test_windows_with_a_named_or_uneven_padding(op, args, keywords, right):
    right = np.reshape(right, (1, 1, 1, -1)).astype(float)
    assert holds(right, op, *args, **keywords)
    assert not holds(right + 1e-9, op, *args, **keywords)


@pytest.mark.parametrize(
    ("op", "args", "right"),
    [
        ("subtract.alpha", ([1.0], [2.0], 3), [-5]),
        ("divide.rounding_mode", ([-7.0, 7.0], [2.0, 2.0], "trunc"), [-3, 3]),
        ("divide.rounding_mode", ([-7.0, 7.0], [2.0, 2.0], "floor"), [-4, 3]),
        ("round.decimals", ([0.125, 0.375, 1.234], 2), [0.12, 0.38, 1.23]),
        ("round.decimals", ([25.0, 35.0], -1), [20, 40]),
        ("var.correction", ([1.0, 2.0, 3.0, 4.0], 0, 1.5), 2),
        ("quantile.interpolation", ([4.0, 1.0, 2.0], 0.875, 0, "midpoint"), 3),
        ("nanquantile.interpolation", ([4.0, math.nan, 2.0], 0.25, 0, "higher"), 4),
        ("solve.from_the_right", ([[1, 2j], [0, 1]], [[1j, 5]]), [[1j, 7]]),
        ("cross_entropy.soft", ([[0.0, math.log(3)]], [[0.5, 0.5]]), math.log(4 / math.sqrt(3))),
        ("sigmoid", (Z,), 1 / (1 + np.exp(-Z))),
        ("softplus", (Z,), np.log(1 + np.exp(Z))),
        ("log_sigmoid", (Z,), -np.log(1 + np.exp(-Z))),
        ("sinc", (Z,), [cmath.sin(math.pi * z) / (math.pi * z) for z in Z]),
        ("prod", ([1j, 1 + 1j, 2],), -2 + 2j),
        ("norm", ([3 + 4j, 0, 12j],), 13),
        ("cholesky_inverse", ([[1, 0], [1j, 1]],), [[2, 1j], [-1j, 1]]),
    ],
)
def test_known_values(op, args, right):
    args = [np.array(one) if isinstance(one, list) else one for one in args]
    right = np.asarray(np.array(right) * 1.0)
    assert holds(right, op, *args)
    assert not holds(np.asarray(right * (1 + 1e-9)), op, *args)


def test_a_place_comes_with_the_largest_value_and_with_the_lower_median():
    row, pooled = ROW.astype("float32"), np.float32([[[[2, 4]]]])
    assert holds((pooled, np.int32([[[[1, 3]]]])), "max_pool2d.mask", row, [1, 2])
    assert not holds((pooled, np.int32([[[[1, 1]]]])), "max_pool2d.mask", row, [1, 2])
    assert holds((pooled[0], np.int32([[[1, 3]]])), "max_pool1d.mask", row[0], 2)
    cube, largest = np.float32([1, 2, 3, 4, 5, 9, 7, 8]).reshape(1, 1, 2, 2, 2), [[[[[9]]]]]
    assert holds((np.float32(largest), np.int32([[[[[5]]]]])), "max_pool3d.mask", cube, 2)
    x = np.array([[4, np.nan, 1, 3, 2]])
    assert holds((np.array([2.0]), np.array([4])), "nanmedian.lower", x, 1)
    assert not holds((np.array([2.5]), np.array([4])), "nanmedian.lower", x, 1)
