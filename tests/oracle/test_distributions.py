"""The oracles of the distributions, against values by hand, quadrature, sums and SciPy."""

import itertools
import math

import numpy as np
import opgate
import pytest
from opgate.oracle.families import (
    continuous_bernoulli,
    discrete_laws,
    location_laws,
    multivariate_laws,
    positive_laws,
)
from opgate.oracle.numbers import ArbNumbers
from scipy import integrate, stats

COVARIANCE, OTHER_COVARIANCE = (
    np.array([[2.0, 0.6], [0.6, 1.0]]),
    np.array([[1.0, -0.2], [-0.2, 3.0]]),
)
LOC, VALUE = np.array([0.5, -1.0]), np.array([1.5, 0.25])


@pytest.fixture
def m():
    numbers = ArbNumbers()
    numbers.set_precision(128)
    numbers.dtype = "float64"
    return numbers


class Tilted(stats.rv_continuous):
    def _pdf(self, x, probs):
        return probs**x * (1 - probs) ** (1 - x) * np.log(probs / (1 - probs)) / (2 * probs - 1)


def log_normal(loc, scale):
    return stats.lognorm(scale, scale=math.exp(loc))


def gamma(concentration, rate):
    return stats.gamma(concentration, scale=1 / rate)


PLACED = {"loc": 0.5, "scale": 1.5}, {"loc": -1.0, "scale": 2.0}
CHANCES = {"probs": 0.25}, {"probs": 0.625}
# The module, its name for the class, SciPy's distribution, and two sets of parameters.
CLASSES = [
    (location_laws, "laplace", stats.laplace, *PLACED),
    (location_laws, "gumbel", stats.gumbel_r, *PLACED),
    (location_laws, "cauchy", stats.cauchy, *PLACED),
    (location_laws, "student", stats.t, {"df": 4.5, **PLACED[0]}, None),
    (positive_laws, "log_normal", log_normal, {"loc": 0.5, "scale": 0.5}, PLACED[1]),
    (positive_laws, "exponential", lambda rate: gamma(1, rate), {"rate": 1.5}, {"rate": 0.25}),
    (
        positive_laws,
        "gamma",
        gamma,
        {"concentration": 2.5, "rate": 1.5},
        {"concentration": 0.75, "rate": 2.0},
    ),
    (positive_laws, "chi2", stats.chi2, {"df": 3.5}, None),
    (continuous_bernoulli, "continuous_bernoulli", lambda probs: Tilted(a=0, b=1)(probs), *CHANCES),
    (discrete_laws, "geometric", lambda probs: stats.geom(probs, -1), *CHANCES),
    (discrete_laws, "bernoulli", lambda probs: stats.bernoulli(probs), *CHANCES),
    (
        discrete_laws,
        "binomial",
        lambda probs, total_count: stats.binom(total_count, probs),
        {"total_count": 9, **CHANCES[0]},
        CHANCES[1],
    ),
    (discrete_laws, "poisson", lambda rate: stats.poisson(rate), {"rate": 2.5}, {"rate": 0.75}),
]


def number(answer):
    return float(getattr(answer, "values", answer))


def log_density(law):
    return getattr(law, "logpmf" if isinstance(law.dist, stats.rv_discrete) else "logpdf")


def expected(law, function):
    low, high = law.support()
    if isinstance(law.dist, stats.rv_discrete):
        counts = np.arange(min(high, 150) + 1)
        return law.pmf(counts) @ function(counts)

    def weighed(x):
        return density * function(x) if (density := law.pdf(x)) else 0

    ends = np.clip([-np.inf, -1, 0.5, np.inf], low, high)
    return sum(integrate.quad(weighed, a, b)[0] for a, b in itertools.pairwise(ends))


@pytest.mark.parametrize(
    ("module", "name", "make", "own", "other"), CLASSES, ids=[one[1] for one in CLASSES]
)
def test_each_method_has_the_value_of_its_definition(m, module, name, make, own, other):
    law, value = make(**own), 1.0 if module is discrete_laws else 0.3
    log_prob = log_density(law)

    def divergence():
        crossed = log_density(make(**own | other))
        return expected(law, lambda x: log_prob(x) - crossed(x))

    at = {"value": value}
    definitions = {
        "mean": ({}, law.mean),
        "variance": ({}, law.var),
        "stddev": ({}, law.std),
        "entropy": ({}, law.entropy),
        "cdf": (at, lambda: law.cdf(value)),
        "icdf": ({"share": 0.2}, lambda: law.ppf(0.2)),
        "kl_divergence": ({f"other_{key}": one for key, one in (other or {}).items()}, divergence),
        **dict.fromkeys(["log_prob", "log_pmf"], (at, lambda: log_prob(value))),
        **dict.fromkeys(["prob", "pmf"], (at, lambda: math.exp(log_prob(value)))),
    }
    methods = [method for method in definitions if hasattr(module, f"{name}_{method}")]
    assert len(methods) >= 5
    for method in methods:
        arguments, definition = definitions[method]
        got = number(getattr(module, f"{name}_{method}")(m, **own, **arguments))
        assert got == pytest.approx(definition(), rel=1e-7), method
    drawn = getattr(module, f"{name}_sample")(m, **own, shape=[1])
    threshold = 0.0 if name == "bernoulli" else value
    assert float(drawn.cdf(threshold, *drawn.parameters)) == pytest.approx(law.cdf(threshold))


@pytest.mark.parametrize("deviations", [-7, -1, 0, 2, 7])
def test_the_laws_of_samplers_hold_for_large_parameters(m, deviations):
    for law, parameters, known in [
        (discrete_laws.binomial_sample, (10**8, 0.3), stats.binom(10**8, 0.3)),
        (discrete_laws.binomial_sample, (10**6, 0.999), stats.binom(10**6, 0.999)),
        (discrete_laws.poisson_sample, (1e4,), stats.poisson(1e4)),
        (positive_laws.gamma_sample, (1e4, 2.0), gamma(1e4, 2.0)),
        (location_laws.student_sample, (1e6, 0.0, 1.0), stats.t(1e6)),
    ]:
        at = float(round(known.mean() + deviations * known.std()))
        got = law(m, *parameters, [1]).cdf(at, *parameters)
        assert got == pytest.approx(known.cdf(at), abs=1e-10)


def test_the_divergence_of_binomials_with_different_counts(m):
    own, other = stats.binom(5, 0.25), stats.binom(8, 0.5)
    given = {"total_count": 5, "probs": 0.25, "other_probs": 0.5}
    divergence = discrete_laws.binomial_kl_of_other_counts
    want = expected(own, lambda k: own.logpmf(k) - other.logpmf(k))
    assert number(divergence(m, **given, other_total_count=8)) == pytest.approx(want)
    assert divergence(m, **given, other_total_count=4) == math.inf


def test_the_multivariate_normal_is_the_same_however_it_is_given(m):
    laws, law = multivariate_laws, stats.multivariate_normal(LOC, COVARIANCE)
    precision = np.linalg.inv(COVARIANCE)
    for answer in (
        laws.normal_log_prob(m, LOC, COVARIANCE, VALUE),
        laws.normal_log_prob_by_precision(m, LOC, precision, VALUE),
        laws.normal_log_prob_by_scale_tril(m, LOC, np.linalg.cholesky(COVARIANCE), VALUE),
    ):
        assert number(answer) == pytest.approx(law.logpdf(VALUE))
    assert number(laws.normal_entropy(m, LOC, COVARIANCE)) == pytest.approx(law.entropy())
    variances = laws.normal_variance_by_precision(m, LOC, precision).values
    assert variances.astype(float) == pytest.approx([2, 1])
    # The mean of a quadratic is its mean over these four points.
    steps = math.sqrt(2) * np.linalg.cholesky(COVARIANCE).T
    points, other = (
        LOC + np.vstack([steps, -steps]),
        stats.multivariate_normal(VALUE, OTHER_COVARIANCE),
    )
    divergence = laws.normal_kl_divergence(m, LOC, COVARIANCE, VALUE, OTHER_COVARIANCE)
    assert number(divergence) == pytest.approx(np.mean(law.logpdf(points) - other.logpdf(points)))


def test_lkj_at_concentration_1_is_uniform_over_correlation_matrices(m):
    """Those of size 3 fill a volume of pi^2 / 2, and each correlation is Beta(3/2, 3/2)."""
    factor = np.array([[1, 0, 0], [0.6, 0.8, 0], [0, 0.28, 0.96]])
    log_prob = multivariate_laws.lkj_log_prob(m, 3, 1.0, factor)
    assert number(log_prob) == pytest.approx(math.log(0.8 / (math.pi**2 / 2)))
    cdf = multivariate_laws.lkj_sample(m, 3, 1.0, "onion", [1]).cdf
    assert cdf(-0.4, 1.0, 2, 0) == pytest.approx(stats.beta(1.5, 1.5).cdf(0.3))
    assert cdf(0.5, 1.0, 2, 2) == pytest.approx(0.25)  # the row is uniform over the disc


def holds(actual, op, *args):
    try:
        opgate.assert_conforms(np.float32([actual]), op, *(np.float32([one]) for one in args))
    except AssertionError:
        return False
    return True


def test_a_stable_formula_passes_and_its_careless_twin_fails():
    probs, count = np.float32(1e-6), np.float32(3e6)
    assert holds(np.log(probs) + count * np.log1p(-probs), "Geometric.log_pmf", probs, count)
    assert not holds(np.log(probs) + count * np.log(1 - probs), "Geometric.log_pmf", probs, count)
    tail = math.exp(-30) / 2
    assert holds(tail, "Laplace.cdf", 0, 1, -30)
    assert not holds(0, "Laplace.cdf", 0, 1, -30)


def test_a_sum_that_cancels_is_held_to_the_roundings_of_its_terms():
    assert holds(0.523248, "Geometric.kl_divergence", 0.25, 0.5)
    assert not holds(0.130812, "Geometric.kl_divergence", 0.25, 0.5)
    assert holds(3e-7, "Geometric.kl_divergence", 0.25, 0.25)
    assert not holds(1e-3, "Geometric.kl_divergence", 0.25, 0.25)


def test_lkj_has_the_marginals_of_sample_correlations(m):
    """The correlation matrix of 2 concentration + dim - 1 normal vectors has this distribution."""
    vectors = np.random.default_rng(0).normal(size=(100_000, 4, 6))
    vectors /= np.linalg.norm(vectors, axis=-1, keepdims=True)
    factors = np.linalg.cholesky(vectors @ vectors.mT)
    cdf = multivariate_laws.lkj_sample(m, 4, 1.5, "cvine", [1]).cdf
    for row, column in itertools.product(range(1, 4), range(4)):
        for at in (0.3, 0.8) if column <= row else ():
            share = np.mean(factors[:, row, column] <= at)
            assert cdf(at, 1.5, row, column) == pytest.approx(share, abs=0.006)
