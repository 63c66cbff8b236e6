"""The allowance stays sharp through many products, and holds at branches and on tensor cores."""

from types import SimpleNamespace

import mpmath
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from opgate import dtypes
from opgate.backends.tensor_cores import Core
from opgate.judge.accumulated import assess_accumulated
from opgate.judge.contracts import Criteria
from opgate.oracle.core.evaluate import Task, in_floats
from opgate.spec.model import Accuracy

from benchmarks import tensor_core_model as model

WIDTH = 256
STEPS = {
    "product": lambda m, x, w, keep: keep(x @ w),
    "positive product": lambda m, x, w, keep: keep(abs(x) @ abs(w) / 8),
    "relu": lambda m, x, w, keep: m.where(x > 0, x, 0 * x),
    "gate": lambda m, x, w, keep: x * (x > 0.25),
    "window": lambda m, x, w, keep: m.where((x > -0.5) & ~(x > 0.5), x + 1, x),
    "sigmoid": lambda m, x, w, keep: keep(1 / (1 + m.exp(-x))),
    "tanh": lambda m, x, w, keep: keep(m.tanh(x)),
    "clamp": lambda m, x, w, keep: m.minimum(m.maximum(x, -0.75), 0.75),
    "residual": lambda m, x, w, keep: keep(x + x @ w),
    "norm": lambda m, x, w, keep: keep(x / m.sqrt((x * x).mean(-1, keepdims=True) + 0.125)),
}


def judged(got, formula, args, dtype="float32", grad_out=None):
    wide = {name: dtypes.widen(one) for name, one in args.items()}
    [truth] = in_floats(formula, Task(wide, {"x": dtype}, grad_out)).values()
    return assess_accumulated(got, truth, dtype, Criteria(Accuracy(contract="accumulated")))


def network(steps, keep):
    def formula(m, x, **weights):
        for step, w in zip(steps, weights.values(), strict=True):
            x = STEPS[step](m, x, w, keep)
        return x

    return formula


def draw(count, seed, dtype="float32"):
    rng = np.random.default_rng(seed)
    weights = {f"w{at}": rng.normal(0, WIDTH**-0.5, (WIDTH, WIDTH)) for at in range(count)}
    args = {"x": rng.normal(size=(8, WIDTH))} | weights
    return {name: dtypes.cast(one, dtype) for name, one in args.items()}


@settings(max_examples=30)
@given(
    st.lists(st.sampled_from(list(STEPS)), min_size=4, max_size=10),
    st.sampled_from(["float32", "bfloat16"]),
    st.integers(0, 999),
)
def test_a_deep_formula_passes_in_the_kernels_own_arithmetic(steps, dtype, seed):
    args = draw(len(steps), seed, dtype)
    kernel = network(steps, lambda x: dtypes.cast(x, dtype).astype("float32"))
    got = kernel(np, **{name: one.astype("float32") for name, one in args.items()})
    formula = network(steps, lambda x: x.stored())
    assert judged(dtypes.cast(got, dtype), formula, args, dtype).excess.max() <= 1


class InMpmath(np.ndarray):
    """An array of mpmath's numbers, whose product is quick enough at this width."""

    def __matmul__(self, other):
        rows = [[mpmath.fdot(row, column) for column in other.T] for row in self]
        return np.array(rows).view(InMpmath)


@settings(max_examples=8)
@given(st.lists(st.sampled_from(list(STEPS)), min_size=5, max_size=10), st.integers(0, 999))
def test_a_deep_truth_is_within_its_uncertainty_of_plain_mpmath(steps, seed):
    args = {name: one.astype(float) for name, one in draw(len(steps), seed).items()}
    args["x"] = args["x"][:1]
    formula = network(steps, lambda x: x)
    truth = in_floats(formula, Task(args, {"out": "float32"}))["out"]
    m = SimpleNamespace(
        where=lambda *sides: np.where(*sides).view(InMpmath),
        minimum=np.minimum,
        maximum=np.maximum,
        **{name: np.frompyfunc(getattr(mpmath, name), 1, 1) for name in ("exp", "sqrt", "tanh")},
    )
    with mpmath.workprec(120):
        x = np.frompyfunc(mpmath.mpf, 1, 1)(args["x"]).view(InMpmath)
        error = abs(formula(m, **args | {"x": x}) - truth.value).astype(float)
    assert (error <= truth.uncertainty * truth.allowance).all()
    assert truth.uncertainty < 1e-3


@pytest.mark.parametrize("depth", [2, 8])
def test_a_hundredth_of_a_percent_fails_after_many_products(depth):
    formula = network(["product", "relu"] * depth, lambda x: x)
    args = draw(2 * depth, 0)
    right = judged(formula(np, **args), formula, args)
    assert right.judged.all()
    assert right.excess.max() < 1
    assert judged(formula(np, **args) * np.float32(1.0001), formula, args).excess.max() > 1


def test_a_branch_allows_its_other_side_only_within_the_conditions_error():
    x = np.array([[1, 2.0**-30, -1], [1, 2.0**-10, -1]], "float32")

    def step(m, x):
        return m.where(x.sum(-1) > 0, 1, 0)

    assert (judged(np.zeros(2), step, {"x": x}).excess > 1).tolist() == [False, True]

    def relu(m, x):
        return m.where(x.sum(-1) > 0, x.sum(-1), 0)

    points = judged(np.zeros((2, 3)), relu, {"x": x}, grad_out=[1.0])
    assert (points.excess > 1).all(-1).tolist() == [False, True]


def test_the_gradient_of_a_maximum_may_go_to_any_that_rounding_could_put_on_top():
    x = np.array([[1, 0], [1, 2.0**-30], [0.5, 0]], "float32")

    def top(m, x):
        return x.sum(-1).max()

    verdicts = [
        judged(np.repeat(row[:, None], 2, 1), top, {"x": x}, grad_out=[1.0]).excess.max() <= 1
        for row in np.eye(3)
    ]
    assert verdicts == [True, True, False]


@pytest.mark.parametrize("kernel", model.KERNELS)
@pytest.mark.parametrize("card", ["V100", "H100"])
def test_a_product_on_tensor_cores_passes(kernel, card):
    assert model.passes(kernel, model.CORES[card], "float16", 8192, is_signed=False)
    assert model.passes(kernel, model.CORES[card], "bfloat16", 1024, is_signed=True, splits=8)


@pytest.mark.parametrize("is_signed", [False, True])
def test_a_poorer_accumulator_than_any_tensor_cores_fails(is_signed):
    assert not model.passes("matmul", Core(16, 14, 14), "float16", 8192, is_signed=is_signed)


def test_the_model_cuts_and_never_rounds():
    ones, terms = np.ones(4), [1, 0.75 * 2.0**-23, 0.75 * 2.0**-23, 0]
    assert model.dot(model.CORES["V100"], "float16", ones, terms) == 1
    assert model.dot(model.CORES["A100"], "float16", ones, terms) == 1 + 2.0**-23
