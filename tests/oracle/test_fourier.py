"""The transform of array code, against its definition."""

import mpmath
import numpy as np
import opgate
import pytest


def by_definition(x):
    with mpmath.workprec(100):
        turns = [mpmath.expjpi(mpmath.mpf(-2 * k) / len(x)) for k in range(len(x))]
        sums = (
            mpmath.fsum(complex(v) * turns[j * k % len(x)] for j, v in enumerate(x))
            for k in range(len(x))
        )
        return np.array(list(map(complex, sums)))


@pytest.mark.parametrize("length", [1, 2, 3, 12, 16, 97])
def test_it_is_the_sum_of_its_definition(length):
    x = np.random.default_rng(length).normal(size=(length, 2)).view(complex)[:, 0]
    opgate.assert_conforms(by_definition(x), "fft", x)
    with pytest.raises(AssertionError):
        opgate.assert_conforms(by_definition(x) * (1 + 1e-13), "fft", x)


def test_angles_that_are_not_reduced_lose_too_much():
    x = np.random.default_rng(0).normal(size=1021).astype("complex64")
    steps = np.arange(1021, dtype="float32")
    angles = np.float32(-2 * np.pi / 1021) * steps[:, None] * steps
    with pytest.raises(AssertionError):
        opgate.assert_conforms((np.exp(1j * angles) @ x).astype("complex64"), "fft", x)
