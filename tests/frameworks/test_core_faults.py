"""Real faults in derivatives and in the core operators, found from the general generators."""

import json
import subprocess
import sys

import opgate
import pytest
from opgate.report.repro import repro_script

FURTHER = ["every-gradient", "forward-mode", "second-derivative", "forward-twice"]


def checked(op, impl, dtype, mode="eager"):
    pytest.importorskip(impl)
    return opgate.check(op, impl=impl, dtype=dtype, mode=mode, effort="quick")


@pytest.mark.parametrize(
    ("op", "impl", "dtype", "mode", "clause", "symptom"),
    [
        ("sqrt", "paddle", "float32", "eager", "special-values", "a false NaN"),
        ("acosh", "torch", "float32", "compile", "values", "a false infinity"),
        ("softplus", "paddle", "float32", "eager", "values", "a false zero"),
        ("slogdet", "paddle", "float32", "eager", "values", "a false infinity"),
        ("silu", "torch", "float32", "eager", "second-derivative", ""),
        ("layer_norm", "torch", "float64", "eager", "forward-twice", ""),
        ("sin", "paddle", "complex64", "eager", "second-derivative", ""),
        ("qr", "paddle", "float32", "eager", "values", "a false NaN"),
    ],
)
def test_it_is_found_and_its_script_shows_it(op, impl, dtype, mode, clause, symptom, tmp_path):
    results = checked(op, impl, dtype, mode)
    finding = next(one for one in results.gating if (one.clause, one.symptom) == (clause, symptom))
    (tmp_path / "show.py").write_text(repro_script(results, finding))
    done = subprocess.run([sys.executable, tmp_path / "show.py"], capture_output=True, text=True)
    assert "\nAssertionError" in done.stderr


@pytest.mark.parametrize("impl", ["torch", "jax", "tensorflow"])
def test_each_convention_for_complex_derivatives_is_translated(impl):
    [cell] = checked("square", impl, "complex64").cells
    assert {name: cell.clauses[name].status for name in FURTHER} == dict.fromkeys(FURTHER, "pass")


def test_a_derivative_that_nobody_promised_may_be_lacking():
    [cell] = checked("kl_div", "paddle", "float32").cells
    assert cell.clauses["forward-twice"].status == "unsupported"
    assert cell.status == "pass"


def test_probe_and_tolerance_take_further_derivatives(run_opgate):
    pytest.importorskip("torch")
    common = ["--impl", "torch", "--dtype", "float32", "--derivative", "reverse-twice", "--json"]
    probed = json.loads(run_opgate("probe", "silu", "--args", '{"x": 21}', *common).stdout)
    assert probed["want"] == pytest.approx(-1.4406865e-8, rel=1e-7, abs=0)
    assert [(one["got"], one["ok"]) for one in probed["results"]] == [(0, False)]
    advice = json.loads(
        run_opgate("tolerance", "exp", "--peer", "torch", "--region", "typical", *common).stdout
    )
    assert "reverse-twice" in advice["domain"]
    assert 0 < advice["recommended"]["rtol"] < 1e-5
