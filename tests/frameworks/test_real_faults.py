"""The pinned frameworks' known faults must come out of the general generators."""

import subprocess
import sys

import pytest
from opgate.engine.check import check
from opgate.engine.selection import Selection
from opgate.report.repro import repro_script
from opgate.spec.loader import find_specs

# Framework: its operators, the modes to run, and (op, dtype, clause, region, kind) of its faults.
KNOWN = {
    "paddle": (
        ["apply", "cummax", "isin", "isposinf", "isreal", "matrix_exp", "polygamma"],
        [],
        [
            ("matrix_exp", "float32", "values", "diagonal", "accuracy"),
            ("matrix_exp", "float64", "values", "diagonal", "accuracy"),
            ("matrix_exp", "float32", "no-overscaling", "lopsided", "accuracy"),
            ("matrix_exp", "float64", "gradient", "diagonal", "raises"),
            ("matrix_exp", "float32", "empty", "typical", "raises"),
            ("matrix_exp", "float32", "independence", "nan-member", "special-value"),
            ("polygamma", "float32", "values", "high-order", "special-value"),
            ("polygamma", "float64", "values", "huge", "special-value"),
            ("polygamma", "float64", "negative-x", "negative-huge", "hang"),
            ("isin", "float64", "values", "neighbours", "value"),
            ("isin", "int64", "zero-dim", "zero-dim", "shape"),
            ("isreal", "complex64", "values", "whole-range", "value"),
            ("isreal", "complex128", "values", "whole-range", "value"),
            ("isposinf", "float32", "unknown-dims", "typical", "raises"),
            ("isposinf", "float16", "dtypes", "typical", "dtype"),
            ("apply", "float32", "bad-result", "call-1", "crash"),
        ],
    ),
    "torch": (
        ["apply", "cummax", "isin", "matrix_exp", "polygamma"],
        [],
        [
            ("matrix_exp", "float32", "no-overscaling", "lopsided", "accuracy"),
            ("polygamma", "float32", "values", "high-order", "special-value"),
            ("polygamma", "float64", "values", "moderate", "accuracy"),
        ],
    ),
    "tensorflow": (
        ["digamma", "isreal", "matrix_exp", "polygamma"],
        [],
        [
            ("digamma", "float32", "gradient", "huge", "gradient"),
            ("matrix_exp", "float32", "values", "diagonal", "accuracy"),
            ("matrix_exp", "float64", "values", "diagonal", "accuracy"),
            ("matrix_exp", "float32", "no-overscaling", "lopsided", "accuracy"),
            ("matrix_exp", "float32", "independence", "nan-member", "special-value"),
            ("polygamma", "float32", "values", "high-order", "special-value"),
            ("polygamma", "float64", "values", "huge", "special-value"),
            ("polygamma", "float64", "negative-x", "negative-huge", "hang"),
        ],
    ),
    "jax": (
        ["cummax", "matrix_exp", "polygamma"],
        ["jit"],
        [
            ("matrix_exp", "float32", "values", "diagonal", "accuracy"),
            ("matrix_exp", "float64", "values", "diagonal", "accuracy"),
            ("polygamma", "float32", "values", "high-order", "special-value"),
            ("polygamma", "float64", "values", "huge", "special-value"),
            ("polygamma", "float64", "negative-x", "negative", "accuracy"),
        ],
    ),
    "scipy": (
        ["cummax", "isin", "isreal", "polygamma"],
        [],
        [("polygamma", "float64", "negative-x", "negative-huge", "hang")],
    ),
}


@pytest.fixture(scope="module", params=KNOWN)
def run(request):
    ops, modes, faults = KNOWN[request.param]
    selection = Selection(impls=[request.param], modes=modes)
    return request.param, check(find_specs(ops), selection), faults


def test_the_known_faults_are_found(run):
    _, results, faults = run
    found = {(one.op, one.dtype, one.clause, one.region, one.kind) for one in results.findings}
    assert set(faults) - found == set()


def test_what_is_right_or_merely_different_raises_no_alarm(run):
    impl, results, _ = run
    innocent = {"cummax"} if impl == "paddle" else {"cummax", "isin", "isreal", "apply"}
    judged = {cell.op for cell in results.cells if cell.points}
    assert judged >= set(KNOWN[impl][0]) - {"apply"}  # none of its clauses binds a competitor
    assert judged & innocent
    alarms = {(one.op, one.region) for one in results.findings if one.op in innocent}
    # On 0-d input Paddle's cummax also reads the length of an axis that is not there.
    real = {("cummax", "zero-dim"), ("cummax", "zero-dim-backward")}
    assert alarms == (real if impl == "paddle" else set())
    assert "signature" not in {one.kind for one in results.findings if one.op == "isin"}  # aliases
    if impl != "paddle":
        sources = {results.operators[one.op].clauses[one.clause].source for one in results.findings}
        assert sources == {"math"}
        assert [one.id for one in results.findings if one.kind == "dtype"] == []


def test_flushing_is_noticed_and_allowed_for(run):
    impl, results, _ = run
    first = next(
        cell for cell in results.cells if (cell.op, cell.dtype) == ("polygamma", "float32")
    )
    assert first.flushes_subnormals == (impl in ("tensorflow", "jax"))
    assert ("polygamma", "subnormal") not in {(one.op, one.region) for one in results.findings}


def test_waived_and_strict_findings_are_shown_and_do_not_gate(run):
    for finding in run[1].findings:
        is_waived = (finding.op, finding.dtype, finding.kind) == ("isposinf", "float16", "dtype")
        assert finding.gating == (not is_waived and finding.clause != "no-overscaling")


def test_mpmath_confirms_the_accuracy_witnesses(run):
    scalar = [one for one in run[1].findings if (one.op, one.kind) == ("polygamma", "accuracy")]
    assert {finding.confirmed for finding in scalar} == {True}


def test_a_stray_read_shows_in_its_script(run, tmp_path):
    impl, results, _ = run
    strays = [one for one in results.findings if one.op == "cummax" and one.unsteady]
    assert bool(strays) == (impl == "paddle")
    for finding in strays[:1]:
        (tmp_path / "stray.py").write_text(repro_script(results, finding))
        done = subprocess.run([sys.executable, tmp_path / "stray.py"], capture_output=True)
        assert b"IndexError" in done.stderr


def test_a_script_of_each_kind_and_mode_fails_without_opgate(run, tmp_path):
    _, results, _ = run
    quick = [one for one in results.findings if one.kind not in ("crash", "hang")]
    for finding in {(one.kind, one.mode): one for one in quick if not one.unsteady}.values():
        script = repro_script(results, finding)
        assert "opgate" not in script
        raised = finding.message.partition(":")[0] if finding.got == finding.message else ""
        (tmp_path / f"{finding.kind}.{finding.mode}.{raised or 'AssertionError'}.py").write_text(
            script
        )
    runner = (
        "import pathlib, runpy, sys\n"
        "for path in sorted(pathlib.Path().glob('*.py')):\n"
        "    try: runpy.run_path(str(path))\n"
        "    except Exception as error: assert type(error).__name__ in path.name, (path, error)\n"
        "    else: sys.exit(f'{path} passed')\n"
        "    if paddle := sys.modules.get('paddle'):\n"
        "        paddle.enable_static()\n"
        "        paddle.pir.core.switch_main_program(paddle.static.Program())\n"
        "        paddle.disable_static()\n"
    )
    assert list(tmp_path.iterdir())
    assert subprocess.run([sys.executable, "-c", runner], cwd=tmp_path).returncode == 0
