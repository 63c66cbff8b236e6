"""What `m` offers array code, against torch: in values, in derivatives and within the allowance."""

import numpy as np
import pytest
from opgate import dtypes
from opgate.judge.accumulated import assess_accumulated
from opgate.judge.contracts import Criteria
from opgate.oracle.core.evaluate import Task, in_floats, in_high_precision
from opgate.oracle.further import Further
from opgate.oracle.numbers import ArbNumbers
from opgate.spec.model import Accuracy

torch = pytest.importorskip("torch")
F = torch.nn.functional

PICKS = np.array([[3, 0, 0], [1, 2, 4]] * 3)
SLIDING = {"stride": 2, "padding": 1, "dilation": 2, "groups": 2}


def by_name(name):
    def formula(m, x, y):
        return getattr(m, name)(x * y - y * y / 4)

    return formula, lambda x, y: formula(torch, x, y)


def in_rank(rank):
    image, window = (2, 4, *(7, 6, 5)[:rank]), (3, 2, 2)[:rank]

    def theirs(name):
        return getattr(F, f"{name}{rank}d")

    return {
        f"conv{rank}": (
            lambda m, x, y: m.conv(x, y, **SLIDING),
            lambda x, y: theirs("conv")(x, y, **SLIDING),
            image,
            (6, 2, *window),
        ),
        f"conv_transpose{rank}": (
            lambda m, x, y: m.conv_transpose(x, y, output_padding=1, **SLIDING),
            lambda x, y: theirs("conv_transpose")(x, y, output_padding=1, **SLIDING),
            image,
            (4, 3, *window),
        ),
        f"max_pool{rank}": (
            lambda m, x, y: m.max_pool(x * y, window, 2, 1, ceil_mode=True),
            lambda x, y: theirs("max_pool")(x * y, window, 2, 1, ceil_mode=True),
            image,
            image,
        ),
        f"avg_pool{rank}": (
            lambda m, x, y: m.avg_pool(x * y, window, 3, 1, ceil_mode=True),
            lambda x, y: theirs("avg_pool")(x * y, window, 3, 1, ceil_mode=True),
            image,
            image,
        ),
    }


FUNCTIONS = ["tanh", "sigmoid", "erf", "erfc", "expm1", "sin", "cos", "atan"]
REAL = {name: by_name(name) for name in FUNCTIONS} | in_rank(1) | in_rank(2) | in_rank(3)
REAL |= {
    "round": (lambda m, x, y: m.round(x * 4) * y, lambda x, y: (x * 4).round() * y),
    "floor": (lambda m, x, y: m.floor(x * 4) * y, lambda x, y: (x * 4).floor() * y),
    "rsqrt": (lambda m, x, y: m.rsqrt(x * x + y * y), lambda x, y: (x * x + y * y).rsqrt()),
    "maximum": (lambda m, x, y: m.maximum(x, y[0]) ** 2, lambda x, y: x.maximum(y[0]) ** 2),
    "minimum": (lambda m, x, y: m.minimum(x * y, 0.5), lambda x, y: (x * y).clamp(max=0.5)),
    "concatenate": (
        lambda m, x, y: m.concatenate([x, x * y, y[:, :2]], -1),
        lambda x, y: torch.cat([x, x * y, y[:, :2]], -1),
    ),
    "gather": (
        lambda m, x, y: m.gather(x * y, PICKS),
        lambda x, y: (x * y).gather(-1, torch.tensor(PICKS)),
    ),
}
COMPLEX = {
    "product": (lambda m, x, y: x * y.conj() + 2j, lambda x, y: x * y.conj() + 2j),
    "matmul": (lambda m, x, y: x @ y.mT, lambda x, y: x @ y.mT),
    "quotient": (lambda m, x, y: (1 - x) / y.real / y, lambda x, y: (1 - x) / y.real / y),
    "abs": (lambda m, x, y: y * abs(x).sum(0), lambda x, y: y * abs(x).sum(0)),
    "angle": (lambda m, x, y: m.angle(x) * y, lambda x, y: x.angle() * y),
    "complex conv": in_rank(1)["conv1"],
} | {name: by_name(name) for name in ("exp", "log", "sqrt")}
CASES = [
    pytest.param(one, dtype, id=name)
    for table, dtype in ((REAL, "float32"), (COMPLEX, "complex64"))
    for name, one in table.items()
]


def draw(shape, dtype, seed):
    real, imag = np.random.default_rng(seed).normal(size=(2, *shape))
    return dtypes.cast(real + 1j * imag if dtype in dtypes.COMPLEX_PARTS else real, dtype)


def assert_agrees(got, truth, dtype):
    """torch in the dtype is within the allowance, and that is sharp."""
    real_dtype, criteria = dtypes.FORMATS[dtype].parts, Criteria(Accuracy(contract="accumulated"))
    got = dtypes.parts(got.detach().resolve_conj().numpy())
    points = assess_accumulated(got, truth, real_dtype, criteria)
    assert points.judged.all()
    assert points.excess.max() <= 1
    if got.any():
        assert assess_accumulated(got * 1.001, truth, real_dtype, criteria).excess.max() > 1


@pytest.mark.parametrize(("case", "dtype"), CASES)
def test_values_and_every_derivative_agree_with_torch(case, dtype):
    ours, theirs, *shapes = case
    x, y = (draw(shape, dtype, seed) for seed, shape in enumerate(shapes or [(6, 5)] * 2))
    args = {"x": dtypes.widen(x), "y": dtypes.widen(y)}
    moving, other = torch.tensor(x, requires_grad=True), torch.tensor(y, requires_grad=True)
    out = theirs(moving, other)
    assert_agrees(out, in_floats(ours, Task(args, {"out": dtype}))["out"], dtype)

    weights, direction = draw(out.shape, "float32", 2), draw(x.shape, dtype, 3)
    loss = (out.real * torch.tensor(weights)).sum()
    first = torch.autograd.grad(loss, [moving, other], create_graph=True, materialize_grads=True)
    truths = in_floats(ours, Task(args, dict.fromkeys(args, dtype), weights))
    for got, truth in zip(first, truths.values(), strict=True):
        assert_agrees(got, truth, dtype)

    along = Further(
        output=0, along="x", direction=direction, twice=False, imaginary=False, by_hand=False
    )
    slope = (first[0] * torch.tensor(direction).conj()).real.sum() + 0 * other.real.sum()
    [second] = torch.autograd.grad(slope, other)
    assert_agrees(
        second, in_floats(ours, Task(args, {"y": dtype}, weights, further=along))["y"], dtype
    )

    _, forward = torch.func.jvp(lambda x: theirs(x, other), (moving,), (torch.tensor(direction),))
    assert_agrees(forward, in_floats(ours, Task(args, {"out": dtype}, further=along))["out"], dtype)


@pytest.mark.parametrize("name", FUNCTIONS)
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_a_function_in_floats_is_within_its_uncertainty_of_arb_at_any_size(name, dtype):
    sizes = np.array([0, 1e-30, 1e-9, 0.3, 1, 2.5, 6, 26, 90, 700, 1e6, np.inf])
    task = Task({"x": np.r_[sizes, -sizes, np.nan], "y": np.array(0.7)}, {"out": dtype})
    rough = in_floats(REAL[name][0], task)["out"]
    exact = in_high_precision(REAL[name][0], task, ArbNumbers(), [200])["out"]
    is_finite = np.abs(exact.value) < 1e300
    error = np.abs(exact.error_of(rough.value) + rough.residual) * dtypes.ulp(
        exact.value, "float64"
    )
    assert (error <= rough.uncertainty * rough.allowance + 1e-300)[is_finite].all()
    assert rough.uncertainty < 0.6
    np.testing.assert_array_equal(np.isnan(rough.value), np.isnan(exact.value))


def test_a_rounding_may_go_either_way_only_within_its_error_of_a_tie():
    x = np.array([[0.25, 0.25, 2.0**-40], [0.25, 0.25, 2.0**-10]])
    task = Task({"x": x}, {"out": "float32"})
    assert in_floats(lambda m, x: m.round(x.sum(-1)), task)["out"].allowance.tolist() == [1, 0]


def test_a_cast_rounds_an_argument_and_allows_a_computed_number_that_rounding():
    task = Task({"x": np.array([1 + 2.0**-10])}, {"out": "float32"})
    given = in_floats(lambda m, x: m.cast(x, "bfloat16"), task)["out"]
    assert (given.value, given.allowance) == (1, 0)
    computed = in_floats(lambda m, x: m.cast(x * 1, "bfloat16"), task)["out"]
    assert computed.value == task.args["x"]
    assert computed.allowance == pytest.approx(2.0**-8, rel=0.01)
