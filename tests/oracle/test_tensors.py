"""Array code: its values against Arb, its gradients against differences, and its error bounds."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from opgate import dtypes
from opgate.oracle.core import number_systems
from opgate.oracle.core.evaluate import Task, in_floats, in_high_precision
from opgate.oracle.numbers import ArbNumbers, MpmathNumbers
from opgate.oracle.truth import State

STEPS = {
    "add": lambda m, x, y: x + y,
    "subtract": lambda m, x, y: 0.3 - x - y[0],
    "multiply": lambda m, x, y: x * y[:, :1],
    "divide": lambda m, x, y: x / (1 + y**2),
    "power": lambda m, x, y: (abs(x) + 1) ** 0.75,
    "root": lambda m, x, y: m.sqrt(x * x + 2),
    "exp": lambda m, x, y: m.exp(-abs(x)),
    "log": lambda m, x, y: m.log(x * x + 2) + m.log1p(y * y),
    "tanh": lambda m, x, y: m.tanh(x) + m.sigmoid(y * x),
    "erf": lambda m, x, y: m.erf(x) * m.erfc(y / 2),
    "waves": lambda m, x, y: m.sin(x) + m.cos(x * y) + m.expm1(m.atan(x)),
    "complex": lambda m, x, y: abs(m.log(m.complex(x, y) / (y + 2j))),
    "conv": lambda m, x, y: m.conv(x[None, None], y[None, None, :3, :3], padding=1)[0, 0] / 4,
    "matmul": lambda m, x, y: x @ y.mT / 4,
    "centre": lambda m, x, y: x - x.mean(0, keepdims=True),
    "max": lambda m, x, y: y + (x + y).max(-1, keepdims=True),
    "prod": lambda m, x, y: y * (x / 4 + 1).prod(0),
    "cumsum": lambda m, x, y: x.cumsum(0),
    "logcumsumexp": lambda m, x, y: m.logcumsumexp(x),
    "where": lambda m, x, y: m.where(y > 0, x, y),
    "gather": lambda m, x, y: x[np.array([0, 0, 3, 1])],
    "pad": lambda m, x, y: m.pad(x, [(1, 0)], 2)[:, :-1],
    "stack": lambda m, x, y: m.stack([x, y], -1).sum(-1).transpose(1, 0),
}
programs = st.lists(st.sampled_from(list(STEPS)), min_size=1, max_size=3)
seeds = st.integers(0, 1 << 30)


def formula_of(program):
    def formula(m, x, y):
        for name in program:
            x = STEPS[name](m, x, y)
        return x

    return formula


def arguments(seed):
    x, y = dtypes.widen(np.random.default_rng(seed).normal(size=(2, 4, 4)).astype(np.float32))
    return {"x": x, "y": y}


def precisely(formula, task, library=ArbNumbers):
    return in_high_precision(formula, task, library(), [200])


def assert_within_its_bound(rough, exact):
    ulps = np.abs(exact.error_of(rough.value) + rough.residual)
    known = exact.state == State.KNOWN
    assert known.any()
    error = ulps * dtypes.ulp(exact.value, "float64")
    assert (error <= rough.uncertainty * rough.allowance + 1e-55)[known].all()


@given(programs, seeds, st.sampled_from(["float32", "float64"]), st.booleans())
def test_the_truth_in_floats_is_within_its_bound_of_arbs(program, seed, dtype, is_backward):
    wanted = dict.fromkeys(["x", "y"] if is_backward else ["out"], dtype)
    task = Task(arguments(seed), wanted, (1.0, -2.0, 0.5) if is_backward else None)
    rough, exact = in_floats(formula_of(program), task), precisely(formula_of(program), task)
    for name in wanted:
        assert_within_its_bound(rough[name], exact[name])


@given(programs, seeds)
def test_gradients_agree_with_differences(program, seed):
    formula, args = formula_of(program), arguments(seed)
    weights, *directions = np.random.default_rng(seed + 1).normal(size=(3, 4, 4))

    def moved_by(step):
        moved = {name: args[name] + step * way for name, way in zip(args, directions, strict=True)}
        return (in_floats(formula, Task(moved, {"out": "float64"}))["out"].value * weights).sum()

    task = Task(args, dict.fromkeys(args, "float64"), tuple(weights.flat))
    gradients = [one.value for one in in_floats(formula, task).values()]
    slope = (moved_by(1e-7) - moved_by(-1e-7)) / 2e-7
    assert np.vdot(gradients, directions) == pytest.approx(slope, rel=1e-5, abs=1e-5)


@given(programs, seeds)
def test_the_same_steps_in_float32_stay_within_the_allowance(program, seed):
    task = Task(arguments(seed), {"out": "float32"})
    truth = in_floats(formula_of(program), task)["out"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(number_systems, "WIDEST_FLOAT", np.float32)
        got = in_floats(formula_of(program), Task(task.args, {"out": "float64"}))["out"].value
    assert (np.abs(got - truth.value) <= truth.allowance).all()


@pytest.mark.parametrize("name", STEPS)
def test_mpmath_agrees_with_arb(name):
    task = Task(arguments(0), {"x": "float64"}, (1.0, 3.0, -2.0))
    one, other = (precisely(STEPS[name], task, each)["x"] for each in (ArbNumbers, MpmathNumbers))
    np.testing.assert_allclose(one.value, other.value, rtol=0, atol=1e-50)


def test_a_large_float64_product_is_split_and_keeps_its_bound():
    rng = np.random.default_rng(0)
    x, y = (
        rng.normal(size=(40, 300)) * np.exp2(rng.integers(-9, 9, 300)),
        rng.normal(size=(300, 40)),
    )
    rough = in_floats(lambda m, x, y: x @ y, Task({"x": x, "y": y}, {"out": "float64"}))["out"]
    exact = precisely(lambda m, x, y: x @ y, Task({"x": x[:2], "y": y}, {"out": "float64"}))["out"]
    assert rough.uncertainty < 0.1 or np.finfo(np.longdouble).nmant == 52
    assert_within_its_bound(rough.map(lambda array: array[:2]), exact)


def test_the_allowance_of_a_sum_follows_from_its_length_and_accumulator():
    for length, (dtype, u) in itertools.product(
        (16, 4096), [("bfloat16", 2**-24), ("float64", 2**-53)]
    ):
        x = np.random.default_rng(0).normal(size=length)
        truth = in_floats(lambda m, x: x.sum(), Task({"x": x}, {"out": dtype}))["out"]
        assert truth.allowance / u == pytest.approx((8 + 2 * math.sqrt(length)) * np.abs(x).sum())


def test_a_closer_look_allows_more_only_to_terms_that_are_alike():
    def growth(x):
        task = Task({"x": x}, {"out": "float32"}, looks_closely=True)
        return in_floats(lambda m, x: x.sum(), task)["out"].allowance / (2**-24 * x.sum())

    assert growth(np.random.default_rng(0).uniform(size=10_000)) < 400
    assert growth(np.full(10_000, 0.1)) == pytest.approx(10_008)
    assert growth(np.full(1_000_000, 0.1)) * 2**-24 < 0.005


def test_numpy_may_not_take_a_tensor_out_of_its_hands():
    with pytest.raises(TypeError):
        in_floats(lambda m, x: np.exp(x), Task({"x": np.ones(2)}, {"out": "float32"}))
