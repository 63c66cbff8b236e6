"""A base class that treats tolerances as `OpTest` in Paddle's test/legacy_test/op_test.py does.

Paddle's wheel does not contain that class. This one runs no operator: a test hands it the values.
As there, bfloat16 is kept in arrays of uint16, and is widened to float32 before it is compared.
"""

# ruff: noqa: PT009

import unittest

import numpy as np
from numpy.testing import assert_allclose

# Operators that are excused from the strict float64 rules.
EXCUSED = {"excused"}


def to_bits(values):
    return (np.asarray(values, "float32").view("uint32") >> 16).astype("uint16")


def widened(values):
    return (values.astype("uint32") << 16).view("float32") if values.dtype == "uint16" else values


class OpTest(unittest.TestCase):
    op_type = "exp"

    def is_float16_op(self):
        return self.dtype == np.float16

    def is_bfloat16_op(self):
        return self.dtype == np.uint16

    def check_output(self, atol=1e-5, rtol=1e-5):
        self.check_output_with_place("cpu", atol, rtol)

    def check_output_with_place(self, place, atol=0, rtol=0):
        class Comparer:
            def choose_rtol(self, got):
                if got.dtype == np.uint16:
                    self.rtol = 1e-2
                elif got.dtype == np.float16:
                    self.rtol = 1e-3
                else:
                    self.rtol = 1e-5

            def compare(self, got, want):
                assert_allclose(
                    got, want, atol=atol, rtol=self.rtol if hasattr(self, "rtol") else rtol
                )

        self.dtype = self.got.dtype
        if self.dtype == np.float64 and self.op_type not in EXCUSED:
            atol = 0
        if self.is_bfloat16_op():
            atol = max(atol, 1e-2)
        if self.is_float16_op():
            atol = 1e-3 if atol < 1e-3 else atol
        comparer = Comparer()
        comparer.choose_rtol(self.got)
        comparer.compare(widened(self.got), self.want)

    def check_grad(self, gradients, max_relative_error=0.005, atol=1e-5):
        """`gradients` has the analytic and the numeric gradient of each input."""
        self.check_grad_with_place("cpu", gradients, max_relative_error, atol=atol)

    def check_grad_with_place(self, place, gradients, max_relative_error=0.005, atol=1e-5):
        analytic, numeric = zip(*gradients, strict=True)
        self.dtype = analytic[0].dtype
        if self.is_bfloat16_op():
            atol = max(atol, 1e-2)
            max_relative_error = max(max_relative_error, 1e-2)
        if self.is_float16_op():
            max_relative_error = max(max_relative_error, 1e-3)
        if self.dtype == np.float64 and self.op_type not in EXCUSED:
            max_relative_error = 1e-7
        analytic = list(map(widened, analytic))
        self._assert_is_close(numeric, analytic, "XY", max_relative_error, place, atol=atol)

    def _assert_is_close(
        self, numeric_grads, analytic_grads, names, max_relative_error, msg_prefix, atol=1e-5
    ):
        for want, got, name in zip(numeric_grads, analytic_grads, names, strict=False):
            if self.is_bfloat16_op():
                assert_allclose(got, want, rtol=max_relative_error, atol=atol)
                continue
            size = np.abs(want)
            if self.dtype == np.float64 and self.op_type not in EXCUSED:
                bands = [size < 1e-10, size <= 1e-8, size <= 1e-6]
                size = np.select(bands, [1e-3, size * 1e4, size * 1e2], size)
            else:
                size = np.where(size < 1e-3, 1, size)
            worst = np.max(np.abs(want - got) / size)
            self.assertLessEqual(worst, max_relative_error, f"{msg_prefix}: gradient of {name}")


class Inherited:
    def test_inherited(self):
        self.check_output(atol=1e-3)
