"""Wrong code that a careless gate would pass."""

import subprocess
import sys

import numpy as np
import opgate
import pytest
from opgate.report.repro import repro_script


def places(results):
    return {(one.clause, one.region, one.kind) for one in results.gating}


def fails_as_a_script(results, finding):
    command = [sys.executable, "-c", repro_script(results, finding)]
    return "AssertionError" in subprocess.run(command, capture_output=True, text=True).stderr


def test_the_right_function_passes(square):
    square.add_domain()
    results = square.check()
    assert results.passed
    others = {n: one.status for n, one in results.cells[0].clauses.items() if one.status != "pass"}
    beyond_numpy = ["forward-mode", "second-derivative", "forward-twice"]
    assert others == dict.fromkeys(beyond_numpy, "unsupported")


@pytest.mark.parametrize(
    "backward",
    [
        "if grad_out.ndim > 1: grad_out = np.broadcast_to(grad_out[:1], grad_out.shape)",
        "grad_out = np.clip(grad_out, -8, 8)",
        "grad_out = grad_out.astype('float16').astype(x.dtype)",
    ],
    ids=["one-row", "clipped", "half-precision"],
)
def test_a_backward_pass_must_read_all_of_grad_out(square, backward):
    square.contribute(backward=backward)
    assert places(square.check()) == {("gradient", "drawn-grad-out", "gradient")}


@pytest.mark.parametrize("value", ["0", "np.inf"])
def test_a_gradient_is_tried_at_zeros_and_special_values(square, value):
    square.add_domain()
    with square.oracle.open("a") as file:
        file.write("def square_grad(m, grad_out, x):\n    return 2 * x * grad_out\n")
    square.contribute(backward=f"x = np.where(x == {value}, 1, x)")
    assert {one.clause for one in square.check().gating} == {"structure-gradient"}


@pytest.mark.parametrize(
    "forward",
    [
        "if x.ndim == 4: y.flat[-1:] = 0",
        "if x.ndim > 1 and x.shape[-1] % 32 == 1 and x.shape[-1] > 1: y[..., -1] = 0",
        "if x.size > 1024 and not x.flags.c_contiguous: y *= 2",
    ],
    ids=["rank", "tail-of-a-row", "large-view"],
)
def test_a_domain_finds_what_needs_a_certain_shape(square, forward):
    square.contribute(forward)
    assert square.check().passed
    square.add_domain()
    results = square.check()
    assert {one.clause for one in results.gating} == {"structure"}
    assert fails_as_a_script(results, results.gating[0])


def test_an_exception_hides_nothing_else_in_its_batch(square):
    square.contribute(
        "if (x > 9e8).any() or (x > 1e8).any(): raise OverflowError\ny[(20 < x) & (x < 99)] = -1"
    )
    found = {one.kind: one for one in square.check().gating if one.region == "wide"}
    assert found["raises"].args["x"][0] > 1e8
    assert 20 < found["accuracy"].args["x"][0] < 99


def test_what_is_wrong_one_time_in_twenty_fails(square):
    square.contribute(
        "square.calls = getattr(square, 'calls', 0) + 1\nif square.calls % 20 == 0: y *= 2"
    )
    results = square.check()
    [finding] = [one for one in results.gating if one.region == "called-again"]
    assert finding.unsteady
    assert fails_as_a_script(results, finding)


@pytest.mark.parametrize(
    ("forward", "symptom"),
    [
        ("y[...] = np.nan", "NaN"),
        ("y[...] = np.inf", "infinity"),
        ("y *= 9", "no ill conditioning"),
    ],
)
def test_where_no_digit_can_be_judged_a_gross_error_still_fails(square, forward, symptom):
    square.edit(square.spec, "[float32]", "[bfloat16]")
    square.edit(square.spec, "{contract: ulp}", "{contract: scaled, budget: 32, reason: roundings}")
    square.contribute(forward)
    assert symptom in square.check().gating[0].message


@pytest.mark.parametrize(
    ("answer", "is_allowed"), [(np.nan, True), (0, True), (0.75, False), (1, False)]
)
def test_of_several_allowed_answers_any_other_fails(answer, is_allowed):
    x, y, got = (np.array([one], "float32") for one in (np.nan, 0.75, answer))
    if is_allowed:
        opgate.assert_conforms(got, "heaviside", x, y)
    else:
        with pytest.raises(AssertionError):
            opgate.assert_conforms(got, "heaviside", x, y)


def test_a_variation_is_not_excused_by_a_call_that_no_clause_reports(square):
    """The broadcast view's own plain call, of equal rows, is in no region."""
    square.edit(
        square.spec,
        "  sizes:",
        "  strided: {says: Views work., source: math, via: strided}\n  sizes:",
    )
    square.contribute("if x.ndim == 2 and (x[0] == x[1]).all(): y[1:] = 0")
    assert {one.clause for one in square.check().gating} == {"strided"}


def test_an_oracle_in_plain_floats_is_refused_for_gradients(square):
    square.edit(square.oracle, "m.real(x) * x if", "math.exp(2 * math.log(x)) if")
    with pytest.raises(opgate.OpgateError, match="plain floats"):
        square.check()


def test_a_truth_goes_stale_with_a_module_that_the_oracle_imports(square, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(square.folder))
    (square.folder / "factor.py").write_text("FACTOR = 1\n")
    square.edit(square.oracle, "import math", "import math\nfrom factor import FACTOR")
    square.edit(square.oracle, "m.real(x) * x", "m.real(x) * x * FACTOR")
    assert square.check().passed
    (square.folder / "factor.py").write_text("FACTOR = 2\n")
    assert square.check().gating


def test_probe_holds_a_gradient_to_the_budget_of_the_plain_clause(square, run_opgate):
    loose = (
        "  loose: {says: Roughly., source: math, check: gradient, regions: [wide],\n"
        "          accuracy: {contract: ulp, budget: 9999, reason: It is only for this region.}}\n"
    )
    square.edit(square.spec, "  values:", f"{loose}  values:")
    square.contribute(backward="grad_out = grad_out * np.float32(1.0001)")
    arguments = [*square.arguments, "--dtype", "float32", "--args", '{"x": 3}', "--grad"]
    assert run_opgate("probe", *arguments).returncode == 1


@pytest.mark.parametrize(
    ("shares", "is_allowed"),
    [("1, 0, 0", True), ("1 / 3, 1 / 3, 1 / 3", True), ("1, 1, 1", False), ("0, 0, 0", False)],
)
def test_ties_may_split_a_gradient_in_any_way_that_adds_up(
    shares, is_allowed, run_opgate, tmp_path
):
    (tmp_path / "mine.py").write_text(
        "import numpy as np\nf = np.nanmedian\n"
        f"def f_grad(*args, **more): return np.float32([0, {shares}, 0])"
    )
    call = ["--dtype", "float32", "--args", '{"x": [1, 2, 2, 2, 7]}', "--grad"]
    done = run_opgate("probe", "nanmedian", "--impl", "mine.py:f", *call)
    assert done.returncode == (not is_allowed), done.stdout


@pytest.mark.parametrize(("start", "broken"), [("-np.inf", set()), ("-3e38", {"infinities"})])
def test_a_maximum_must_not_start_from_a_finite_number(tmp_path, start, broken):
    (tmp_path / "pool.py").write_text(
        "import numpy as np\n"
        "def pool(x, output_size):\n"
        "    at, length = np.arange(output_size), x.shape[2]\n"
        "    ends = zip(at * length // output_size, -(-(at + 1) * length // output_size))\n"
        f"    return np.stack([x[..., a:b].max(-1, initial={start}) for a, b in ends], -1)\n"
    )
    impl = f"{tmp_path}/pool.py:pool"
    results = opgate.check("adaptive_max_pool1d", impl=impl, dtype="float32", effort="quick")
    assert {one.clause for one in results.gating} == broken
