import math
from fractions import Fraction

import mpmath
import numpy as np
import pytest
import scipy.linalg
from hypothesis import given
from hypothesis import strategies as st
from opgate.cases.call import Call
from opgate.cases.json_args import args_from_json
from opgate.engine.runner import Runner
from opgate.judge.values import wanted
from opgate.oracle import cache
from opgate.oracle.pool import OracleError
from opgate.oracle.truth import State
from opgate.spec.loader import find_spec, load_spec


@pytest.fixture(scope="module")
def oracles():
    with Runner() as runner:
        names = ["polygamma", "matrix_exp", "cummax", "cummin", "isin", "isreal", "apply"]
        yield {name: runner.oracle(find_spec(name)) for name in names}


def ask(oracle, dtype="float64", grad_out=None, /, **args):
    call = Call(
        dtype,
        args_from_json(oracle.spec, dtype, args),
        needs_grad=("x",) if grad_out else (),
        grad_out=grad_out,
    )
    truths, promised = oracle.truths(call), oracle.output_dtypes(call)
    return call, truths, [wanted(truth, promised[name]) for name, truth in truths.items()]


@pytest.mark.parametrize(
    ("dtype", "n", "x", "right"),
    [
        ("float32", 35, 30, pytest.approx(1.0014367e-13, rel=1e-7, abs=0)),
        ("float64", 1, 1e200, 1e-200),
        ("float64", 1, -1000000000000.25, 19.739208802177718),
        ("float64", 1, 1, math.pi**2 / 6),
        ("float64", 1, -10.25, 19.646252424622652),
        ("float64", 0, 1, -0.5772156649015329),
        ("float64", 1, 1e-200, math.inf),
        ("float64", 3, -2, math.inf),
        ("float64", 2, "inf", 0),
    ],
)
def test_polygamma_gives_known_values(oracles, dtype, n, x, right):
    call, _, [want] = ask(oracles["polygamma"], dtype, x=x, n=n)
    assert float(want) == right
    assert oracles["polygamma"].confirm(call)


@given(st.floats(-1e6, 1e6).filter(lambda x: x != round(x)), st.sampled_from([0, 1, 2, 7, 36, 100]))
def test_mpmath_agrees_with_arb(oracles, x, n):
    assert oracles["polygamma"].confirm(ask(oracles["polygamma"], x=x, n=n)[0])


def test_a_half_integer_keeps_its_tiny_value_at_a_high_even_order(oracles):
    # The terms at -5.5..5.5 cancel in pairs, and leave the sum from 6.5 on.
    tail = -math.factorial(100) * sum(Fraction(2, 13 + 2 * k) ** 101 for k in range(60))
    assert ask(oracles["polygamma"], x=-5.5, n=100)[2][0] == float(tail)


def test_truth_is_finer_than_a_float64(oracles):
    truth = ask(oracles["polygamma"], x=1, n=1)[1]["out"]
    with mpmath.workprec(200):
        rest = (mpmath.pi**2 / 6 - float(truth.value)) * 2**52
    assert truth.residual == pytest.approx(float(rest), abs=1e-9)


def test_a_two_sided_pole_has_no_value(oracles):
    truth = ask(oracles["polygamma"], x=[-3, 0, 0.5], n=2)[1]["out"]
    assert truth.state.tolist() == [State.NONFINITE, State.NONFINITE, State.KNOWN]


def test_only_roots_get_slack(oracles):
    slack = ask(oracles["polygamma"], x=[1.4616, -2.000001, 1e-9, 1e9], n=0)[1]["out"].root_slack
    assert slack[0] == pytest.approx(0.9677 * 2**-52, rel=1e-3)
    assert not slack[1:].any()


@pytest.mark.parametrize(
    ("dtype", "x", "right"),
    [
        ("float32", [[7.8, 0], [0, 0]], [math.exp(np.float32(7.8)), 1]),
        ("float64", [[10.7, 0], [0, 0]], [44355.85513029784, 1]),
        ("float32", [[1, 1e8], [0, -1]], [math.e, 1 / math.e]),
    ],
)
def test_matrix_exp_gives_known_diagonals(oracles, dtype, x, right):
    call, _, [want] = ask(oracles["matrix_exp"], dtype, x=x)
    assert np.array_equal(np.diag(want), np.array(right, dtype))
    assert oracles["matrix_exp"].confirm(call)


@pytest.mark.parametrize("seed", range(4))
def test_matrix_exp_condition_and_gradient_match_scipy(oracles, seed):
    x, grad_out = np.random.default_rng(seed).standard_normal((2, 4, 4)) * 3
    condition = ask(oracles["matrix_exp"], x=x.tolist())[1]["out"].normwise
    assert 0.8 < condition / scipy.linalg.expm_cond(x) < 1.001
    _, _, [gradient] = ask(oracles["matrix_exp"], "float64", tuple(grad_out.flat), x=x.tolist())
    np.testing.assert_allclose(gradient, scipy.linalg.expm_frechet(x.T, grad_out)[1], rtol=1e-9)


def test_a_lopsided_matrix_is_well_conditioned_entry_by_entry(oracles):
    truth = ask(oracles["matrix_exp"], x=[[1, 1e8], [0, -1]])[1]["out"]
    assert truth.normwise > 1e14
    assert truth.entrywise < 3


def test_running_extremes_take_the_last_tie_and_keep_nan(oracles):
    x = [1, 3, 3, 0, "nan", 9, "nan"]
    values, indices = ask(oracles["cummax"], x=x)[2]
    np.testing.assert_array_equal(values, np.maximum.accumulate(np.array(x, float)))
    assert indices.tolist() == [0, 1, 2, 2, 4, 4, 6]
    assert ask(oracles["cummin"], x=x)[2][1].tolist() == [0, 0, 0, 3, 4, 4, 6]
    assert ask(oracles["cummax"], "float64", (1.0,), x=x[:4])[2][0].tolist() == [1, 1, 2, 0]


def test_the_discrete_oracles_compare_exactly(oracles):
    elements = [1 + 2**-52, 1, "nan", -0.0]
    [found] = ask(oracles["isin"], elements=elements, test_elements=[1, "nan", 0])[2]
    assert found.tolist() == [False, True, False, True]
    assert ask(oracles["isreal"], "complex64", x=["1e-20j", 2])[2][0].tolist() == [False, True]
    assert ask(oracles["apply"], x=[1, -2], func="@affine")[2][0].tolist() == [5, -4]


def test_a_broken_promise_of_uniqueness_frees_the_result(oracles):
    truths = ask(oracles["isin"], elements=[1, 1], test_elements=[2], assume_unique=True)[1]
    assert (truths["out"].state == State.FREE).all()


def test_a_damaged_cache_entry_is_not_believed(tmp_path, monkeypatch):
    monkeypatch.setenv("OPGATE_CACHE", str(tmp_path))
    cache.store("abcd", {"x": np.arange(3)})
    assert cache.load("abcd")["x"].tolist() == [0, 1, 2]
    [entry] = [path for path in tmp_path.rglob("*") if path.is_file()]
    entry.write_bytes(entry.read_bytes()[:-1] + b"?")
    assert cache.load("abcd") is None


def own_oracle(folder, body):
    (folder / "own.py").write_text(f"def digamma(m, x):\n    return {body}\n")
    text = find_spec("digamma").document.path.read_text("utf-8")
    (folder / "digamma.yaml").write_text(text.replace("gamma:digamma", "own.py:digamma"), "utf-8")
    return load_spec(folder / "digamma.yaml")


def test_an_edited_oracle_is_asked_again(tmp_path):
    for value in (1.0, 2.0):
        with Runner(oracles=[tmp_path / "own.py"]) as runner:
            assert ask(runner.oracle(own_oracle(tmp_path, value)), x=1)[2][0] == value


def test_libraries_that_disagree_are_an_error_of_ours(tmp_path):
    with Runner(oracles=[tmp_path / "own.py"]) as runner:
        oracle = runner.oracle(own_oracle(tmp_path, "m.real(len(type(m).__name__))"))
        with pytest.raises(OracleError, match="Arb and mpmath disagree"):
            oracle.confirm(ask(oracle, x=1)[0])


def test_a_point_that_never_settles_is_undecided(tmp_path):
    with Runner(oracles=[tmp_path / "own.py"]) as runner:
        oracle = runner.oracle(own_oracle(tmp_path, "1 / m.sin(m.pi)"))
        assert ask(oracle, x=1)[1]["out"].state == State.UNDECIDED
