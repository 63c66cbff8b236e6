import importlib.util

import pytest
from opgate.audit.checkers import CHECKERS
from opgate.audit.plugin import WATCHED_MODULES


@pytest.fixture(scope="module")
def numpy_run(run_audit):
    return run_audit({"test_numpy.py": "numpy_checks.py"})


@pytest.fixture(scope="module")
def framework_run(run_audit):
    for framework in ("torch", "paddle", "tensorflow", "jax"):
        if importlib.util.find_spec(framework) is None:
            pytest.skip(f"{framework} is not installed")
    files = {"test_frameworks.py": "framework_checks.py"}
    if importlib.util.find_spec("expecttest"):  # torch's TestCase imports it
        files["test_torch_test_case.py"] = "torch_test_case.py"
    return run_audit(files)


def test_every_module_with_checkers_is_watched():
    assert set(WATCHED_MODULES) == set(CHECKERS)


def test_numpy_sites_and_flags(numpy_run):
    assert numpy_run.status == 0, numpy_run.stdout
    assert numpy_run.recorded() == numpy_run.planted()


def test_a_checker_inside_another_is_not_a_second_check(numpy_run):
    sites = numpy_run.sites("test_almost_equal_family")
    assert [(site["tolerance"], site["comparisons"], site["via"]) for site in sites] == [
        (tolerance, 1, None)
        for tolerance in (
            "decimal=7",
            "decimal=6",
            "decimal=7",
            "significant=5",
            "nulp=100",
            "maxulp=1",
        )
    ]
    assert sites[0]["atol"] == 1.5e-7
    assert sites[4]["suggested"]["text"] == "nulp=10"


def test_a_suggestion_suits_every_test_of_its_line(numpy_run):
    accurate, rough = numpy_run.sites("[1e-15]") + numpy_run.sites("[1e-09]")
    assert accurate["slack_digits"] > 10 > rough["slack_digits"]
    assert accurate["suggested"] == rough["suggested"]
    assert 1e-8 <= rough["suggested"]["rtol"] <= 2e-8


def test_loops(numpy_run):
    (loop,) = numpy_run.sites("test_one_bad_round_of_a_loop")
    assert loop["remark"] == "in 1 of 2 comparisons an all-zero result would pass"
    (computed,) = numpy_run.sites("test_computed_tolerances")
    assert computed["comparisons"] == 1999
    assert computed["tolerance"].startswith("varies")


def test_what_was_not_seen_is_counted(numpy_run):
    result = numpy_run.result
    assert result["rejected_checks"] == 3
    assert result["unmeasured"] == {
        "numpy.testing.assert_array_almost_equal: values of dtype object": 1
    }
    assert [test.split("::")[1] for test in result["tests_without_checks"]] == [
        "test_allclose_that_only_steers",
        "test_checkers_are_still_themselves",
    ]


def test_python_s_and_pytest_s_checkers(run_audit):
    run = run_audit({"test_python.py": "python_checks.py"})
    assert run.status == 0, run.stdout
    assert run.recorded() == run.planted()
    assert run.result["unmeasured"] == {}
    assert {site["via"] for site in run.result["sites"]} == {None}
    suggested = [site["suggested"] for site in run.sites("test_almost_equal")]
    assert [each["text"] for each in suggested[1:3]] == ["places=14", "delta=2e-07"]


def test_framework_sites_and_flags(framework_run):
    assert framework_run.status == 0, framework_run.stdout
    assert framework_run.recorded() == framework_run.planted()
    assert framework_run.result["unmeasured"] == {
        "paddle.allclose: a node of a static graph has no values yet": 1
    }
    assert {site["via"] for site in framework_run.result["sites"]} == {None}


def test_default_tolerances_follow_the_dtype(framework_run):
    def tolerances(test):
        return {site["dtype"]: (site["rtol"], site["atol"]) for site in framework_run.sites(test)}

    assert tolerances("test_torch_defaults") == {
        "float16": (1e-3, 1e-5),
        "bfloat16": (1.6e-2, 1e-5),
        "float32": (1.3e-6, 1e-5),
        "float64": (1e-7, 1e-7),
        "int64": (0, 0),
    }
    assert tolerances("test_tensorflow_by_type") == {"bfloat16": (1e-2, 1e-2)}


def test_gradient_checkers_report_the_tolerance_as_it_is_given(framework_run):
    fast_mode = framework_run.sites("test_torch_gradcheck")[1]
    assert (fast_mode["checker"], fast_mode["atol"]) == ("torch.autograd.gradcheck", 1e-8)
    scaled_by_size = framework_run.sites("test_jax")[0]
    assert scaled_by_size["checker"] == "jax.test_util.check_grads"
    assert scaled_by_size["tolerance"] == "rtol=0.1, atol=0.002"
    assert not any(site["overwritten"] for site in framework_run.result["sites"])


def test_torch_s_assert_not_equal_is_no_check(framework_run):
    if not importlib.util.find_spec("expecttest"):
        pytest.skip("expecttest is not installed")
    sites = framework_run.sites("test_torch_test_case")
    assert [(site["checker"], site["flags"]) for site in sites] == [
        ("torch.TestCase.assertEqual", ["loose"]),
        ("torch.TestCase.assertEqual", []),
    ]


@pytest.mark.skipif(not importlib.util.find_spec("paddle"), reason="Paddle is not installed")
def test_paddle_s_allclose_as_a_builtin(run_audit):
    as_on_develop = """
        import sys
        from opgate.audit.import_hooks import when_imported

        when_imported(["paddle"], lambda it: setattr(it, "allclose", it._C_ops.allclose))
        sys.meta_path.insert(1, sys.meta_path.pop(0))  # so that it acts before the audit does
    """
    test = """
        import inspect, sys
        from paddle import allclose, to_tensor

        def test_builtin():
            assert inspect.isbuiltin(allclose.__wrapped__) and "torch" not in sys.modules
            x = to_tensor([0.1, 0.7], "float64")
            assert allclose(x * 1, x, 1e-3, 0.0, False)  # site: float64 loose
    """
    run = run_audit({"conftest.py": as_on_develop, "test_builtin.py": test})
    assert run.status == 0, run.stdout
    assert (run.recorded(), run.result["unmeasured"]) == (run.planted(), {})
