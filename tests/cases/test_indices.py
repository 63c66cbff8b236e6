"""Shapes that follow an axis or a rule, and the indices that are drawn for them."""

import numpy as np
import pytest
from opgate.cases.call import Call
from opgate.cases.dimensions import read_call
from opgate.cases.plan import Plan
from opgate.cases.simpler import smaller_legal_calls
from opgate.impls.outcome import Parameter
from opgate.judge.signature import signature_faults
from opgate.spec.fitting import fitted_shape, parse_rule
from opgate.spec.loader import find_spec
from opgate.spec.signature import parse_signature


def test_structural_indices_fit_every_axis_in_both_widths():
    cases = Plan(find_spec("put_along_axis"), "float32", 0, "quick").cases("structure", graph=False)
    calls = [case.call for case in cases["small"] + cases["large"]]
    assert {call.args["indices"].dtype.name for call in calls} == {"int32", "int64"}
    assert len({call.args["axis"] for call in calls}) > 4
    for call in calls:
        assert call.args["indices"].max() < call.args["arr"].shape[call.args["axis"]]


@pytest.mark.parametrize(
    ("indices", "values", "is_legal"),
    [
        ((9, 3), (9, 3), True),
        ((9, 1), (1, 3), True),
        ((1, 3), (9, 3), False),
        ((2, 9), (2, 9), False),
    ],
)
def test_only_the_length_along_the_axis_may_differ(indices, values, is_legal):
    args = {"arr": np.ones((2, 3)), "indices": np.zeros(indices, int), "values": np.ones(values)}
    reading = read_call(find_spec("put_along_axis"), Call("float64", args | {"axis": 0}))
    assert bool(reading) == is_legal


def test_a_fitted_tensor_shrinks_with_the_other():
    call = Call("float64", {"x": np.ones((8, 6)), "y": np.ones(5), "offset": 1})
    first = next(smaller_legal_calls(find_spec("diagonal_scatter"), call))
    assert (first.args["x"].shape, first.args["y"].shape) == ((4, 6), (4,))


def test_a_rule_gives_no_shape_for_illegal_arguments_and_explains_a_slip():
    rule, shapes = "without_axis(x, axis)", {"x": (2, 3)}
    assert [fitted_shape(rule, shapes, {"axis": axis}) for axis in (-1, 2)] == [[2], None]
    with pytest.raises(ValueError, match="takes a tensor, and then axis"):
        parse_rule("without_axis(x)")


def test_any_number_of_inputs_must_be_taken_if_that_is_declared():
    promised, name = (
        parse_signature("f(*inputs, name=None)"),
        Parameter("name", "KEYWORD_ONLY", "None"),
    )
    assert not signature_faults(promised, "f", [Parameter("xs", "VAR_POSITIONAL", None), name])
    assert signature_faults(
        promised, "f", [Parameter("inputs", "POSITIONAL_OR_KEYWORD", None), name]
    )
