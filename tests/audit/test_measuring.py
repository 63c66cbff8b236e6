"""Our arithmetic, with NumPy's own `allclose` as the judge."""

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from opgate.audit import assessment
from opgate.audit.measuring import CHUNK, Comparison, measure
from opgate.audit.records import Check, Measure, Place, Tolerance
from opgate.rounding import round_up

quick = settings(max_examples=200, derandomize=True, deadline=None)
powers = st.floats(-14, -0.1).map(lambda exponent: 10.0**exponent)


@st.composite
def passed_checks(draw):
    dtype = np.dtype(draw(st.sampled_from(["float32", "float64", "complex128"])))
    tolerance = Tolerance(draw(powers), draw(powers | st.just(0.0)))
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    desired = rng.normal(size=5) * draw(powers) * (1 + 1j if dtype.kind == "c" else 1)
    desired = desired.astype(dtype)
    allowed = tolerance.atol + tolerance.rtol * abs(desired)
    actual = (desired + allowed * rng.uniform(-1, 1, 5) * draw(powers)).astype(dtype)
    assume(np.allclose(actual, desired, *tolerance[:2]))
    check = Check(Place("test.py", 1), None, "", dtype.name, float(np.finfo(dtype).eps), tolerance)
    return check, actual, desired, measure([Comparison(actual, desired)], tolerance)


@quick
@given(passed_checks())
def test_used_share_is_where_the_check_begins_to_fail(case):
    check, actual, desired, measured = case
    assume(measured.used > 0)
    limit = np.array(check.tolerance[:2]) * measured.used
    assert np.allclose(actual.astype(complex), desired.astype(complex), *limit * 1.001)
    assert not np.allclose(actual.astype(complex), desired.astype(complex), *limit * 0.999)


@quick
@given(passed_checks())
def test_a_suggestion_is_tighter_and_keeps_its_margin(case):
    check, actual, desired, measured = case
    rtol, atol, _ = check.tolerance
    suggested = assessment.suggest(check, measured)
    if suggested is None:
        # Then either a hundredth of the tolerance is too little, or it would let a zero pass too.
        rounding = desired.astype(complex) * (1 + check.epsilon / 2)
        has_room = all(np.allclose(x, desired, rtol / 100, atol / 100) for x in (actual, rounding))
        assert not has_room or np.allclose(0, desired, rtol, atol)
        return
    assert np.allclose(actual, desired, suggested.rtol / 9.9, suggested.atol / 9.9)
    assert suggested.rtol <= rtol
    assert suggested.atol <= atol
    assert (suggested.rtol, suggested.atol) != (rtol, atol)
    assert not np.allclose(0, desired, suggested.rtol, suggested.atol)


@pytest.mark.parametrize(
    ("tolerance", "text"),
    [
        (Tolerance(1e-3, 0), "rtol=5e-08, atol=0"),
        (Tolerance(0, 10), "rtol=0, atol=1e-07"),
        (Tolerance(0, 1.5e-3, "decimal"), "decimal=7"),
        (Tolerance(0, 0.5e-3, "places"), "places=6"),
        (Tolerance(0, 1e-3, "rel"), "abs=1e-07"),
        (Tolerance(1e-8, 0), None),
        (Tolerance(4e-8, 4.9e-8), "rtol=2e-08, atol=4.9e-08"),
    ],
)
def test_the_suggestion_for_a_known_error(tolerance, text):
    check = Check(Place("test.py", 1), None, "", "float64", 2.0**-52, tolerance)
    measured = measure([Comparison(np.array([2 + 6e-9]), np.array([2.0]))], tolerance)
    suggested = assessment.suggest(check, measured)
    assert (suggested and suggested.text) == text


@quick
@given(passed_checks())
def test_flags_say_what_would_happen(case):
    check, actual, desired, measured = case
    flags = assessment.flags(check, measured)
    assert (flags == ["vacuous"]) == np.allclose(0, desired, *check.tolerance[:2])
    if flags == ["loose"]:
        assert np.allclose(actual.astype("complex64"), desired, *check.tolerance[:2])


def test_batches_and_chunks_do_not_change_the_measure():
    rng = np.random.default_rng(0)
    tolerance = Tolerance(1e-6, 1e-9)
    sizes_and_scales = [(3, 1), (0, 1), (2 * CHUNK + 5, 1e3), (4, 1e-12), (1, 1)]
    values = [rng.normal(size=size) * scale for size, scale in sizes_and_scales]
    comparisons = [Comparison(each.astype("float32"), each) for each in values]
    comparisons[2].actual[-1] *= np.float32(1 + 8e-7)
    one_by_one = Measure()
    for comparison in comparisons:
        one_by_one.add(measure([comparison], tolerance))
    assert measure(comparisons, tolerance) == one_by_one
    assert (one_by_one.empty, one_by_one.zero_would_pass) == (1, 1)
    assert one_by_one.used == pytest.approx(0.8, abs=0.15)


@quick
@given(st.floats(1e-300, 1e300))
def test_round_up(value):
    rounded = round_up(value)
    assert value <= rounded <= 2.5 * value
    assert f"{rounded:.3e}"[:5] in ("1.000", "2.000", "5.000")
