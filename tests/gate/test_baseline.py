"""Real contributions against baselines that real runs recorded."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from opgate import OpgateError
from opgate.baseline.reading import read_baseline
from opgate.engine.gate import Gate
from opgate.engine.selection import Selection
from opgate.spec.loader import load_spec

NAN_ABOVE_190 = "y = np.where(x > 190, np.nan, y)"
NAN_ABOVE_180 = "y = np.where(x > 180, np.nan, y)"
NOISE = "y = np.where(x > 99, true + {} * ulp * np.sin(1e4 * wide), y)"
BAND = "y = np.where(x > {}, y + {} * ulp, y)"
CRASH = "if (x > 199).any(): os._exit(3)"


def changes(results):
    return {(one.what, one.clause, one.region, one.gating) for one in results.baseline.changes}


@pytest.fixture
def gate(project):
    """Applies the project's baseline to results that are already at hand."""

    def apply(results, update=False, **options):
        selection = Selection(**{"impls": [project.impl], "dtypes": ["float32"]} | options)
        gate = Gate(project.baseline, update)
        return gate.apply(results, gate.scope_for([load_spec(project.spec)], selection))

    return apply


@pytest.fixture
def compare(gate, plain_results):
    def compare(before, after):
        gate(plain_results(before), update=True)
        return gate(plain_results(after))

    return compare


def test_a_known_finding_is_shown_and_does_not_gate(compare, plain_results):
    assert not plain_results(NAN_ABOVE_190).passed
    results = compare(NAN_ABOVE_190, NAN_ABOVE_190)
    (finding,) = results.findings
    assert results.passed
    assert not finding.gating
    assert results.baseline.known == [finding.id]
    assert (results.baseline.changes, results.baseline.notices) == ([], [])


@pytest.mark.parametrize(
    ("before", "after", "what", "gating"),
    [
        ("pass", NAN_ABOVE_190, "new", True),
        (NAN_ABOVE_190, NAN_ABOVE_180, "grown", True),
        (NAN_ABOVE_190, "pass", "fixed", False),
        ("pass", BAND.format(197, 50), "new", True),
        (BAND.format(197, 50), BAND.format(197, 500), "grown", True),
        (BAND.format(197, 50), BAND.format(193, 50), "grown", True),
        ("pass", BAND.format(197, 6), "lost-precision", True),
        (BAND.format(197, 6), "pass", "improved", False),
        (BAND.format(197, 6), BAND.format(197, 10), "new", False),
        (BAND.format(197, 6), BAND.format(197, 50), "new", True),
        ("pass", CRASH, "new", True),
    ],
)
def test_what_changes(compare, before, after, what, gating):
    results = compare(before, after)
    assert changes(results) == {(what, "values", "large", gating)}
    assert results.passed is not gating
    assert len(results.gating) == gating


def test_four_times_less_precise_but_within_budget_fails(compare, plain_results):
    twin, variant = NOISE.format(1.2), NOISE.format(6.5)
    before, after = (plain_results(spoil).cells[0].max_ulp for spoil in (twin, variant))
    assert 3.5 < after / before < 4.5
    assert plain_results(variant).passed
    assert compare(twin, twin).passed
    results = compare(twin, variant)
    assert [(f.kind, f.region) for f in results.gating] == [("accuracy", "large")]
    assert results.cells[0].clauses["values"].status == results.cells[0].status == "fail"


def test_a_known_fault_does_not_hide_lost_precision_beside_it(compare):
    results = compare(NAN_ABOVE_190, f"{NOISE.format(6.5)}; {NAN_ABOVE_190}")
    assert changes(results) == {("lost-precision", "values", "large", True)}


def test_a_nan_gradient_is_never_a_marginal_slip(gate, plain_results):
    def as_gradient(results, **update):
        results.findings[0] = results.findings[0].model_copy(update={"kind": "gradient"} | update)
        return results

    gate(plain_results(BAND.format(197, 6)), update=True)
    slipped = plain_results(BAND.format(197, 10))
    count = slipped.findings[0].count
    assert gate(as_gradient(slipped)).passed
    assert not gate(as_gradient(slipped, count=count + 1)).passed


def test_where_a_crash_begins_is_not_compared(gate, plain_results):
    gate(plain_results(CRASH), update=True)
    # This run got further, and met wrong values on the way.
    results, further = plain_results(CRASH), plain_results(BAND.format(197, 500))
    results.findings += further.findings
    results.cells[0].regions = further.cells[0].regions
    assert gate(results).passed
    # While the region still fails, a crash that stays away may be chance, and is not called fixed.
    assert changes(gate(further)) == {("new", "values", "large", True)}


def test_a_clause_that_no_longer_runs_fails(project, gate, plain_results):
    gate(plain_results(), update=True)
    project.contribute(inplace="renamed")
    results = project.check()
    assert changes(results) == {("stopped", "inplace", None, True)}
    assert (results.passed, results.gating) == (False, [])
    assert project.record().passed
    assert gate(plain_results()).passed


def test_a_marginal_slip_does_not_gate_through_the_variations_that_it_blocks(compare):
    results = compare("y = y + 6 * ulp", "y = y + 10 * ulp")
    assert results.cells[0].clauses["inplace"].status == "not-run"
    assert results.passed


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ("[float32, float64]", "[float32]", (None, None)),
        ("  inplace:", "  #", ("inplace", None)),
        ("[typical, large]}", "[typical]}", ("values", "large")),
    ],
)
def test_weakening_the_spec_fails_until_it_is_recorded(project, old, new, place):
    project.record(dtype=())
    project.edit(project.spec, old, new)
    if place[1]:
        project.edit(project.spec, "  large:", "  #")
    results = project.check(dtype=())
    assert changes(results) == {("stopped", *place, True)}
    assert results.stopped[0].message == "the spec no longer has it"
    assert "the spec has changed" in results.baseline.notices[0]


def test_a_tighter_budget_is_not_excused_as_noise(project, gate, plain_results):
    gate(plain_results(BAND.format(197, 6)), update=True)
    project.contribute(BAND.format(197, 6))
    project.edit(project.spec, "{contract: ulp}", "{contract: ulp, budget: 4, reason: Asked for.}")
    assert changes(project.check()) == {("new", "values", "large", True)}


@pytest.mark.parametrize(("impl", "gating"), [("paddle", True), ("torch", False)])
def test_a_framework_that_no_longer_starts(project, gate, plain_results, impl, gating):
    results = plain_results()
    gate(results, update=True)
    project.edit(project.baseline, "mine.py:digamma", impl)
    results.environment.implementations = {
        "scipy": results.environment.implementations.popitem()[1]
    }
    results.environment.unavailable = {impl: "not installed"}
    results.cells[0].impl = "scipy"
    compared = gate(results, impls=())
    assert changes(compared) == {("stopped", None, None, gating)}
    assert compared.passed is not gating
    gate(results, update=True, impls=())
    assert {subject.impl for subject in read_baseline(project.baseline)} == {impl, "scipy"}


def test_one_signature_finding_serves_every_cell(project):
    project.contribute(parameters="x, name=1")
    project.record(dtype=())
    assert project.check(dtype="float64").passed
    project.edit(project.folder / "mine.py", "x, name=1):", "z, name=1):\n    x = z")
    assert changes(project.check()) == {("grown", "signature", "any", True)}
    project.contribute()
    assert changes(project.record(dtype="float64")) == {("fixed", "signature", "any", False)}
    assert "findings" not in project.baseline.read_text()


def test_a_partial_run_compares_and_updates_only_its_own_cells(project, gate, plain_results):
    project.contribute(NAN_ABOVE_190)
    project.record(dtype=())
    note = "reason: '内核 <b>: #7'\n            link: https://example.org/7\n            seen:"
    project.edit(project.baseline, "seen:", note)
    (before,) = read_baseline(project.baseline).values()
    assert changes(gate(plain_results(), update=True)) == {("fixed", "values", "large", False)}
    (after,) = read_baseline(project.baseline).values()
    assert after.records["float64", "eager"] == before.records["float64", "eager"]
    assert not after.records["float32", "eager"].findings
    results = project.check(dtype=())
    assert {finding.dtype: finding.excuse for finding in results.findings} == {
        "float32": None,
        "float64": "known: 内核 <b>: #7 https://example.org/7",
    }


def test_other_modes_and_operators_are_left_alone(project, gate, plain_results):
    gate(plain_results(), update=True)
    text = project.baseline.read_text().replace("eager", "eager static")
    project.baseline.write_text(
        text + text.partition("operators:\n")[2].replace("digamma:", "i0:", 1)
    )
    before = read_baseline(project.baseline)
    assert gate(plain_results(), modes=["eager"]).passed
    gate(plain_results(), update=True, modes=["eager"])
    assert read_baseline(project.baseline) == before
    (stopped,) = gate(plain_results()).stopped
    assert (stopped.op, stopped.mode) == ("digamma", "static")


def test_another_seed_compares_p90_but_not_the_largest_error(project, gate, plain_results):
    gate(plain_results(), update=True)
    project.contribute(BAND.format(197, 6))
    results = project.check(seed=1)
    assert results.cells[0].max_ulp > 5
    assert results.passed
    assert "recorded with seed 0 and not 1" in results.baseline.notices[0]
    project.contribute(NOISE.format(6.5))
    assert not project.check(seed=1).passed
    project.contribute(BAND.format(197, 500))
    assert not project.check(seed=1).passed


def test_other_inputs_claim_no_improvement(project, gate, plain_results):
    gate(plain_results(NOISE.format(6.5)), update=True)
    assert changes(gate(plain_results())) == {("improved", "values", "large", False)}
    assert changes(project.check(seed=1)) == set()


def test_another_platform_is_explained_and_allowed_for(project, gate, plain_results):
    gate(plain_results(BAND.format(197, 50)), update=True)
    results = plain_results(BAND.format(197, 50))
    results.findings[0].count *= 2
    assert not gate(results).passed
    results.environment.machine = "s390x"
    compared = gate(results)
    assert compared.passed
    assert "another platform" in compared.baseline.notices[0]
    assert "s390x" in compared.baseline.notices[0]


@pytest.mark.parametrize(
    ("machine", "points", "p90", "passes"),
    [("s390x", 35, 1.5, True), ("s390x", 35, 3.5, False), ("s390x", 64, 1.5, False),
     (None, 35, 1.5, False)],
)  # fmt: skip
def test_other_kernels_may_round_a_few_points_differently(
    gate, plain_results, machine, points, p90, passes
):
    """Paddle's hypot is exact at its special values on one processor, and 1 ULP off on another."""
    gate(plain_results(), update=True)
    results = plain_results()
    results.environment.machine = machine or results.environment.machine
    stats = next(one for one in results.cells[0].regions if one.region == "large")
    stats.max = stats.p90 = p90
    stats.histogram = [points] + [0] * (len(stats.histogram) - 1)
    assert gate(results).passed is passes


@pytest.mark.parametrize(
    ("old", "new", "notice"),
    [
        ("cpu:", "cuda:", "has it for device cuda and not cpu"),
        ("mine.py:", "yours.py:", "has this operator on yours.py:digamma"),
        ("float32", "float64", "the baseline lacks float32 eager"),
        ("version: numpy", "version: old numpy", "recorded with old numpy"),
        (" @", " scaled @", "the contract was 'scaled'"),
    ],
)
def test_a_baseline_of_something_else_is_explained(project, gate, plain_results, old, new, notice):
    gate(plain_results(), update=True)
    project.baseline.write_text(project.baseline.read_text().replace(old, new))
    (said,) = gate(plain_results()).baseline.notices
    assert notice in said


def test_a_baseline_without_strict_cannot_serve_a_strict_run(project, gate, plain_results):
    gate(plain_results(), update=True)
    with pytest.raises(OpgateError, match="was recorded without --strict"):
        project.check(strict=True)
    project.record(strict=True)
    with pytest.raises(OpgateError, match="was recorded with --strict"):
        project.check()


def test_a_missing_baseline_is_refused(project):
    with pytest.raises(OpgateError, match=r"baseline\.yaml: no such baseline"):
        project.check()
    with pytest.raises(OpgateError, match="needs --baseline"):
        project.record(baseline=None)


def test_an_update_overwrites_no_other_kind_of_file(project):
    before = project.spec.read_text()
    with pytest.raises(OpgateError, match="not a baseline"):
        project.record(baseline=project.spec)
    assert project.spec.read_text() == before


def test_updates_at_once_lose_nothing(project, gate, plain_results):
    def update(number):
        results, name = plain_results(), f"module{number}:digamma"
        environment = results.environment
        environment.implementations = {name: environment.implementations.popitem()[1]}
        results.cells[0].impl = name
        gate(results, update=True, impls=[name])

    plain_results()
    with ThreadPoolExecutor(6) as threads:
        list(threads.map(update, range(12)))
    assert len(read_baseline(project.baseline)) == 12
    assert not list(project.folder.glob(".*"))


def test_a_killed_update_blocks_no_later_one(project, gate, plain_results):
    script = (
        "import os, pathlib, sys\n"
        "from opgate.baseline.writing import locked\n"
        "with locked(pathlib.Path(sys.argv[1])): os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", script, project.baseline], check=True)
    assert list(project.folder.glob(".*.lock"))
    assert gate(plain_results(), update=True).baseline.updated
