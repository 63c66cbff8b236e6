"""One planted mistake is one fault, with its cause, its range and its severity."""

import subprocess
import sys

import pytest
from opgate.report.repro import repro_script


def test_what_is_right_has_no_fault(planted):
    assert planted("right").faults == []


@pytest.mark.parametrize(
    ("name", "severity", "title", "cause"),
    [
        ("with_a_float32_constant", "wrong", "keeps only 7 correct digits of 16", "float32 const"),
        ("clamped", "wrong", "is stuck at 0.01785 on inputs above 500", "a hidden clamp"),
        ("dropping_nan", "wrong", "gives 0.791 in place of NaN", "a NaN is dropped"),
        ("wrong_in_vectors", "wrong", "from 12 elements on", "chosen by size"),
        ("reading_stray_memory", "wrong", "from one call to the next", "uninitialised"),
        ("in_a_band", "wrong", "is wrong by 1.5% on inputs of size 10 to 20", None),
        ("slightly_off", "imprecise", "keeps only 5 correct digits of 7", None),
    ],
)
def test_a_mistake_is_named(planted, name, severity, title, cause):
    results = planted(name)
    first = results.faults[0]
    assert (first.severity, title in first.title) == (severity, True), first.title
    assert cause in first.cause if cause else first.cause is None
    assert [fault.title for fault in results.faults[1:]] == []


def test_overflow_and_underflow_of_squares_are_one_fault(planted):
    [fault] = planted("naive_hypot", "hypot").faults
    assert fault.title.startswith("float32 hypot overflows to inf once an argument passes 1.")
    assert (fault.severity, fault.dtypes) == ("edge", ["float32", "float64"])
    assert "e19" in fault.ranges["float32"]
    assert "e154" in fault.ranges["float64"]


def test_a_wrong_broadcast_is_one_fault(planted):
    results = planted("hypot_that_tiles", "hypot", dtype="float32")
    [fault] = [one for one in results.faults if one.severity == "wrong"]
    assert fault.title.endswith("when a tensor is broadcast")


def test_cancellation_is_shown_at_an_ordinary_input(planted):
    results = planted("sinc", "sinc", dtype="float32")
    fault = next(one for one in results.faults if "gradient" in one.title)
    assert (fault.severity, fault.cause.split(":")[0]) == ("wrong", "cancellation")
    [[example, *_]] = results.findings_of([fault])
    assert 1e-6 <= abs(example.plainest.args["x"][0]) < 0.01


def test_one_false_nan_does_not_hide_another(planted):
    results = planted("hypot_with_two_false_nans", "hypot", dtype="float32")
    titles = " | ".join(fault.title for fault in results.faults)
    assert "when an infinity meets a NaN" in titles
    assert "from 8 elements on" in titles


def test_faults_are_ranked_and_hold_each_finding_once(planted):
    results = planted("with_three_faults")
    assert [fault.severity for fault in results.faults] == ["wrong", "edge", "api"]
    held = sorted(one for fault in results.faults for one in fault.findings)
    assert held == sorted(finding.id for finding in results.findings)


def test_ids_do_not_depend_on_the_seed_or_the_dtypes(planted):
    ids = [
        [fault.id for fault in planted("with_three_faults", **options).faults]
        for options in ({}, {"seed": 3, "dtype": "float64"})
    ]
    assert ids[0] == ids[1]


def test_a_fault_knows_who_shares_it_and_who_is_right(planted):
    fault = planted("in_a_band with_three_faults right", dtype="float32").faults[0]
    assert fault.right_in == ["planted.py:right"]
    assert {fault.impl, *fault.shared_with} == {
        "planted.py:in_a_band",
        "planted.py:with_three_faults",
    }


def test_a_crash_keeps_what_was_last_printed(planted):
    crash = next(f for f in planted("crashing", dtype="float32").findings if f.kind == "crash")
    assert crash.printed.endswith("the table has no row for inf")


@pytest.mark.parametrize("name", ["one_gradient", "no_second_gradient"])
def test_a_missing_gradient_is_blamed_on_its_tensor(planted, name):
    results = planted(name, "hypot", dtype="float32")
    finding = next(one for one in results.findings if one.clause == "gradient")
    assert (finding.message, finding.witness.output) == ("gives no gradient for 'y'", "y")
    script = [sys.executable, "-c", repro_script(results, finding)]
    assert subprocess.run(script, capture_output=True, check=False).returncode == 1


def test_a_gradient_is_shown_without_grad_out(planted):
    results = planted("twice_by_y", "hypot", dtype="float64")
    assert results.faults[0].title.startswith("the gradient of float64 hypot by y gives ")
    example = results.findings_of(results.faults)[0][0].plainest
    [x], [y] = example.args["x"], example.args["y"]
    assert example.want == pytest.approx([y / (x * x + y * y) ** 0.5])
