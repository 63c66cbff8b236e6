import numpy as np
import pytest

VARIANTS = """
import os

import numpy as np
from scipy import special

def right(x):
    return special.i0e(x.astype(np.float64)).astype(x.dtype)

def one_wrong(x):
    return np.where(x == np.float32(1.2345678), right(x) * np.float32(1.000002), right(x))

def nan_band(x):
    return np.where((x >= 1.75) & (x <= 2.5), np.nan, right(x))

def slow(x):
    for _ in range(300 * bool(x[0] >= 4)):
        right(x)
    return right(x)

def stuck(x):
    while x[0] >= 4:
        pass
    return right(x)

def dying(x):
    return os._exit(3) if x[0] >= 4 else right(x)

def refusing(x):
    if x[0] >= 4:
        raise ValueError("<b>too large</b>")
    return right(x)

def peaked(x):
    return right(x) * (1 + 1e-12 / (1e-9 + np.abs(x - 3.3)))
"""


@pytest.fixture
def sweep_variant(run_sweep, tmp_path):
    (tmp_path / "variants.py").write_text(VARIANTS)
    return lambda name, *more, dtype="float32": run_sweep(
        "i0e", "--impl", f"variants.py:{name}", "--dtype", dtype, *more
    )


def test_a_variant_that_is_wrong_at_one_input_is_caught(sweep_variant):
    right = sweep_variant("right", "--range", 1, 2)
    assert (right.returncode, right.sweep["exhaustive"]) == (0, True)
    assert right.sweep["points"] == 2**23 + 1
    assert 0.4999 < right.sweep["max_ulp"] < 0.5001

    wrong = sweep_variant("one_wrong", "--range", 1, 2)
    assert (wrong.returncode, wrong.sweep["over_budget"]) == (1, 1)
    assert wrong.sweep["worst_input"] == float(np.float32(1.2345678))
    assert wrong.sweep["confirmed"]


def test_false_values_are_given_as_a_range(sweep_variant, tmp_path):
    done = sweep_variant("nan_band", "--range", 1.7, 2.6)
    [found] = done.sweep["false_ranges"]
    assert (found["kind"], found["low"], found["high"]) == ("nan", 1.75, 2.5)
    assert (done.returncode, found["count"]) == (1, 2**22 + 1)
    assert "<svg" in (tmp_path / "out" / "sweep.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "status"),
    [("slow", "too-slow"), ("stuck", "too-slow"), ("dying", "crashed"), ("refusing", "raised")],
)
def test_a_range_that_gives_no_answer_is_a_gap(sweep_variant, tmp_path, name, status):
    done = sweep_variant(name, "--range", 3.99, 7, "--shard-seconds", 0.3)
    [gap] = done.sweep["gaps"]
    assert (gap["status"], gap["low"], gap["high"]) == (status, 4, 7)
    assert (done.returncode, done.sweep["exhaustive"]) == (1, False)
    assert 0 < done.sweep["coverage"] < 0.5
    assert done.sweep["binades"][0]["status"] == "exhaustive"
    assert "<b>" not in (tmp_path / "out" / "sweep.html").read_text("utf-8")


def test_every_float16_goes_to_the_oracle(run_sweep):
    done = run_sweep("signbit", "--impl", "scipy", "--dtype", "float16")
    assert (done.sweep["points"], done.sweep["exhaustive"]) == (2**16, True)
    assert done.sweep["oracle_points"] == 2**16


def test_a_search_climbs_a_peak_that_sampling_would_miss(sweep_variant):
    done = sweep_variant("peaked", "--range", 2, 3.9, "--budget", 3, dtype="float64")
    assert abs(done.sweep["worst_input"] - 3.3) < 1e-3
    assert (done.returncode, done.sweep["exhaustive"]) == (1, False)
    assert "lower bound" in done.stdout


def test_two_tensors_are_searched_and_one_of_them_is_swept(run_sweep):
    hypot = "hypot", "--impl", "scipy", "--dtype", "float32", "--range", 1, 1.01
    both = run_sweep(*hypot, "--budget", 0.2).sweep
    assert (both["method"], len(both["worst_input"])) == ("search", 2)
    one = run_sweep(*hypot, "--args", '{"y": 3}')
    assert (one.returncode, one.sweep["exhaustive"], one.sweep["free"]) == (0, True, ["x"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["matrix_exp"], "not elementwise"),
        (["polygamma"], "'n' is missing"),
        (["polygamma", "--args", '{"n": "one"}'], "are they legal"),
        (["i0e", "--args", '{"x": 1}'], "nothing is left"),
        (["i0e", "--range", 2, 1], "no greater than"),
        (["i0e", "--range", 1.00000001, 1.00000002], "no float32 value"),
        (["i0e", "--budget", 0], "positive number"),
        (["i0e", "--output", "other"], "unknown output"),
        (["gammaln", "--impl", "reference"], "no reference implementation"),
    ],
)
def test_bad_input_is_refused(run_sweep, arguments, message):
    done = run_sweep("--impl", "scipy", "--dtype", "float32", *arguments)
    assert (done.returncode, done.sweep) == (2, None)
    assert message in done.stderr
