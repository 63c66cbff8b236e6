import dataclasses
import math
import shutil

import pytest

FILES = {"op_test.py": "op_base.py", "test_ops.py": "planted_ops.py"}


@pytest.fixture(scope="module")
def run(run_audit):
    return run_audit(FILES)


def test_exactly_the_planted_flags_are_raised(run):
    assert run.status == 0, run.stdout
    assert run.recorded() == run.planted()
    assert run.result["tests_without_checks"] == ["test_ops.py::TestExp::test_exact"]


def test_the_tolerance_in_force_is_the_base_class_s(run):
    (site,) = run.sites("test_float64_with_a_larger_error")
    assert (site["rtol"], site["atol"]) == (1e-5, 0)
    assert site["via"].startswith("op_test.py:")
    assert site["slack_digits"] == pytest.approx(7.52, abs=0.01)
    assert site["max_rel_error"] == pytest.approx(3e-13, rel=0.01)


def overwritten(run, test):
    (site,) = run.sites(test)
    base = (run.folder / "op_test.py").read_text().splitlines()
    return {
        each["argument"]: (each["given"], base[int(each["at"].split(":")[1]) - 1].strip())
        for each in site["overwritten"]
    }


def test_an_overwritten_tolerance_is_named_with_the_line_that_overwrites_it(run):
    assert overwritten(run, "with_a_larger_error") == {
        "atol": (1e-5, "atol = 0"),
        "rtol": (1e-12, "self.rtol = 1e-5"),
    }
    assert overwritten(run, "raised_atol")["atol"] == (1e-6, "atol = 1e-3 if atol < 1e-3 else atol")
    assert overwritten(run, "with_the_defaults") == {"rtol": (1e-5, "self.rtol = 1e-5")}
    for test, given in (("grad_in_double", 0.5), ("would_be_anyway", 1e-7)):
        assert overwritten(run, test) == {
            "max_relative_error": (given, "max_relative_error = 1e-7")
        }
    assert overwritten(run, "when_excused") == overwritten(run, "two_inputs") == {}
    assert "overwrites rtol=1e-14 with 1e-05" in run.stdout


@pytest.mark.parametrize(
    ("test", "text"),
    [
        ("gets_loose", None),
        ("grad_in_double", None),
        ("would_be_anyway", None),
        ("with_a_wide_atol", "atol=5e-06"),
        ("two_inputs", "max_relative_error=0.0005"),
        ("when_excused", "max_relative_error=2e-09"),
        ("in_bfloat16", "max_relative_error=0.1"),
    ],
)
def test_only_what_can_be_applied_is_suggested(run, test, text):
    (site,) = run.sites(test)
    assert (site["suggested"] and site["suggested"]["text"]) == text


def test_check_grad_is_measured_as_paddle_judges_it(run):
    (site,) = run.sites("two_inputs")
    assert (site["checker"], site["comparisons"]) == ("OpTest.check_grad", 2)
    assert site["slack_digits"] == pytest.approx(math.log10(0.5 / 3e-5), abs=0.01)
    (small,) = run.sites("too_small_to_judge")
    assert small["slack_digits"] == pytest.approx(math.log10(0.005 / small["max_abs_error"]), 0.01)


def test_every_suggestion_of_the_patch_comes_into_force(run, run_audit, tmp_path):
    copy = dataclasses.replace(run, folder=shutil.copytree(run.folder, tmp_path / "copy"))
    after = run_audit(copy.apply_patch())

    assert after.status == 0, after.stdout
    assert after.result["outcomes"] == run.result["outcomes"]
    edited = {edit["line"] for edit in run.result["edits"]}
    assert len(edited) == 8
    for old, new in zip(run.result["lines"], after.result["lines"], strict=True):
        promised = old["suggested"] if old["line"] in edited else old
        assert (new["rtol"], new["atol"]) == (promised["rtol"], promised["atol"])


def test_xdist_gives_the_same_audit(run, run_audit):
    parallel = run_audit(FILES, "--", "-n", "2")
    assert parallel.result | {"pytest_args": []} == run.result


def test_gate(run, run_audit):
    forced = run_audit(FILES, "--max-slack", 3, "--", "-k", "gets_loose")
    assert (forced.status, forced.result["lines"][0]["slack_digits"] > 10) == (0, True)
    strict = run_audit(FILES, "--max-slack", 3, "--", "-k", "two_inputs")
    assert (strict.status, "Gate failed" in strict.stdout) == (1, True)
    assert {line["line"] for line in strict.result["over_max_slack"]} == {
        run.sites("two_inputs")[0]["line"]
    }
    assert run_audit(FILES, "--max-slack", 11, "--", "-k", "two_inputs").status == 0
    assert run_audit(FILES, "--max-slack", 99, "--", "-k", "itself").status == 1
    assert run_audit(FILES, "--max-slack", 3, "--", "-k", "exact").status == 2
