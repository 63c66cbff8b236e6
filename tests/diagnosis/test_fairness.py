"""What a maintainer would reject is no finding, and what lies just beside it still is."""

from collections import defaultdict
from pathlib import Path

import numpy as np
import opgate
import pytest
from opgate.baseline.storage import load_baseline
from opgate.cases.ways import WAYS

from tests.warm import bundled_specs

SOURCE = """
import functools
import numpy as np

def aliased(function):
    @functools.wraps(function)
    def call(*args, elements=None, test_elements=None, **options):
        return function(*args, *(t for t in (elements, test_elements) if t is not None), **options)
    return call

def renamed(x, test_x, assume_unique=False, invert=False, name=None):
    return np.isin(x, test_x, invert=invert)

with_aliases = aliased(renamed)

def later_option(elements, test_elements, assume_unique=False, invert=False, kind=None, name=None):
    return renamed(elements, test_elements, assume_unique, invert)

def early_option(elements, test_elements, kind=None, assume_unique=False, invert=False, name=None):
    return renamed(elements, test_elements, assume_unique, invert)

def swallowing(elements, test_elements, unique=False, invert=False, name=None, **others):
    return renamed(elements, test_elements, unique, invert)

def lenient(y, x=None, dx=None, axis=-1):
    if x is not None and dx is not None:
        raise ValueError
    if not -y.ndim <= axis < y.ndim or (x is not None and x.shape == (3,) != y.shape[-1:]):
        raise ValueError
    return np.trapezoid(y, x, 1.0 if dx is None else dx, axis)

def signless(y, x=None, dx=None, axis=-1):
    return lenient(y, x, dx and abs(dx), axis)

def sinc(x, name=None):
    return np.where(np.abs(x) > 1e300, 0, np.sinc(x))

def sinc_of_one(x, name=None):
    return np.where(np.abs(x) > 1e300, 1, np.sinc(x))
"""


@pytest.fixture
def failing(tmp_path):
    (tmp_path / "mine.py").write_text(SOURCE)

    def check(op, names, clause, **options):
        impls = [f"{tmp_path / 'mine.py'}:{name}" for name in names]
        results = opgate.check(op, impl=impls, dtype="float64", effort="quick", **options)
        return {one.impl.split(":")[1] for one in results.gating if one.clause == clause}

    return check


def test_a_signature_may_have_aliases_and_later_options(failing):
    names = ["renamed", "with_aliases", "later_option", "early_option", "swallowing"]
    assert failing("isin", names, "signature") == {"renamed", "early_option", "swallowing"}


def test_a_right_answer_is_as_good_as_a_refusal(failing):
    assert failing("trapezoid", ["lenient", "signless"], "illegal-arguments") == {"signless"}


def test_an_error_that_is_tiny_beside_the_function_gates_only_under_strict(failing):
    assert failing("sinc", ["sinc", "sinc_of_one"], "large-x") == {"sinc_of_one"}
    assert failing("sinc", ["sinc"], "large-x", strict=True) == {"sinc"}


def test_every_gating_clause_of_the_69_operators_of_no_family_is_met_by_some_implementation():
    """In each of its dtypes: by a framework or a reference, or else by torch with one rounding.

    Of other operators, and of further derivatives, that has not been shown: see docs/verdicts.md.
    """
    pytest.importorskip("torch")
    specs, is_met = {spec.op: spec for spec in bundled_specs()}, defaultdict(bool)
    published = {op: spec.clauses.values() for op, spec in specs.items() if not spec.family}
    baseline = load_baseline(Path(__file__).parents[2] / "reports" / "baseline", published)
    for subject, entry in baseline.items():
        for variant, record in entry.records.items():
            broken = {key.place.clause for key in record.findings}
            # A graph mode runs only a sample, and so proves less.
            for name in record.clauses if variant.mode in ("eager", "dynamic") else ():
                clause = specs[subject.op].clauses[name]
                is_shown = not specs[subject.op].family and clause.passes == "reverse"
                # A refusal meets this one, and a baseline keeps no record of that.
                is_shown &= clause.derived != "unpromised-ways"
                if clause.source == "math" and not clause.strict and is_shown:
                    is_met[subject.op, name, variant.dtype] |= name not in broken
    assert len(published) == 69
    # Every spec has the clauses on ways of calling, also one that gives them no case.
    assert {op for op, _, _ in is_met} >= {
        op
        for op, clauses in published.items()
        if any(
            c.source == "math" and c.passes == "reverse" and c.derived not in WAYS for c in clauses
        )
    }
    unmet = {place for place, met in is_met.items() if not met}
    assert {(op, name) for op, name, _ in unmet} <= {p[:2] for p, met in is_met.items() if met}
    widened = Path(__file__).parents[2] / "examples" / "fused_kernel" / "widened.py"
    for op in {op for op, _, _ in unmet}:
        dtypes = {dtype for one, _, dtype in unmet if one == op}
        for cell in opgate.check(op, impl=f"{widened}:{op}", like="torch", dtype=dtypes).cells:
            unmet -= {
                (op, n, cell.dtype) for n, one in cell.clauses.items() if one.status == "pass"
            }
    assert unmet == set()


def test_a_gross_error_at_an_exact_root_fails_in_float64():
    with pytest.raises(AssertionError):
        opgate.assert_conforms(np.array([3e-8]), "sinc", np.array([4.0]))
    opgate.assert_conforms(np.array([4e-17]), "sinc", np.array([4.0]))


@pytest.mark.parametrize(
    ("op", "clause"),
    [("max_pool2d", "last-window"), ("max_pool2d", "nan"), ("remainder", "signed-zeros")],
)
def test_a_convention_that_paddle_does_not_follow_is_shown_and_does_not_gate(op, clause):
    pytest.importorskip("paddle")
    results = opgate.check(op, impl="paddle", dtype="float32", mode="eager", effort="quick")
    assert {one.gating for one in results.findings if one.clause == clause} == {False}
    assert not {"shape", "value"} & {one.kind for one in results.gating if not one.part}


def test_an_experiment_keeps_a_label_legal_and_so_finds_the_true_edge():
    pytest.importorskip("torch")
    results = opgate.check("soft_margin_loss", impl="torch", dtype="float32", effort="quick")
    [fault] = [one for one in results.faults if "overflows" in one.title]
    assert (fault.severity, "passes 89 " in fault.title) == ("wrong", True)
    assert {abs(x) for one in results.findings for x in np.ravel(one.plainest.args["label"])} == {1}


def test_a_framework_is_not_called_right_on_calls_that_its_binding_cannot_make():
    pytest.importorskip("paddle")
    pytest.importorskip("tensorflow")
    options = {"dtype": "float32", "mode": "eager", "effort": "quick"}
    results = opgate.check("avg_pool2d", impl=["paddle", "tensorflow"], **options)
    faults = [one for one in results.faults if "divisor_override" in one.title]
    assert faults
    assert [one.right_in for one in faults] == [[]] * len(faults)
