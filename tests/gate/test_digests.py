"""A baseline knows its spec by what that checks, however it is worded and whoever recorded it."""

from pathlib import Path

import pytest
from opgate.spec.loader import load_spec

STORED = Path(__file__).parents[1] / "compatibility" / "format-1"
VALUES = "regions: [typical, large], graph_sample: 1"
SPEC = (
    (STORED / "digamma.yaml")
    .read_text("utf-8")
    .replace(VALUES, f"{VALUES}, accuracy: {{contract: ulp, budget: 3, reason: Three roundings.}}")
)


@pytest.mark.parametrize(
    ("old", "new", "is_the_same"),
    [
        ("It is computed in float64.", "Reworded.", True),
        ("Three roundings.", "Reworded.", True),
        ("Any exception will do for now.", "Reworded.", True),
        ("A ufunc.", "Reworded.", True),
        ("The values are right.", "Reworded.", True),
        ("budget: 3", "budget: 2", False),
        ("devices: [cpu]", "devices: [cuda]", False),
        ("scipy.special.digamma(x)", "scipy.special.psi(x)", False),
    ],
)
def test_only_what_is_checked_changes_the_digest(tmp_path, old, new, is_the_same):
    def digest(text):
        (tmp_path / "digamma.yaml").write_text(text, "utf-8")
        return load_spec(tmp_path / "digamma.yaml").digest

    assert old in SPEC
    assert (digest(SPEC.replace(old, new)) == digest(SPEC)) is is_the_same
