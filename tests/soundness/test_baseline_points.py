"""A baseline holds the code to the very points that failed, and to how they failed."""

import re

import numpy as np
import opgate
import pytest
from hypothesis import given
from hypothesis import strategies as st
from opgate.cases.call import Call
from opgate.impls.outcome import Outcome
from opgate.judge.contracts import Criteria
from opgate.judge.marks import MOST_BYTES, Marks
from opgate.judge.values import judge_values
from opgate.oracle.truth import Truth
from opgate.spec.model import Accuracy

BAND = "y[(100 < x) & (x < 1e4)] = 0"
RAISES = "if (x > 1e8).any(): raise OverflowError"


@pytest.mark.parametrize(
    ("before", "after", "is_witness"),
    [
        (BAND, "y[(1e5 < x) & (x < 1e6)] = 0", lambda x: 1e5 < x < 1e6),
        (BAND, "y[(100 < x) & (x < 1e4)] = np.nan", lambda x: 100 < x < 1e4),
        (
            "y[x > 1e4] *= 1.01",
            "y[x > 1e4] *= 1.01\ny[(99 < x) & (x < 150)] *= 1.001",
            lambda x: x < 150,
        ),
        (RAISES, f"{RAISES}\n{BAND}", lambda x: 100 < x < 1e4),
        (RAISES, RAISES.replace("Overflow", "Name"), lambda x: x > 1e8),
        (RAISES, RAISES.replace("1e8", "1e5"), lambda x: x > 1e5),
    ],
    ids=[
        "moved",
        "new-symptom",
        "milder-new-point",
        "behind-an-exception",
        "other-exception",
        "more-raise",
    ],
)
def test_a_change_inside_a_known_finding_gates_and_is_its_witness(
    square, before, after, is_witness
):
    square.contribute(before)
    square.record()
    assert square.gate().passed
    square.contribute(after)
    [finding] = square.gate().gating
    at = finding.witness.at or [int(np.argmax(finding.args["x"]))]
    assert is_witness(finding.args["x"][at[0]])


def test_a_mended_point_does_not_gate(square):
    square.contribute(BAND)
    square.record()
    square.contribute(BAND.replace("1e4", "1e3"))
    assert square.gate().passed


def test_one_wrong_point_of_a_long_call_does_not_excuse_a_second(square):
    square.contribute("if x.size > 65536: y[-1] = 0")
    square.record()
    square.contribute("if x.size > 65536: y[-2:] = 0")
    [finding] = square.gate().gating
    assert (finding.clause, finding.witness.at) == ("sizes", [69999])


def test_a_known_fault_of_the_plain_call_hides_no_new_one_in_a_variation(square):
    known = "y[x > 3.5] = np.nan"
    square.contribute(known)
    square.record()
    assert square.gate().passed
    square.contribute(f"{known}\nif x.size > 4096: y[...] = np.nan")
    assert [one.clause for one in square.gate().gating] == ["sizes"]


def test_a_function_that_never_ran_may_not_fail_in_a_new_way(square):
    square.contribute("raise RuntimeError")
    square.record()
    square.contribute("undefined")
    assert "NameError" in square.gate().gating[0].message


@pytest.mark.parametrize(
    "forward",
    ["y[x > 1e4] *= np.random.uniform(2, 2e9)", "if random.random() < 0.3: y *= 2"],
    ids=["garbage", "now-and-then"],
)
def test_a_known_fault_that_is_never_the_same_twice_does_not_flake(square, forward):
    square.contribute(forward)
    square.record()
    assert [square.gate().gating for _ in range(4)] == [[]] * 4


def test_a_baseline_learns_of_lapses_though_every_first_call_failed(square):
    square.contribute(
        "(seen := vars(square).setdefault('seen', [])).append(x.tobytes())\n"
        "if seen.count(x.tobytes()) % 3 == 1: y *= 2"
    )
    assert "called-again" in {one.region for one in square.record().findings}
    square.contribute("if random.random() < 0.3: y *= 2")
    assert square.gate().gating == []


def test_a_lapse_may_fall_on_another_case_of_a_region(square):
    def lapsing_at(size):
        square.contribute(
            "(sizes := vars(square).setdefault('sizes', [])).append(x.size)\n"
            f"if (x.size, sizes.count(x.size)) in ((35, 10), ({size}, 1)): y *= 2"
        )

    lapsing_at(4099)
    square.record()
    lapsing_at(70001)
    results = square.gate()
    assert "sizes" in {one.clause for one in results.findings}
    assert results.gating == []


def test_a_clause_or_domain_that_is_newer_than_the_baseline_is_no_pass_until_an_update(square):
    square.contribute("if x.ndim == 4: y.flat[-1:] = 0")
    square.record()
    square.add_domain()
    results = square.gate()
    assert (results.passed, results.gating) == (False, [])
    assert {gap.cause for _, gap in results.incomplete} == {"newly-checked"}
    assert {change.what for change in results.baseline.changes} == {"newly-checked"}
    assert square.record().passed
    assert square.gate().passed
    square.contribute("if x.ndim >= 4: y.flat[-1:] = 0")
    assert {one.clause for one in square.gate().gating} == {"structure"}


def test_a_baseline_with_no_digests_vouches_only_for_the_inputs_that_it_measured(square):
    square.contribute()
    square.record()
    text = re.sub(r"        (promised|cases):\n(          .*\n)+", "", square.baseline.read_text())
    square.baseline.write_text(text.replace("dims: ''", "edition: 2"))
    assert square.gate().passed
    square.contribute(backward="grad_out = np.clip(grad_out, -8, 8)")
    results = square.gate()
    assert (results.passed, results.gating) == (False, [])
    assert [one.excuse[:13] for one in results.findings] == ["newly checked"]
    square.contribute(BAND)
    assert square.gate().gating


def test_a_new_bug_gates_where_the_cases_are_as_recorded_whatever_else_has_changed(square):
    square.contribute()
    square.record()
    square.add_domain()
    square.contribute(backward="grad_out = np.clip(grad_out, -8, 8)")
    assert {one.place for one in square.gate().gating} == {("gradient", "drawn-grad-out")}


def test_damaged_marks_are_refused_with_their_line(square):
    square.contribute(BAND)
    square.record()
    square.baseline.write_text(re.sub(r"(@\w{8} )..", r"\1//", square.baseline.read_text()))
    with pytest.raises(opgate.OpgateError, match=r"baseline.yaml:\d+: .*damaged"):
        square.gate()


def judged(got):
    truth = Truth(np.ones(got.size), np.zeros(got.size), np.zeros(got.size, np.uint8))
    call, outcome = Call("float64", {"x": np.ones(got.size)}), Outcome("ok", outputs={"out": got})
    return judge_values(
        call, outcome, {"out": truth}, {"out": "float64"}, Criteria(Accuracy(contract="ulp"))
    )


def novel_points(marks, judgement):
    masks = [marks.beyond(0, judgement, one, same_kernels=True) for one in judgement.failures]
    return np.flatnonzero(np.any(masks, axis=0)).tolist()


@given(
    st.lists(st.sampled_from([1.0, 1.0, 1.5, 0.0, np.nan, np.inf]), min_size=1, max_size=300),
    st.data(),
)
def test_marks_foresee_their_own_failures_and_no_other(values, data):
    got = np.array(values)
    marks = Marks.read(str(Marks.of("0", [judged(got)])))
    assert novel_points(marks, judged(got)) == []
    at = data.draw(st.integers(0, got.size - 1))
    got[at] = 1e9
    assert novel_points(marks, judged(got)) == [at]


def test_marks_of_noise_stay_small_and_foresee_it():
    got = 1 + np.random.default_rng(0).lognormal(-30, 4, 200_000)
    marks = Marks.of("0", [judged(got)])
    assert len(str(marks)) <= MOST_BYTES
    assert novel_points(marks, judged(got)) == []
