"""The oracles of linear algebra, against closed forms, identities, exact rationals and mpmath."""

import math
from fractions import Fraction

import numpy as np
import pytest
import scipy.linalg
from opgate.cases.call import GRAD_OUT, Call
from opgate.cases.json_args import args_from_json, to_json
from opgate.cases.plan import Plan
from opgate.engine.runner import Runner
from opgate.judge.values import wanted
from opgate.oracle.pool import OracleError
from opgate.oracle.truth import State
from opgate.spec.loader import find_spec

NAN, INF = math.nan, math.inf
OPERATORS = [
    "cdist", "pdist", "corrcoef", "vander", "cholesky_inverse", "lu_solve", "householder_product",
    "baddbmm",
]  # fmt: skip


@pytest.fixture(scope="module")
def oracles():
    with Runner() as runner:
        yield {name: runner.oracle(find_spec(name)) for name in OPERATORS}


@pytest.fixture
def truth(oracles):
    def of(op, dtype="float64", by=None, /, **args):
        plain = {name: to_json(value) for name, value in args.items()}
        parsed = args_from_json(oracles[op].spec, dtype, plain)
        call = Call(dtype, parsed, needs_grad=(by,) if by else (), grad_out=by and GRAD_OUT)
        (only,) = oracles[op].best_truths(call).values()
        return only

    return of


def assert_is(truth, right, dtype="float64"):
    assert (truth.state == State.KNOWN).all()
    np.testing.assert_array_equal(wanted(truth, dtype), np.array(right, dtype), strict=True)


@pytest.mark.parametrize(
    ("p", "gaps", "right"),
    [
        (2.0, [3, 4, 12], 13),
        (2.0, [3 * 2.0**1000, 2.0**1002, 0], 5 * 2.0**1000),
        (3.0, [3, -4, 5], 6),
        (1.0, [3, -4, 5], 12),
        (0.5, [1, -4, 9], 36),
        (0.0, [3, 0, -5], 2),
        (INF, [3, -7, 5], 7),
        (INF, [3, NAN, 5], NAN),
        (2.0, [3, -INF, 5], INF),
    ],
)
def test_distances_of_whole_numbers(truth, p, gaps, right):
    assert_is(truth("cdist", x=[gaps], y=[[0, 0, 0]], p=p), [[right]])
    assert_is(truth("pdist", x=[[0, 0, 0], gaps], p=p), [right])


def test_distances_come_in_the_promised_order(truth):
    assert_is(truth("pdist", x=[[0], [1], [3], [7]]), [1, 3, 7, 2, 6, 4])
    batch = truth("cdist", x=[[[0], [1]], [[5], [9]]], y=[[[3]], [[5]]])
    assert_is(batch, [[[3], [2]], [[0], [4]]])
    assert truth("pdist", x=[[INF], [INF]]).state == [State.FREE]


@pytest.mark.parametrize(
    ("op", "options", "shapes"),
    [
        *[("cdist", {"p": p}, {"x": (2, 2, 2), "y": (2, 1, 2)}) for p in (0.5, 1.0, 3.0, INF)],
        (
            "baddbmm",
            {"alpha": 0.3, "beta": -2.0},
            {"input": (1, 2, 1), "x": (2, 2, 1), "y": (2, 1, 3)},
        ),
    ],
)
def test_gradients_match_central_differences(truth, op, options, shapes):
    rng, step = np.random.default_rng(1), 1e-6
    args = {name: rng.normal(size=shape) for name, shape in shapes.items()} | options
    for name, shape in shapes.items():
        direction = rng.normal(size=shape)
        above, below = (
            truth(op, **args | {name: args[name] + shift * direction}).value
            for shift in (step, -step)
        )
        slope = np.vdot(np.resize(GRAD_OUT, above.shape), above - below) / (2 * step)
        gradient = truth(op, "float64", name, **args).value
        assert np.vdot(gradient, direction) == pytest.approx(slope, rel=1e-6)


def test_cdist_gradient_is_zero_where_a_coordinate_agrees(truth):
    assert_is(truth("cdist", "float64", "x", x=[[1, 5]], y=[[1, 1]], p=0.5), [[0, 1]])


def test_corrcoef_ignores_offsets_and_units(truth):
    ramp, shuffled = np.array([1.0, 2, 3]), np.array([1.0, 3, 2])
    x = np.array([ramp + 1e9, shuffled * 2.0**1000, -ramp * 2.0**-1000])
    right = [[1, 0.5, -1], [0.5, 1, -0.5], [-1, -0.5, 1]]
    assert_is(truth("corrcoef", x=x), right)
    assert_is(truth("corrcoef", x=x.T, rowvar=False), right)
    assert truth("corrcoef", x=x).normwise[0, 0] == pytest.approx(2e9 * math.sqrt(1.5))


def test_corrcoef_conjugates_the_second_variable(truth):
    x = np.array([1, 2j, 3 + 1j])
    assert_is(truth("corrcoef", "complex128", x=[x, 1j * x]), [[1, -1j], [1j, 1]], "complex128")


def test_corrcoef_of_a_constant_or_a_nan_leaves_the_others_alone(truth):
    states = truth("corrcoef", x=[[1, 2, 4], [0.1, 0.1, 0.1], [1, NAN, 2]]).state
    assert states[0].tolist() == [State.KNOWN, State.FREE, State.NONFINITE]


def test_vander_powers(truth):
    powers = [float(Fraction(0.1) ** k) for k in range(40)]
    assert_is(truth("vander", x=[0.1], n=40, increasing=True), [powers])
    assert_is(truth("vander", x=[0, NAN, -INF]), [[0, 0, 1], [NAN, NAN, 1], [INF, -INF, 1]])
    assert_is(truth("vander", "complex128", x=[1 + 1j], n=3), [[2j, 1 + 1j, 1]], "complex128")
    whole = truth("vander", "int64", x=[3], n=41)
    assert (whole.state[0, 0], whole.value[0, 1]) == (State.FREE, 3**39)


def test_cholesky_inverse_of_the_second_difference_matrix(truth):
    # With ones below the diagonal, x x' is min(i, j), whose inverse is tridiagonal.
    lower, right = np.tril(np.ones((4, 4))), 2 * np.eye(4) - np.eye(4, k=1) - np.eye(4, k=-1)
    right[-1, -1] = 1
    assert_is(truth("cholesky_inverse", x=lower), right)
    assert_is(truth("cholesky_inverse", x=lower.T, upper=True), right)
    assert (truth("cholesky_inverse", x=lower.T).state == State.FREE).all()


def test_cholesky_inverse_does_not_excuse_squaring_the_condition(truth):
    tiny = 2.0**-40
    inverse = truth("cholesky_inverse", x=[[1, 0], [1, tiny]])
    assert_is(inverse, [[1 + tiny**-2, -(tiny**-2)], [-(tiny**-2), tiny**-2]])
    assert inverse.normwise < 10


@pytest.mark.parametrize("trans", ["N", "T", "H"])
def test_lu_solve_recovers_a_solution_of_whole_numbers(truth, trans):
    lower = np.array([[1, 0, 0], [2j, 1, 0], [-1, 3, 1]])
    upper = np.array([[3, 1, -2], [0, 7j, 1 + 1j], [0, 0, -5]])
    # Swapping rows 1 and 3, then 2 and 3, brings A's rows into the order 3, 1, 2.
    matrix = (lower @ upper)[[1, 2, 0]]
    system = {"N": matrix, "T": matrix.T, "H": matrix.conj().T}[trans]
    solution = np.array([[1, 2j], [3, -4], [5 + 1j, 6]])
    args = {"B": system @ solution, "LU": np.tril(lower, -1) + upper, "pivots": [3, 3, 3]}
    assert_is(truth("lu_solve", "complex128", **args, trans=trans), solution, "complex128")


def test_lu_solve_condition_grows_with_cancellation(truth):
    def solve(last):
        return truth("lu_solve", B=[[1], [last]], LU=[[1, 0], [1, 1e-6]], pivots=[1, 2])

    assert solve(3).normwise < 5
    assert solve(1 + 1e-6).normwise == pytest.approx(math.sqrt(2) * 1e6, rel=1e-3)


def test_householder_product_is_the_q_of_a_factorisation(truth):
    matrix = np.random.default_rng(2).normal(size=(5, 6)).view(complex)
    (packed, tau), r = scipy.linalg.qr(matrix, mode="raw")
    q = wanted(truth("householder_product", "complex128", x=packed, tau=tau), "complex128")
    np.testing.assert_allclose(q @ r, matrix, rtol=0, atol=1e-14)
    np.testing.assert_allclose(q.conj().T @ q, np.eye(3), rtol=0, atol=1e-14)


def test_one_reflector_swaps_two_axes(truth):
    assert_is(truth("householder_product", x=[[9, 9], [1, 9]], tau=[1]), [[0, -1], [-1, 0]])


@pytest.mark.parametrize("dtype", ["float64", "complex128"])
def test_generated_reflectors_are_unitary(oracles, dtype):
    oracle = oracles["householder_product"]
    q = wanted(oracle.truths(Plan(oracle.spec, dtype, seed=0).control)["out"], dtype)
    np.testing.assert_allclose(q.conj().T @ q, np.eye(q.shape[1]), rtol=0, atol=1e-14)


def test_baddbmm_against_rationals(truth):
    args = {"x": [[[1e30, 0.3, -1e30]]], "y": [[[1], [0.7], [1]]], "alpha": 0.1}
    product = Fraction(0.1) * Fraction(0.3) * Fraction(0.7)
    assert_is(truth("baddbmm", input=[[[5]]], beta=-2.0, **args), [[[float(product - 10)]]])
    assert_is(truth("baddbmm", input=[[[NAN]]], beta=0.0, **args), [[[float(product)]]])
    assert_is(truth("baddbmm", input=[[[1]]], x=[[[INF]]], y=[[[0, -1]]]), [[[NAN, -INF]]])


@pytest.mark.parametrize(
    ("op", "args"),
    [
        ("cdist", {"x": [[1, 2]], "y": [[1]]}),
        ("pdist", {"x": [[1], [2]], "p": -1.0}),
        ("cholesky_inverse", {"x": [[1, 0]]}),
        ("lu_solve", {"B": [[1]], "LU": [[1]], "pivots": [2]}),
        ("householder_product", {"x": [[1, 2]], "tau": [1]}),
        ("baddbmm", {"input": [[[1]]], "x": [[[1, 2]]], "y": [[[1]]]}),
    ],
)
def test_input_outside_the_domain_is_refused(truth, op, args):
    with pytest.raises(OracleError, match=r"needs|cannot multiply"):
        truth(op, **args)


@pytest.mark.parametrize("op", OPERATORS)
def test_mpmath_confirms_each_region_and_gradient(oracles, op):
    for dtype in {"float64", "complex128"}.intersection(oracles[op].spec.dtypes_on("cpu")):
        plan = Plan(oracles[op].spec, dtype, seed=0)
        for name, clause in plan.clauses.items():
            if clause.check in ("values", "gradient") and not clause.via:
                for region, cases in plan.cases(name, graph=False).items():
                    is_long = (
                        region in ("long", "large", "model", "ragged") and cases[0].call.size > 1024
                    )
                    assert is_long or oracles[op].confirm(cases[0].call), (name, region)
