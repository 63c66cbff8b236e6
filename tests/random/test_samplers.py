import runpy
from pathlib import Path

import opgate
import pytest
from opgate.report.repro import repro_script

SAMPLERS = Path(__file__).with_name("samplers.py")


def check(name, seed=0):
    options = {"dtype": "float32", "effort": "quick", "seed": seed}
    return opgate.check("Geometric.sample", impl=f"{SAMPLERS}:{name}", **options)


def test_a_right_sampler_passes():
    results = check("Right")
    assert (results.findings, [cell.status for cell in results.cells]) == ([], ["pass"])


@pytest.mark.parametrize(
    ("name", "symptom"),
    [
        ("Biased", "a poor fit"),
        ("FromOne", "a poor fit"),
        ("NotWhole", "a draw outside the support"),
        ("NoTail", "a poor fit"),
        ("SharedNoise", "dependent draws"),
        ("Unseeded", "same-seed"),
        ("FixedSeed", "other-seed"),
        ("NeverAdvances", "next-call"),
    ],
)
def test_a_wrong_one_fails_and_its_script_tells_it_from_the_right_one(name, symptom, tmp_path):
    results = check(name)
    finding = next(one for one in results.findings if one.symptom == symptom)
    assert (finding.op, finding.part, finding.gating) == ("Geometric", "sample", True)
    script = repro_script(results, finding)
    (tmp_path / "wrong.py").write_text(script, "utf-8")
    (tmp_path / "mended.py").write_text(script.replace(repr(name), "'Right'"), "utf-8")
    with pytest.raises(AssertionError):
        runpy.run_path(str(tmp_path / "wrong.py"))
    runpy.run_path(str(tmp_path / "mended.py"))
