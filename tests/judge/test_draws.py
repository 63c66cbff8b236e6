"""The judge of random operators, on NumPy's samplers."""

import numpy as np
import pytest
from opgate.cases.call import Call
from opgate.impls.outcome import Outcome
from opgate.judge.draws import judge_draws
from opgate.oracle.laws import tabulate
from opgate.oracle.numbers import ArbNumbers
from opgate.spec.model import Accuracy

MANY = 1 << 22
LAWS = {
    "normal": (lambda m, at: m.erfc(-m.real(at) / m.sqrt(2)) / 2, "standard_normal"),
    "cauchy": (lambda m, at: 0.5 + m.atan(at) / m.pi, "standard_cauchy"),
    "exponential": (lambda m, at: -m.expm1(-at) if at > 0 else 0.0, "standard_exponential"),
}


def table(name, count):
    def oracle(m):
        return m.law(lambda at: LAWS[name][0](m, at), draws=[count])

    return tabulate(ArbNumbers(), oracle, {}, "float32")


def symptoms(law, draws):
    outcome = Outcome("ok", outputs={"out": draws.astype("float32")})
    accuracy = Accuracy(contract="ulp")
    judged = judge_draws(Call("float32", {}), outcome, law, "float32", accuracy, True)
    return [failure.symptom for failure in judged.failures]


def drawn(name, count, seed=0):
    return getattr(np.random.default_rng(seed), LAWS[name][1])(count)


@pytest.mark.parametrize("name", LAWS)
def test_a_scale_that_is_off_by_two_percent_fails(name):
    law, draws = table(name, MANY), drawn(name, MANY)
    assert (symptoms(law, draws), symptoms(law, draws * 1.02)) == ([], ["a poor fit"])


@pytest.mark.parametrize("name", LAWS)
@pytest.mark.parametrize("count", [1, 7, 5000])
def test_right_draws_pass_on_any_seed(name, count):
    law = table(name, count)
    assert [symptoms(law, drawn(name, count, seed)) for seed in range(30)] == [[]] * 30


@pytest.mark.parametrize("name", LAWS)
def test_the_thresholds_leave_no_gap_and_reach_the_tails(name):
    [chances] = table(name, MANY).chance
    assert 0 <= np.diff(chances).min() <= np.diff(chances).max() <= 1 / 48
    inside = chances[(chances > 0) & (chances < 1)]
    assert max(inside[0], 1 - inside[-1]) < 1 / MANY
    assert chances.size <= 300


@pytest.mark.parametrize("stray", [np.nan, np.inf])
def test_one_stray_draw_fails(stray):
    draws = drawn("cauchy", 5000)
    draws[17] = stray
    assert symptoms(table("cauchy", 5000), draws) == ["a draw outside the support"]
