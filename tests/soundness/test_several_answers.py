"""Wrong code that hides behind a choice of answers, or in a complex part, and its right twin."""

from pathlib import Path

import numpy as np
import opgate
import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "array_oracle"
ORACLE = EXAMPLE / "oracle.py"
MISTAKES = {
    "none": ("route", "", "", None),
    "no complex mistake": ("rotated_sum", "", "", None),
    "the fourth for the third": ("route", "[..., :k]", "[..., [0, 1, k]]", "values"),
    "one expert twice": ("route", "[..., :k]", "[..., [0, 1, 1]]", "values"),
    "in the wrong order": ("route", "[..., :k]", "[..., [0, 2, 1]]", "values"),
    "the gradient goes to another of the tied": (
        "route",
        "    by_scores = np.zeros",
        "    experts = np.argsort(-(x @ weight), kind='stable')[:, :k]\n    by_scores = np.zeros",
        "gradient",
    ),
    "turned the other way": ("rotated_sum", "exp(1j", "exp(-1j", "values"),
    "a gradient without its conjugate": ("rotated_sum", "z.conj()", "z", "gradient"),
}


@pytest.mark.parametrize(("op", "old", "new", "clause"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_fails_its_clause(tmp_path, op, old, new, clause):
    source = (EXAMPLE / "kernels.py").read_text("utf-8")
    assert old in source
    (tmp_path / "mine.py").write_text(source.replace(old, new))
    impl = f"{tmp_path / 'mine.py'}:{op}"
    results = opgate.check(EXAMPLE / f"{op}.yaml", impl=impl, oracle=ORACLE, effort="quick")
    failing = {one.clause for one in results.findings if one.gating}
    assert clause in failing if clause else results.passed


def test_an_expert_that_rounding_could_put_first_may_be_picked_and_no_other():
    x = np.float32([[1, 1]])
    weight = np.float32([[1, 1, 1], [2.0**-30, 0, -(2.0**-10)]])

    def conforms(expert):
        gate = 1 / (1 + np.exp(-(x @ weight)[:, [expert]]))
        picked = gate, np.array([[expert]])
        opgate.assert_conforms(picked, EXAMPLE / "route.yaml", x, weight, 1, oracle=ORACLE)

    conforms(0)
    conforms(1)
    with pytest.raises(AssertionError):
        conforms(2)


def test_a_complex_result_with_no_value_must_not_be_finite():
    arguments = (
        EXAMPLE / "rotated_sum.yaml",
        np.complex64([[np.inf, 1], [1, 1]]),
        np.float32([1, 0]),
    )
    right = (arguments[1] * np.exp(1j * arguments[2])).sum(-1)
    opgate.assert_conforms(
        np.complex64([complex(np.nan, np.inf), right[1]]), *arguments, oracle=ORACLE
    )
    with pytest.raises(AssertionError):
        opgate.assert_conforms(np.complex64([1, right[1]]), *arguments, oracle=ORACLE)
