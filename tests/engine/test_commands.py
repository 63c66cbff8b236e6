import json
import subprocess
import sys

import pytest
from opgate.errors import OpgateError
from opgate.results.storage import read_results
from opgate.spec.loader import find_spec


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check polygama", "did you mean 'polygamma'"),
        ("check isin --impl padle", "did you mean 'paddle'"),
        ("check isin --impl absent.py:f", "absent.py: no such file"),
        ("check isin --impl absent.py", "name the function too"),
        ("check isin --impl json:absent", "defines no function 'absent'"),
        ("check isin --dtype flaot32", "did you mean 'float32'"),
        ("check isin --dtype bool", "bool is not a dtype of isin"),
        ("check isin --impl scipy --mode jit", "scipy has no mode jit"),
        ("check isin --impl scipy --python absent", "no such program"),
        ("check isin --impl torch --device cuda", "no CUDA GPU"),
        ("check absent.yaml", "absent.yaml: No such file"),
        ("probe digamma --dtype float32 --args {", "not JSON"),
        ('probe digamma --dtype float32 --args {"z":1}', "unknown argument 'z'"),
        ('probe polygamma --dtype float32 --args {"x":1}', "'n' is missing"),
        ('probe digamma --dtype float32 --args {"x":[1,[2]]}', "rows differ in length"),
        ('probe cummax --dtype int32 --args {"x":[1.5]}', "not a number of dtype int32"),
        ('probe polygamma --dtype float32 --args {"x":1,"n":-1}', "polygamma"),
        ("repro absent.json some-id", "absent.json: No such file"),
    ],
)
def test_bad_usage_exits_2_with_the_cause(run_opgate, arguments, cause):
    done = run_opgate(*arguments.split(), CUDA_VISIBLE_DEVICES="")
    assert done.returncode == 2
    assert cause in done.stderr


def test_a_run_that_judged_nothing_does_not_pass(run_opgate):
    done = run_opgate("check", "apply", "--impl", "scipy", "--exit-zero")
    assert done.returncode == 2
    assert {cell["status"] for cell in done.results["cells"]} == {"unsupported"}


def test_probe_shows_each_answer_beside_the_truth(run_opgate):
    impls = ["--impl", "scipy", "--impl", "torch"]
    args = ["--dtype", "float64", "--args", '{"x": 1, "n": 1}', "--json"]
    done = run_opgate("probe", "polygamma", *impls, *args)
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["want"]) == (1, 1.6449340668482264)
    assert [(one["impl"], one["ok"]) for one in answer["results"]] == [
        ("scipy", True),
        ("torch", False),
    ]


def test_probe_takes_gradients_and_special_values(run_opgate):
    args = ["--dtype", "float32", "--args", '{"x": [1, "inf", 2]}', "--grad", "--json"]
    done = run_opgate("probe", "cummax", "--impl", "reference", *args)
    assert (done.returncode, json.loads(done.stdout)["want"]) == (0, [1, 2, 0])


def test_list_names_the_extra_of_a_missing_framework(run_opgate, tmp_path):
    for name in ("paddle", "torch", "tensorflow", "jax"):
        (tmp_path / f"{name}.py").write_text(f"import absent_{name}")
    lines = run_opgate("list", PYTHONPATH=str(tmp_path)).stdout.splitlines()
    assert any(line.split()[:1] == ["matrix_exp"] for line in lines)
    assert any("paddle" in line and 'pip install ".[paddle]"' in line for line in lines)
    assert any(line.split()[:2] == ["scipy", "scipy"] for line in lines)


def test_help_imports_nothing_heavy():
    code = "import sys, opgate.cli.app; print({'numpy', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"format": 3}', "has format 3"), ("[]", "not a results file"), ("{\n,", ":2: not JSON")],
)
def test_a_foreign_results_file_is_refused_by_name(tmp_path, text, cause):
    (tmp_path / "results.json").write_text(text)
    with pytest.raises(OpgateError, match=f"results.json.*{cause}"):
        read_results(tmp_path / "results.json")


def test_a_wrong_binding_is_no_finding_and_no_pass(run_opgate, tmp_path):
    text = find_spec("isneginf").document.path.read_text("utf-8")
    (tmp_path / "wrong.yaml").write_text(text.replace("numpy.isneginf(x)", "numpy.add(x)"), "utf-8")
    done = run_opgate("check", "isposinf", "wrong.yaml", "--impl", "scipy", "--dtype", "float32")
    assert (done.returncode, done.results["findings"]) == (2, [])
    assert done.stdout.startswith("INCOMPLETE")
    assert "the binding fails its control case" in done.stdout
