"""Findings whose experiments differ are one fault where they overlap, and two where they do not."""

import pytest
from opgate.faults.grouping import faults_among
from opgate.results.model import ClauseInfo, Diagnosis, Finding, Results, Witness


def finding(x, got, want, *, dtype="float32", at="values/typical", part="", args=None, **found):
    clause, region = at.split("/")
    is_number = isinstance(got, float) and want != 0
    return Finding(
        id=f"f-{part}-{at}-{dtype}-{x}-{args}",
        op="f",
        impl="mine",
        device="cpu",
        dtype=dtype,
        mode="eager",
        part=part,
        clause=f"{part}.{clause}" if part else clause,
        kind="value",
        region=region,
        gating=True,
        message="a wrong value",
        args={"x": x} | (args or {}),
        got=got,
        want=want,
        symptom={0.0: "a false zero", "nan": "a false NaN"}.get(got, ""),
        max_error=1e3 if is_number and got else None,
        absolute_error=abs(got - want) if is_number else None,
        relative_error=abs(got / want - 1) if is_number else None,
        witness=Witness(expression="f(x)", tensors={"x": dtype}),
        diagnosis=Diagnosis(**found),
    )


@pytest.fixture
def titles(stored_results):
    results = Results.model_validate(stored_results)
    operator = results.operators["f"] = next(iter(results.operators.values()))
    operator.clauses["values-tails"] = ClauseInfo(
        says="Tails have digits.", source="math", check="values", strict=True
    )
    cell = next(one for one in results.cells if one.dtype == "float32" and one.regions)
    cell.op, cell.impl, cell.clauses = "f", "mine", {}
    return lambda *findings: sorted(one.title for one in faults_among(list(findings), results))


def test_lost_digits_and_the_zero_that_they_end_in_are_one_fault(titles):
    fading = finding([12.0], -6.2e-6, -6.1e-6, at="values/moderate", span=(4, 100))
    lost = finding([20.0], 0.0, -2e-9, at="values/tails", systematic=True)
    assert len(titles(fading, lost)) == 1


def test_two_bands_are_two_faults(titles):
    near = finding([2.0], 1.5, 1.0, span=(1, 3), systematic=True)
    far = finding([50.0], 1.1, 1.0, span=(40, 60))
    assert titles(near, far) == [
        "float32 f is wrong by 10% on inputs of size 40 to 60",
        "float32 f is wrong by 50% on inputs of size 1 to 3",
    ]


def test_a_mistake_does_not_swallow_the_roundings_of_a_half_type(titles):
    mistake = finding([2.0], 1.5, 1.0, systematic=True)
    assert len(titles(mistake, finding([3.0], 1.002, 1.0, dtype="float16"))) == 2


def test_all_that_float32_would_mend_is_one_fault(titles):
    overflow = finding([300.0], "nan", 1.0, dtype="float16", cause="out-of-range", span=(256, None))
    assert len(titles(overflow, finding([3.0], 1.02, 1.0, dtype="bfloat16"))) == 1


def test_a_strict_clause_on_the_same_call_adds_no_fault(titles):
    plain = finding([1.0], "nan", 0.0)
    assert titles(plain, finding([1.0], "nan", 0.0, at="values-tails/typical")) == [
        "float32 f gives NaN for 0 at x=1"
    ]


def test_a_number_that_fails_in_any_shape_is_no_fault_of_0_d_input(titles):
    found = finding([0.0], "nan", 1.0), finding(0.0, "nan", 1.0, at="structure/zero-dim")
    assert titles(*found) == ["float32 f gives NaN for 1 at x=0"]


def test_the_option_that_most_failures_need_is_blamed(titles):
    def needing(**args):
        return finding([2.0], 1.5, 1.0, args=args, arguments=list(args), systematic=True)

    found = needing(divisor=3), needing(divisor=3, padding=1), needing(ceil=True)
    assert titles(*found) == [
        "float32 f is wrong by 50% with ceil=true at x=2",
        "float32 f is wrong by 50% with divisor=3 at x=2",
    ]


def test_the_methods_of_a_class_share_a_constant_and_keep_their_own_mistakes(titles):
    def rough(part):
        return finding([2.0], 1 + 3e-8, 1.0, dtype="float64", part=part, cause="float32-constant")

    own = [finding([2.0], 1.5, 1.0, part=part, systematic=True) for part in ("cdf", "mean")]
    assert titles(rough("mean"), rough("entropy"), *own) == [
        "float32 f.cdf is wrong by 50% at x=2",
        "float32 f.mean is wrong by 50% at x=2",
        "float64 f.mean keeps only 7 correct digits of 16 (also in entropy)",
    ]


def test_an_overflow_takes_in_infinity_but_not_nan(titles):
    large = finding([2e19], "nan", 1.0, cause="out-of-range", span=(1.8e19, None))
    assert len(titles(large, finding(["inf"], "nan", 1.0, at="limits/special"))) == 1
    assert len(titles(large, finding(["nan"], "nan", 1.0, at="limits/special"))) == 2


def test_a_title_keeps_the_digits_that_a_failure_may_need(titles):
    assert titles(finding([1.0000001], 2.0, 1.0)) == ["float32 f gives 2 for 1 at x=1.0000001"]
