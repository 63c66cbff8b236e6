"""The oracles of scans and reductions, against closed forms, exact rationals and mpmath."""

import math
import statistics
from fractions import Fraction

import numpy as np
import pytest
from opgate.cases.call import Call
from opgate.cases.json_args import args_from_json
from opgate.cases.plan import Plan
from opgate.engine.runner import Runner
from opgate.judge.values import wanted
from opgate.oracle.pool import OracleError
from opgate.oracle.truth import State
from opgate.spec.loader import find_spec

NAN, INF, MAX = math.nan, math.inf, float(np.finfo(float).max)
OPERATORS = [
    "logcumsumexp", "trapezoid", "cumulative_trapezoid", "nanmean", "nanmedian", "quantile",
    "nanquantile", "count_nonzero",
]  # fmt: skip


@pytest.fixture(scope="module")
def oracles():
    with Runner() as runner:
        yield {name: runner.oracle(find_spec(name)) for name in OPERATORS}


@pytest.fixture
def truth(oracles):
    def of(op, grad_out=None, /, **args):
        parsed = args_from_json(oracles[op].spec, "float64", args)
        call = Call("float64", parsed, needs_grad=("x",) if grad_out else (), grad_out=grad_out)
        (only,) = oracles[op].best_truths(call).values()
        return only

    return of


def assert_is(truth, right, dtype="float64"):
    assert (truth.state == State.KNOWN).all()
    np.testing.assert_array_equal(wanted(truth, dtype), np.array(right, dtype), strict=True)


@pytest.mark.parametrize(
    ("x", "right"),
    [
        ([0.5, NAN, -1], [0.5, NAN, NAN]),
        ([0, 0, 0, 0], [0, math.log(2), math.log(3), math.log(4)]),
        ([-INF, -INF, 2, INF, INF, 1], [-INF, -INF, 2, INF, INF, INF]),
        ([INF, NAN, INF], [INF, NAN, NAN]),
        ([0, -512], [0, math.exp(-512)]),
        ([-MAX, MAX, MAX], [-MAX, MAX, MAX]),
    ],
)
def test_logcumsumexp_closed_forms(truth, x, right):
    assert_is(truth("logcumsumexp", x=x), right)


def test_logcumsumexp_of_a_geometric_series(truth):
    steps = np.arange(1.0, 9)
    right = 1000 + np.log(np.expm1(steps) / math.expm1(1))
    got = truth("logcumsumexp", x=(999 + steps).tolist()).value
    np.testing.assert_allclose(got, right, rtol=3e-16)


def test_logcumsumexp_options(truth):
    x, two = [[0, 0, 0], [0, 0, -INF]], math.log(2)
    assert_is(truth("logcumsumexp", x=x, axis=-2), [[0, 0, 0], [two, two, 0]])
    backwards = truth("logcumsumexp", x=x, axis=1, exclusive=True, reverse=True)
    assert_is(backwards, [[two, 0, -INF], [0, -INF, -INF]])
    assert truth("logcumsumexp", x=[0.1], dtype="float32").value == [float(np.float32(0.1))]


def test_logcumsumexp_gradient_of_equal_terms_is_a_sum_of_reciprocals(truth):
    weights = (1.0, -2.0, 2.0)
    shares = [Fraction(weight) / (k + 1) for k, weight in enumerate(weights)]
    right = [float(sum(shares[j:])) for j in range(3)]
    assert_is(truth("logcumsumexp", weights, x=[700, 700, 700]), right)
    exclusive = truth("logcumsumexp", weights, x=[5, 5, 5], exclusive=True, reverse=True)
    assert_is(exclusive, [0, 0.5, -1.5])


def test_logcumsumexp_allows_for_the_gain_of_relative_changes(truth):
    x = np.array([-3.0, -0.5, -1.0])
    result = np.logaddexp.reduce(x)
    size = abs(result) + np.abs(x) @ np.exp(x - result)
    allowance = truth("logcumsumexp", x=x.tolist()).allowance[-1]
    assert allowance * 2**53 == pytest.approx((8 + 2 * math.sqrt(3)) * size)


def test_the_trapezoid_rule_is_exact_for_a_straight_line(truth):
    x = np.array([-1, 0.5, 4, 2.25])
    y, areas = (2 * x + 3).tolist(), (x**2 + 3 * x + 2)[1:]
    assert_is(truth("trapezoid", y=y, x=x.tolist()), areas[-1])
    columns = truth("cumulative_trapezoid", y=[[v, -v] for v in y], x=x.tolist(), axis=0)
    assert_is(columns, np.outer(areas, [1, -1]))


def test_trapezoid_spacing_and_limits(truth):
    assert_is(truth("trapezoid", y=[1, 2, 7], dx=0.1), float(6 * Fraction(0.1)))
    assert_is(truth("trapezoid", y=[MAX, MAX], dx=0.5), MAX / 2)
    assert_is(truth("trapezoid", y=[[3], [4]]), [0, 0])
    assert_is(truth("cumulative_trapezoid", y=[1, 3, INF, 1, -INF]), [2, INF, INF, NAN])


def test_nanmean_is_the_exact_mean_of_the_rest(truth):
    x = [[1e30, 0.1, NAN, -1e30], [MAX, MAX, MAX, NAN], [NAN] * 4, [INF, 1, NAN, 1]]
    assert_is(truth("nanmean", x=x, axis=1), [float(Fraction(0.1) / 3), MAX, NAN, INF])
    gradient = truth("nanmean", (1.0, -2.0), x=[[1, NAN, 5], [1, 2, 3]], axis=-1)
    assert_is(gradient, [[0.5, 0, 0.5], [-2 / 3] * 3])


@pytest.mark.parametrize("keepdim", [False, True])
@pytest.mark.parametrize("axis", [None, 0, -2, (2, 0), (0, 1, 2)])
def test_axes_are_reduced_as_a_sum_reduces_them(truth, axis, keepdim):
    x = np.arange(24).reshape(2, 3, 4) ** 2 % 7
    total, ones = x.sum(axis, keepdims=keepdim), np.ones_like(x).sum(axis, keepdims=keepdim)
    args = {"x": x.tolist(), "axis": axis, "keepdim": keepdim}
    assert_is(truth("nanmean", **args), total / ones)
    assert_is(truth("count_nonzero", **args), np.sign(x).sum(axis, keepdims=keepdim), "int64")


def test_count_nonzero_counts_nan_and_subnormals_but_neither_zero(truth):
    assert_is(truth("count_nonzero", x=[0.0, -0.0, NAN, 5e-324, -INF]), 3, "int64")


@pytest.mark.parametrize("count", [2, 5, 8])
def test_order_statistics_match_the_standard_library_on_rationals(truth, count):
    x = np.random.default_rng(count).normal(size=count).tolist()
    rationals, gappy = list(map(Fraction, x)), [NAN, *x, NAN]
    right = list(map(float, statistics.quantiles(rationals, n=8, method="inclusive")))
    eighths = [k / 8 for k in range(9)]
    assert_is(truth("quantile", x=x, q=eighths), [min(x), *right, max(x)])
    assert_is(truth("nanquantile", x=gappy, q=eighths), [min(x), *right, max(x)])
    assert_is(truth("quantile", x=gappy, q=eighths), [NAN] * 9)
    assert_is(truth("nanmedian", x=gappy), float(statistics.median(rationals)))


def test_quantiles_at_the_ends_of_the_range(truth):
    assert_is(truth("quantile", x=[INF, 1, 2], q=[0.25, 0.5, 0.75, 1]), [1.5, 2, INF, INF])
    assert_is(truth("quantile", x=[MAX, -MAX], q=0.25), -MAX / 2)
    assert_is(truth("nanmedian", x=[[MAX, MAX], [NAN, NAN]], axis=1), [MAX, NAN])
    assert truth("quantile", x=[1, 2, INF, INF, INF, INF], q=0.2).state == State.FREE


def test_a_quantile_beside_a_wide_gap_is_ill_conditioned_but_a_median_is_not(truth):
    assert truth("quantile", x=[1, 1, 1e6], q=0.5).normwise == 1e6
    assert truth("nanmedian", x=[1, 1, 1e6]).normwise == 1


def test_nanmedian_gradient(truth):
    x = [[3, NAN, 1, 2], [4, 1, 3, 2], [1, 2, 2, NAN]]
    gradient = truth("nanmedian", (1.0, -2.0, 2.0), x=x, axis=1)
    assert gradient.value[:2].tolist() == [[0, 0, 0, 1], [0, 0, -1, -1]]
    assert gradient.has_choice[:, 1].tolist() == [False, False, True]
    assert gradient.allowed[2, 1].tolist() == [[0, 2]]  # tied elements may share it in any way


@pytest.mark.parametrize(
    ("op", "args"),
    [
        ("trapezoid", {"y": [1, 2], "x": [1, 2, 3]}),
        ("trapezoid", {"y": [1, 2], "x": [1, 2], "dx": 1.0}),
        ("cumulative_trapezoid", {"y": [1, 2], "dx": float("inf")}),
        ("quantile", {"x": [1, 2], "q": 1.5}),
        ("nanmean", {"x": [1, 2], "axis": 1}),
    ],
)
def test_input_outside_the_domain_is_refused(truth, op, args):
    with pytest.raises(OracleError, match=r"needs|out of bounds"):
        truth(op, **args)


@pytest.mark.parametrize("op", OPERATORS)
def test_mpmath_confirms_each_region_and_gradient(oracles, op):
    plan = Plan(oracles[op].spec, "float64", seed=0)
    for name, clause in plan.clauses.items():
        if clause.check in ("values", "gradient") and not clause.via:
            for region, cases in plan.cases(name, graph=False).items():
                is_long = region in ("long", "large", "millions") and cases[0].call.size > 1024
                assert is_long or oracles[op].confirm(cases[0].call), (name, region)
