"""What follows from a spec's domain: structural cases, legal shrinking and illegal calls."""

import functools
import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from opgate import dtypes
from opgate.cases.call import Call, period
from opgate.cases.covering import pairwise
from opgate.cases.dimensions import read_call
from opgate.cases.plan import Plan
from opgate.cases.simpler import smaller_legal_calls
from opgate.cases.slices import distinct_elements
from opgate.errors import OpgateError
from opgate.spec import constraints
from opgate.spec.domain import parse_shapes
from opgate.spec.loader import find_spec, load_spec

from tests.warm import bundled_specs


@functools.cache
def calls_of(op, clause="structure"):
    spec = find_spec(op)
    cases = Plan(spec, "float32", 0).cases(clause, graph=False)
    return spec, [case.call for own in cases.values() for case in own]


def test_every_bundled_spec_has_a_domain():
    assert [spec.op for spec in bundled_specs() if spec.domain is None] == []


@given(st.lists(st.integers(1, 5), min_size=2, max_size=5), st.integers(0, 99))
def test_every_two_choices_meet(counts, seed):
    factors = dict(zip("abcde", counts, strict=False))
    rows = list(pairwise(factors, dict, np.random.default_rng(seed)))
    for a, b in itertools.combinations(factors, 2):
        assert len({(row[a], row[b]) for row in rows}) == factors[a] * factors[b]


def test_a_reduction_gets_every_axis_of_every_rank_from_both_ends():
    _, calls = calls_of("nanmean")
    met = {(c.args["x"].ndim, c.args["axis"]) for c in calls if isinstance(c.args.get("axis"), int)}
    assert met == {(rank, axis) for rank in range(1, 6) for axis in range(-rank, rank)}
    lengths = {length for call in calls for length in call.args["x"].shape}
    assert lengths >= {0, 1, 15, 16, 17, 127, 128, 129, 1023, 1024, 1025, 65537}


@pytest.mark.parametrize("op", ["lu_solve", "householder_product", "trapezoid", "hypot", "baddbmm"])
def test_cases_and_their_cuts_are_legal_and_broken_calls_are_not(op):
    spec, calls = calls_of(op)
    small = [call for call in calls if call.size < 500]
    cuts = [cut for call in small for cut in smaller_legal_calls(spec, call)]
    assert len(cuts) > len(small) > 10
    assert all(read_call(spec, call) for call in calls + cuts)
    _, broken = calls_of(op, "illegal-calls")
    assert broken
    assert not any(read_call(spec, call) for call in broken)


def test_a_witness_of_lu_solve_keeps_its_pivots_in_range():
    spec, calls = calls_of("lu_solve")
    for call in [call for call in calls if 0 < call.size < 500]:
        for cut in smaller_legal_calls(spec, call):
            assert cut.args["pivots"].max() <= cut.args["LU"].shape[-1] == cut.args["B"].shape[-2]


@given(st.lists(st.sampled_from([0.0, -0.0, 1.0, np.nan]), min_size=1, max_size=40))
def test_the_period_is_the_shortest_run_that_repeats(values):
    array = np.array(values)
    runs = (
        n
        for n in range(1, array.size + 1)
        if np.resize(array[:n], array.size).tobytes() == array.tobytes()
    )
    assert period(array) == next(runs)


@given(st.integers(0, 99), st.sampled_from([(9, 1), (1, 8), (8,), (), (9, 8)]))
def test_distinct_elements_spread_back_to_the_whole_call(seed, shape):
    rng = np.random.default_rng(seed)
    x, y = rng.integers(3, size=(9, 8)).astype(float), np.array(rng.integers(3, size=shape), float)
    short = distinct_elements(Call("float64", {"x": x, "y": y}))
    assert short.call.size <= 9
    assert np.array_equal(
        short.spread(10 * short.call.args["x"] + short.call.args["y"]), 10 * x + y
    )


@given(st.integers(-9, 9), st.integers(-9, 9), st.sampled_from(["<", "<=", "==", "!=", ">", ">="]))
def test_a_constraint_means_what_it_does_in_python(m, n, sign):
    text = f"-3 <= m {sign} (n - 1) / 2"
    assert constraints.holds(text, {"m": m, "n": n}) == eval(text)


@given(st.text("(),.->mnk1 …", max_size=24))
def test_any_text_is_read_as_shapes_or_refused(text):
    try:
        assert parse_shapes(text).inputs
    except ValueError as error:
        assert text.strip()[:1] in str(error) or "'" in str(error)  # noqa: PT017


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("(..., n, k), (..., n, n), (..., n) ->", "(..., n, k), (..., n, n) ->", "gives 2 shapes"),
        ("(..., n, k),", "(n, ..., k),", "can only come first"),
        ("1 <= pivots <= n", "1 <= pivot <= n", "did you mean 'pivots'"),
        ("1 <= pivots <= n", "__import__('os')", "write a comparison"),
        ("{trans: [N", "{tarns: [N", "did you mean 'trans'"),
    ],
)
def test_a_mistake_in_a_domain_is_named_with_its_line(tmp_path, old, new, cause):
    text = find_spec("lu_solve").document.path.read_text("utf-8")
    line = text[: text.index(old)].count("\n") + 1
    (tmp_path / "mine.yaml").write_text(text.replace(old, new, 1), "utf-8")
    with pytest.raises(OpgateError, match=f"mine.yaml:{line}: .*{cause}"):
        load_spec(tmp_path / "mine.yaml")


def test_bfloat16_is_rounded_once():
    assert float(dtypes.cast(1 + 2.0**-8 + 2.0**-40, "bfloat16")) == 1 + 2.0**-7
    assert float(dtypes.cast(1 + 2.0**-8, "bfloat16")) == 1
