"""A screened shard against the engine's own judgement of each of its points."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from opgate import dtypes
from opgate.engine.evaluator import VALUES
from opgate.engine.selection import Selection
from opgate.sweep import shard as shards
from opgate.sweep.core import SweepCore
from opgate.sweep.floats import Shard
from opgate.sweep.job import Job
from opgate.sweep.shard import ORACLE_POINTS, judge_shard
from opgate.sweep.summary import figures

COUNT = ORACLE_POINTS + 477


@pytest.fixture(scope="module")
def core_of():
    cores = {}

    def get(op, impl, strict=False, **args):
        key = repr((op, impl, strict, args))
        if key not in cores:
            cores[key] = SweepCore(
                Job(op, Selection([impl], dtypes=["float32"], strict=strict), args)
            )
        return cores[key]

    yield get
    for core in cores.values():
        core.resources.close()


def around(x):
    bits = int(np.float32(x).view(np.uint32))
    start = bits - bits % 2**23
    return Shard("float32", min(max(bits - COUNT // 2, start), start + 2**23 - COUNT), COUNT)


def assert_equals_point_by_point(core, shard):
    tally = judge_shard(core, shard)
    found = figures([tally], 256, core.job.selection.strict)

    inputs = shard.inputs(np.arange(shard.count))
    call, oracle = core.subject.call(inputs), core.runner.oracle(core.spec)
    judgement = core.runner.evaluator(oracle, core.impl).judge(call, VALUES)
    points, got = judgement.points["out"], judgement.outcome.outputs["out"]
    truth = oracle.truths(call)["out"]
    false = np.isinf(points.excess)

    assert (tally.status, found["points"]) == ("exhaustive", shard.count)
    assert tally.oracle_points < shard.count / 4
    assert found["near_root"] == np.sum(points.near_root)
    assert found["over_budget"] == np.sum((points.excess > 1) & ~false)
    assert sum(found["false_values"].values()) == false.sum()
    if false.any():
        assert min(float(each.low) for each in tally.false_ranges) == inputs[false].min()
        assert max(float(each.high) for each in tally.false_ranges) == inputs[false].max()
    if np.isnan(points.error).all():
        assert found["max_ulp"] is None
    else:
        worst = np.nanmax(points.error)
        assert found["max_ulp"] <= worst <= found["max_ulp_bound"]
        if not tally.ceiling:
            assert found["max_ulp"] == worst
            assert found["worst_input"] == inputs[np.nanargmax(points.error)]
    dtype = core.subject.output_dtype
    got, want = (dtypes.widen(dtypes.cast(each, dtype)) for each in (got, truth.rounded(dtype)))
    right = (got == want) | (np.isnan(want) & ~np.isfinite(got))
    assert found["histogram"][0].count == np.sum(right & points.judged & ~false)
    return found


@pytest.mark.parametrize(
    ("op", "impl", "args", "x"),
    [
        ("digamma", "torch", {}, 1.4616321),  # a root
        ("digamma", "torch", {}, -3.0),  # a pole
        ("digamma", "torch", {}, -70000.3),  # rows of one period
        ("digamma", "torch", {}, -5e6),  # four floats to a period
        ("digamma", "torch", {}, -1e20),  # nothing but poles
        ("digamma", "torch", {}, 2.938736e-39),  # the edge of overflow
        ("polygamma", "scipy", {"n": 30}, 230.0),  # subnormal results
        ("sinc", "scipy", {}, 3.0),
        ("sinc", "scipy", {}, -1000.0),
        ("sinc", "scipy", {}, 1e12),  # nothing but roots
        ("sinc", "scipy", {}, 1.0831524e38),  # false NaNs
        ("i0", "scipy", {}, 91.9),
        ("frac", "scipy", {}, -300.0),  # the exact contract
        ("signbit", "scipy", {}, -0.0),
    ],
)
def test_a_small_range_equals_the_oracle_point_by_point(core_of, op, impl, args, x):
    assert_equals_point_by_point(core_of(op, impl, **args), around(x))


def test_strict_counts_the_errors_near_a_root(core_of):
    found = assert_equals_point_by_point(core_of("sinc", "scipy", strict=True), around(3.0))
    assert found["over_budget"] > COUNT / 2
    assert not found["passed"]


@settings(max_examples=12)
@given(st.floats(-(2.0**20), 2.0**20, width=32) | st.floats(width=32, allow_nan=False))
def test_any_range_equals_the_oracle_point_by_point(core_of, x):
    assert_equals_point_by_point(core_of("sinc", "scipy"), around(x))


def test_a_screen_that_is_slightly_off_makes_its_shard_sampled(core_of, monkeypatch):
    fit = shards.fit_screen

    def spoilt(*args, **keywords):
        screen = fit(*args, **keywords)
        screen.coefficients[:] *= 1 + 2.0**-40
        return screen

    monkeypatch.setattr(shards, "fit_screen", spoilt)
    tally = judge_shard(core_of("i0", "scipy"), around(3.0))
    assert (tally.status, tally.reason) == ("sampled", "the screen disagrees with the oracle")
    found = figures([tally], 256, False)
    assert (found["exhaustive"], found["points"]) == (False, ORACLE_POINTS)
