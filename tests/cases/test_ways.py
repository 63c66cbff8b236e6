"""The calls that other ways of calling make, and how an unlisted dtype is judged."""

import itertools

import numpy as np
import pytest
from opgate.cases.call import Call
from opgate.cases.dimensions import read_call
from opgate.cases.plan import Plan
from opgate.engine.evaluator import VALUES, criteria_for
from opgate.engine.in_other_dtypes import judge_in_other_dtype
from opgate.engine.runner import Runner
from opgate.impls.outcome import Outcome
from opgate.spec.loader import find_spec


def test_every_pair_of_options_meets_each_class_of_size():
    cases = Plan(find_spec("sort"), "float32", 0).cases("ways", graph=False)["option-pairs"]
    for least, most in ((12, 65), (100, 513), (1023, 5003), (8193, 70001)):
        own = [one.call for one in cases if least <= max(one.call.tensors["x"].shape) <= most]
        met = {(call.args.get("descending"), call.args.get("stable")) for call in own}
        assert met == set(itertools.product([False, True, None], repeat=2))


def test_a_compiled_shape_gets_the_values_of_every_region_that_has_it():
    plan = Plan(find_spec("mean"), "float32", 0, "quick")
    cases = plan.cases("values", graph=True) | plan.cases("special-values", graph=True)
    assert set(cases) == {"typical", "positive", "heavy", "offset", "constant", "wide", "special"}
    assert len({one.call.graph_key for own in cases.values() for one in own}) == 1
    structural = [one for own in plan.cases("structure", graph=True).values() for one in own]
    assert {one.values for one in structural} == {"typical", "positive", "special"}
    assert len({one.call.graph_key for one in structural}) == plan.effort.compiled


def test_a_domain_may_say_which_axis_none_stands_for():
    spec = find_spec("sum")
    call = Call("float32", {"x": np.ones((2, 3), "float32")})
    assert read_call(spec, call).terms == 6
    spec.domain = spec.domain.model_copy(update={"none_means": {"axis": -1}})
    assert read_call(spec, call).terms == 3


@pytest.mark.parametrize(
    ("op", "given", "got", "is_right"),
    [
        ("mean", np.array([2**24 + 1] * 2), np.array(2**24 + 1), True),
        ("mean", np.array([2**24 + 1] * 2), np.array(2**24), False),
        ("mean", np.array([1, 2]), np.array(1), True),
        ("mean", np.array([1, 2]), np.array(2), True),
        ("mean", np.array([1, 2]), np.array(3), False),
        ("mean", np.array([1, 2]), np.array(1.5, "float32"), True),
        ("mean", np.array([1, 2]), np.array(1.0, "float32"), False),
        ("mean", np.array([100, 100], "int8"), np.array(-28, "int8"), False),
        ("sum", np.array([100, 100], "int8"), np.array(-56, "int8"), True),
        ("sum", np.array([100, 100], "int8"), np.array(-56, "int64"), False),
        ("gammaln", np.array([4], "float16"), np.array([1.793], "float16"), True),
        ("gammaln", np.array([4], "float16"), np.array([1.85], "float16"), False),
    ],
)
def test_an_unlisted_dtype_may_round_and_wrap_but_not_be_wrong(op, given, got, is_right):
    spec, call = find_spec(op), Call("float32", {"x": given})
    criteria, outcome = (
        criteria_for(spec, call, VALUES, False, False),
        Outcome("ok", "", {"out": got}),
    )
    with Runner() as runner:
        judged = judge_in_other_dtype(runner.oracle(spec), call, outcome, criteria)
    assert (judged.says_something, not judged.failures) == (True, is_right)
