import numpy as np
import op_test
from numpy.testing import assert_almost_equal, assert_approx_equal

X = np.linspace(0.5, 2, 50)


def exp(dtype, error=0.0, scale=1):
    want = np.exp(X) * scale
    got = want * (1 + error)
    return op_test.to_bits(got) if dtype == "bfloat16" else got.astype(dtype), want


class TestExp(op_test.OpTest):
    def test_float64_asks_for_tight_and_gets_loose(self):
        self.got, self.want = exp("float64", 4e-16)
        self.check_output(0, 1e-14)  # site: float64 loose

    def test_float64_with_a_larger_error(self):
        self.got, self.want = exp("float64", 3e-13)
        self.check_output(rtol=1e-12)  # site: float64 loose

    def test_float32_with_the_defaults(self):
        self.got, self.want = exp("float32")
        self.check_output()  # site: float32

    def test_float32_with_a_wide_atol(self):
        self.got, self.want = exp("float32")
        self.check_output(atol=0.1, rtol=0.1)  # site: float32

    def test_float16_values_drown_in_the_raised_atol(self):
        self.got, self.want = exp("float16", scale=1e-4)
        self.check_output(atol=1e-6)  # site: float16 vacuous

    def test_near_the_limit(self):
        self.got, self.want = exp("float32", 9e-6)
        self.check_output(atol=0)  # site: float32 fragile

    def test_against_itself(self):
        self.got = self.want = exp("float32")[0]
        self.check_output()  # site: float32 vacuous

    def test_empty(self):
        self.got, self.want = np.empty((0, 3), "float32"), np.empty((0, 3), "float32")
        self.check_output()  # site: float32 vacuous

    def test_decimals(self):
        assert_almost_equal(*exp("float64", 1e-14), decimal=4)  # site: float64 loose
        assert_approx_equal(np.pi + 1e-12, np.pi, significant=4)  # site: float64 loose

    def test_exact(self):
        self.assertLessEqual(len(X), 50)  # noqa: PT009


class TestExpGradient(op_test.OpTest):
    def test_grad_of_two_inputs(self):
        gradients = [exp("float32", 1e-6), exp("float32", 3e-5)]
        self.check_grad(gradients, max_relative_error=0.5)  # site: float32

    def test_grad_too_small_to_judge(self):
        self.check_grad([exp("float32", 1e-6, scale=1e-4)])  # site: float32 vacuous

    def test_grad_in_double(self):
        self.check_grad([exp("float64", 1e-10)], 0.5)  # site: float64

    def test_grad_in_double_as_it_would_be_anyway(self):
        self.check_grad([exp("float64", 1e-10)], max_relative_error=1e-7)  # site: float64

    def test_grad_in_double_when_excused(self):
        self.op_type = "excused"
        self.check_grad([exp("float64", 1e-10)], 0.05)  # site: float64 loose

    def test_grad_in_half(self):
        self.check_grad([exp("float16", scale=1e-4)], 0.5)  # site: float16 vacuous

    def test_grad_in_bfloat16(self):
        self.check_grad([exp("bfloat16")], max_relative_error=0.9)  # site: bfloat16

    def test_grad_of_rank_zero(self):
        self.check_grad([(np.float32(2.00001), np.float32(2))], 0.01)  # site: float32


class TestFromAnotherFile(op_test.Inherited, op_test.OpTest):  # site: float32
    got, want = exp("float32")
