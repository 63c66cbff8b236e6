"""A run that fails or is killed keeps what it had finished, and claims no more."""

import json

import opgate
import pytest


@pytest.fixture
def two_operators(square):
    """`square`, and after it `cube`, which is checked with the same contribution."""
    cube = square.folder / "cube.yaml"
    cube.write_text(
        square.spec.read_text().replace("op: square", "op: cube").replace("py:square", "py:cube")
    )
    return [square.spec, cube, *square.arguments[1:]]


def test_an_oracle_error_costs_only_its_own_cases(square, two_operators, run_opgate):
    with square.oracle.open("a") as file:
        file.write("def cube(m, x):\n    return square(m, x) if x < 1e3 else 1 / 0\n")
    done = run_opgate("check", *two_operators, "--exit-zero")
    assert done.returncode == 2
    assert "oracle.py:6: ZeroDivisionError" in done.stderr
    assert "cube in float32 at x" in done.stderr
    statuses = {cell["op"]: cell["status"] for cell in done.results["cells"]}
    assert statuses == {"square": "pass", "cube": "incomplete"}


def test_an_oracle_error_is_never_recorded_in_a_baseline(square):
    square.edit(square.oracle, "    return m.real", "    assert x < 1e3\n    return m.real")
    with pytest.raises(opgate.OpgateError, match="AssertionError") as raised:
        square.record()
    assert raised.value.results.cells[0].points
    assert not square.baseline.exists()


def test_a_kill_keeps_the_operators_that_were_finished(square, two_operators, run_opgate, tmp_path):
    with square.oracle.open("a") as file:
        file.write("cube = square\n")
    results = tmp_path / "opgate-out" / "results.json"
    summary = results.with_name("summary.md")  # which is written last
    square.edit(two_operators[1], "uniform(1, 4)", "uniform(-4, -1)")
    square.contribute(
        "import os, psutil\n"
        f"while x.min() < 0 and not os.path.exists({str(summary)!r}): time.sleep(0.05)\n"
        "if x.min() < 0: psutil.Process().parent().parent().kill()"
    )
    done = run_opgate("check", *two_operators, own_process=True)
    assert done.returncode < 0
    assert [cell["op"] for cell in done.results["cells"]] == ["square"]
    assert not opgate.read_results(results).passed
    assert "UNFINISHED" in summary.read_text()


def test_no_earlier_verdict_stands_behind_a_failed_run(square, run_opgate, tmp_path):
    out = tmp_path / "opgate-out"
    assert run_opgate("check", *square.arguments).returncode == 0
    square.edit(square.spec, "kind:", "kinf:")
    assert run_opgate("check", *square.arguments).returncode == 2
    current = [path for path in out.glob("*.*") if not path.name.startswith("earlier-")]
    assert {path.name for path in current} == {"summary.md", "junit.xml"}
    assert all("UNFINISHED" in path.read_text() for path in current)
    assert json.loads((out / "earlier-results.json").read_text())["cells"]


@pytest.mark.parametrize("option", ["--out", "--baseline"])
def test_a_path_that_cannot_be_written_is_refused_before_any_call(square, run_opgate, option):
    square.contribute(f"open({str(square.folder / 'called')!r}, 'w')")
    more = ["--update-baseline"] * (option == "--baseline")
    done = run_opgate("check", *square.arguments, option, square.spec / "inside", *more)
    assert done.returncode == 2
    assert "cannot write" in done.stderr
    assert not (square.folder / "called").exists()


def test_calls_are_held_to_the_limit_on_elements(square):
    clause = (
        "  big: {says: s, source: math, check: survives, calls: [{x: {shape: [99999, 99999]}}]}\n"
    )
    square.edit(square.spec, "  sizes:", f"{clause}  sizes:")
    with pytest.raises(opgate.OpgateError, match=r"square.yaml:14: .*past the limit"):
        square.check()
