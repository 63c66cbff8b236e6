"""Real faults of Paddle in each kind of operator, found from the general generators."""

import subprocess
import sys

import numpy as np
import opgate
import pytest
from opgate.engine.check import check_with
from opgate.engine.selection import Selection
from opgate.report.repro import repro_script
from opgate.spec.loader import find_spec
from opgate.spec.parts import whole_of

pytest.importorskip("paddle")


@pytest.fixture(scope="module")
def checked():
    with Selection().runner() as runner:

        def check(target, impl, dtype, clause):
            """Just that clause, so that no other's crash costs a restart."""
            part = find_spec(target)
            needed = (clause, clause.replace("structure", "values"))  # whose values it takes
            part.clauses = {name: part.clauses[name] for name in needed}
            selection = Selection(impls=[impl], dtypes=[dtype], modes=["eager"], effort="quick")
            return check_with(runner, [whole_of([part])], selection)

        yield check


@pytest.mark.parametrize(
    ("target", "dtype", "clause", "shown_by"),
    [
        ("put_along_axis", "float32", "gradient", "AssertionError"),
        ("gaussian_nll_loss", "float32", "gradient", "the tensor has no gradient"),
        ("Geometric.kl_divergence", "float32", "kl_divergence.values", "AssertionError"),
        ("triplet_margin_with_distance_loss.layer", "float32", "layer.structure", "AssertionError"),
        ("CosineAnnealingWarmRestarts", "float64", "restored", "AssertionError"),
        ("NAdam", "float32", "long-runs", "AssertionError"),
    ],
)
def test_it_is_found_and_its_script_shows_it(checked, target, dtype, clause, shown_by, tmp_path):
    results = checked(target, "paddle", dtype, clause)
    finding = results.gating[0]
    assert (finding.op, finding.clause) == (target.partition(".")[0], clause)
    assert target in results.faults[0].title
    (tmp_path / "show.py").write_text(repro_script(results, finding), "utf-8")
    done = subprocess.run([sys.executable, tmp_path / "show.py"], capture_output=True, text=True)
    assert shown_by in done.stderr


def test_a_negative_index_spoils_the_gradient_of_put_along_axis(checked):
    """It writes out of bounds, so it may give any number, crash or hang."""
    results = checked("put_along_axis", "paddle", "float32", "negative-gradient")
    assert "add" in {finding.args["reduce"] for finding in results.gating}


@pytest.mark.parametrize(
    ("target", "clause"),
    [
        ("put_along_axis", "gradient"),
        ("gaussian_nll_loss", "gradient"),
        ("gaussian_nll_loss.layer", "layer.values"),
        ("Geometric.sample", "sample.values"),
        ("rrelu", "values"),
        ("Adam", "values"),
        ("CosineAnnealingWarmRestarts", "values"),
        ("sparse_add", "values"),
    ],
)
def test_torch_raises_no_alarm(checked, target, clause):
    pytest.importorskip("torch")
    [cell] = checked(target, "torch", "float64", clause).cells
    assert cell.clauses[clause].status == "pass"


def test_the_known_right_values():
    x, label, variance = (np.array([value]) for value in (-2.0, 0.7, 2.0))
    gradient = {"variance": np.array([-0.66125])}
    opgate.assert_conforms(gradient, "gaussian_nll_loss", x, label, variance, grad_out=np.ones(()))
    opgate.assert_conforms(
        np.array([0.5232481437645478]), "Geometric.kl_divergence", np.array([0.25]), np.array([0.5])
    )
