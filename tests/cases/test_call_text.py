"""How a call reaches a framework whose signature is not the RFC's."""

import numpy as np
import pytest
from opgate.cases.call import Call
from opgate.cases.json_args import args_from_json, args_to_json
from opgate.cases.simpler import smaller_calls
from opgate.impls.call_text import call_text
from opgate.impls.implementation import parse_implementation
from opgate.spec.binding import check_expression
from opgate.spec.loader import find_spec

ONES = np.ones((2, 2, 2))


@pytest.mark.parametrize(
    ("args", "spelt"),
    [
        ({}, "torch.trapezoid(y, dim=axis)"),
        ({"dx": 0.0}, "torch.trapezoid(y, dx=dx, dim=axis)"),
        ({"x": ONES}, "torch.trapezoid(y, x=x, dim=axis)"),
    ],
)
def test_a_keyword_that_is_none_is_left_out(args, spelt):
    call = Call("float64", {"y": ONES, **args})
    assert call_text(find_spec("trapezoid"), parse_implementation("torch"), call) == spelt


def test_a_subject_s_method_follows_its_written_out_call():
    call = Call("float64", dict.fromkeys(["input", "x", "y"], ONES), form="method")
    spelt = call_text(find_spec("baddbmm"), parse_implementation("paddle"), call)
    assert spelt == "input.baddbmm(x, y, alpha=alpha, beta=beta)"


def test_a_binding_may_pick_a_result_only_by_its_position():
    check_expression("numpy.asarray(numpy.frexp(x)[0])", ["numpy", "x"])
    with pytest.raises(ValueError, match="only public names"):
        check_expression("numpy.asarray(numpy.typecodes['All'])", ["numpy"])


def test_a_tuple_stays_a_tuple_in_a_witness():
    spec, written = find_spec("nanmean"), {"x": [[1.0]], "axis": {"tuple": [1, 0]}}
    args = args_from_json(spec, "float64", written)
    assert args["axis"] == (1, 0)
    assert args_to_json(spec, Call("float64", args)) == written


def test_the_inner_axis_of_a_product_shrinks_on_both_sides():
    call = Call("float64", {"x": np.ones((2, 4)), "y": np.ones((4, 3))})
    smaller = next(smaller_calls(call, None))
    assert [tensor.shape for tensor in smaller.tensors.values()] == [(2, 2), (2, 3)]
