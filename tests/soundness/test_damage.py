"""A crash is blamed on the call that did the damage, and a baseline holds it to those inputs."""

import pytest

DAMAGE = """\
global damaged
if globals().get("damaged"):
    {harm}
damaged = globals().get("damaged") or x.size == 4099
"""
ABORT = "__import__('os').abort()"


def places(findings):
    return {(one.clause, one.kind, tuple(one.witness.shape)) for one in findings}


@pytest.mark.parametrize("harm", [ABORT, "y += random.random()"], ids=["crash", "garbage"])
def test_the_call_that_did_the_damage_is_blamed_and_no_other(square, harm):
    square.contribute(DAMAGE.format(harm=harm))
    results = square.record()
    assert places(results.findings) == {("sizes", "crash", (4099,))}
    assert "damages its process" in results.findings[0].message
    assert results.cells[0].clauses["gradient"].status == "pass"
    assert square.gate().passed


def test_a_crash_that_no_one_call_explains_still_fails(square):
    square.contribute(f"global calls\ncalls = globals().get('calls', 0) + 1\ncalls < 60 or {ABORT}")
    results = square.check()
    assert {(one.kind, one.unsteady) for one in results.gating} == {("crash", True)}
    assert not any("damages" in one.message for one in results.findings)


def test_a_crash_that_happens_only_once_is_not_forgiven(square):
    mark = str(square.folder / "crashed")
    once = f"not __import__('os').path.exists({mark!r})"
    square.contribute(f"if x.size == 4099 and {once}: open({mark!r}, 'w'), {ABORT}")
    assert [(one.kind, one.unsteady) for one in square.check().gating] == [("crash", True)]


def test_a_known_crash_covers_every_symptom_of_its_inputs_and_no_other_inputs(square):
    square.contribute(f"if x.size == 4099: {ABORT}")
    square.record()
    recorded = square.baseline.read_text()
    for symptom in ("y += random.random()", "y += 1", "raise MemoryError"):
        square.contribute(f"if x.size == 4099: {symptom}")
        results = square.gate()
        assert results.passed
        assert results.baseline.changes == []
    # No two calls may agree, even by chance: what repeats is a steady fault, and recorded as one.
    garbage = (
        "y *= random.choice([1e9, 2]) * (1 + random.random()); y[random.randrange(99)] = np.nan"
    )
    square.contribute(f"if x.size == 4099: {garbage}")
    square.record()
    assert square.baseline.read_text() == recorded
    for symptom in (ABORT, "y += random.random()", "y += 1"):
        square.contribute(f"if x.size == 4099: {ABORT}\nif x.size == 70001: {symptom}")
        assert {tuple(one.witness.shape) for one in square.gate().gating}, symptom


def test_garbage_is_neither_measured_nor_called_an_improvement(square):
    square.contribute("if x.max() > 9: y *= 1 + 1e3 * random.random()")
    square.record()
    recorded = square.baseline.read_text()
    square.contribute("if x.max() > 9: y *= 1 + 1e-2 * random.random()")
    results = square.gate()
    assert (results.passed, results.baseline.changes) == (True, [])
    square.record()
    assert square.baseline.read_text() == recorded
