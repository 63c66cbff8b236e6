"""Nothing that was promised passes unjudged."""

import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import opgate
import pytest
from opgate.cases.call import Call
from opgate.engine import caller
from opgate.engine.runner import Runner
from opgate.impls.implementation import parse_implementation
from opgate.oracle import oracle
from opgate.spec.loader import find_spec


def gaps(results):
    return {(gap.clause, gap.region, gap.cause) for _, gap in results.incomplete}


@pytest.fixture
def unpromised(square):
    square.edit(
        square.oracle, "    return m.real", "    if x > 9: return m.FREE\n    return m.real"
    )
    return square


def test_a_region_with_no_judged_point_is_named_everywhere(unpromised, run_opgate, tmp_path):
    done = run_opgate("check", *unpromised.arguments)
    assert done.returncode == 2
    assert done.results["cells"][0]["status"] == "incomplete"
    for text in (done.stdout, (tmp_path / "opgate-out" / "summary.md").read_text()):
        assert "INCOMPLETE" in text
        assert "values/wide" in text
        assert "promises nothing" in text
    [error] = ElementTree.parse(tmp_path / "opgate-out" / "junit.xml").iter("error")
    assert "values/wide" in error.get("message")
    options = [f"--opgate-impl={unpromised.impl}", f"--opgate-oracle={unpromised.oracle}"]
    command = [sys.executable, "-m", "pytest", "square.yaml", *options]
    tested = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert tested.returncode == 1
    assert "incomplete: square on mine.py:square, values/wide" in tested.stdout


def test_a_finding_makes_the_status_1(unpromised, run_opgate):
    unpromised.contribute("y *= 2")
    assert run_opgate("check", *unpromised.arguments).returncode == 1


def test_a_waiver_accepts_a_gap(unpromised):
    with unpromised.spec.open("a") as file:
        file.write("waivers: [{clause: values, reason: Nobody knows.}]\n")
    results = unpromised.check()
    assert results.passed
    assert [gap.excuse for gap in results.cells[0].gaps] == ["waived: Nobody knows."]


def test_a_baseline_accepts_its_own_gap_and_no_other(unpromised, monkeypatch):
    unpromised.record()
    assert unpromised.gate().passed
    monkeypatch.setattr(caller, "SLOWEST_EXPECTED_SECONDS", 0)
    assert gaps(unpromised.gate()) == {("sizes", "typical", "too-slow")}


def test_a_dtype_too_coarse_for_its_contract_is_incomplete(square):
    square.edit(square.spec, "[float32]", "[float32, bfloat16]")
    square.edit(square.spec, "{contract: ulp}", "{contract: scaled}")
    results = square.check()
    assert [cell.status for cell in results.cells] == ["pass", "incomplete"]
    assert {cause for _, _, cause in gaps(results)} == {"ill-conditioned"}
    assert not results.passed


def test_an_oracle_out_of_time_is_incomplete(square, monkeypatch):
    asked = oracle.Oracle._ask
    monkeypatch.setattr(
        oracle.Oracle,
        "_ask",
        lambda self, call, *more: None if call.size == 256 else asked(self, call, *more),
    )
    assert gaps(square.check()) == {("values", "wide", "oracle-time")}


def test_what_cannot_be_expressed_is_not_run_unless_it_is_required(square):
    square.contribute(grad_name="square_backward")
    results = square.check()
    assert results.passed
    assert "is square_backward meant" in results.cells[0].clauses["gradient"].reason
    assert gaps(square.record(require="gradient")) == {("gradient", None, "required")}
    assert square.check(require="values").passed
    with pytest.raises(opgate.OpgateError, match="did you mean 'gradient'"):
        square.check(require="gradiant")


def test_an_error_of_our_worker_is_neither_a_fault_nor_a_rejection(square):
    spec = find_spec("isposinf")
    # No worker can build this, since the tensor that is to need a gradient does not exist.
    call = Call("float32", {"x": np.ones(2, "float32")}, needs_grad=("y",), grad_out=(1.0,))
    with Runner() as runner:
        evaluator = runner.evaluator(runner.oracle(spec), parse_implementation(square.impl))
        for clause in (spec.clauses["values"], spec.clauses["illegal-x"]):
            judgement = evaluator.judge(call, clause)
            assert not judgement.failures
            assert (judgement.skipped.status, judgement.skipped.cause) == (
                "incomplete",
                "worker-error",
            )


def test_effort_chooses_how_much_is_drawn(square):
    square.edit(square.spec, '"log(10, 1e9)"', '"log(10, 1e9)", repeat: 4')
    quick, normal, deep = (
        square.check(effort=one).cells[0].points for one in ("quick", "normal", "deep")
    )
    assert quick < normal < deep
    square.record()
    with pytest.raises(opgate.OpgateError, match="--effort normal"):
        square.gate(effort="deep")


def test_quick_effort_goes_on_until_a_region_has_a_judged_case(unpromised):
    drawn = '["log(10, 99)", "uniform(1, 4)", "log(99, 1e9)", "uniform(-2, -1)"]'
    unpromised.edit(unpromised.spec, '"log(10, 1e9)"', drawn)
    assert unpromised.check(effort="quick").passed
    unpromised.contribute("if x.size == 256: y *= 2")
    assert {one.region for one in unpromised.check(effort="quick").gating} == {"wide"}


@pytest.mark.parametrize("op", ["matmul", "cdist"])
def test_a_result_that_is_too_large_is_refused_before_anything_runs(op):
    with pytest.raises(opgate.OpgateError, match="result is too large"):
        opgate.check(op, impl="scipy", dims={"m": 65536, "n": 65536})
