"""The oracles of indexing and of shapes, against values worked out by hand."""

import numpy as np
import pytest
from opgate.cases.call import Call
from opgate.cases.json_args import args_from_json
from opgate.engine.runner import Runner
from opgate.oracle.truth import State
from opgate.spec.loader import find_specs

ROW = {"arr": [2, 3, 5], "indices": [0, -3, 2], "values": [4, 6, 1], "axis": 0}
GRID = [[1, 2, 3], [4, 5, 6]]
LIST = {"a": [1, 2], "b": [3, 4], "c": [5, 6], "picks": [2, 0]}


@pytest.fixture(scope="module")
def truths():
    def of(op, args, by=(), grad_out=None, dtype="float32"):
        spec = find_specs([op])[0].all_parts[0]
        call = Call(dtype, args_from_json(spec, dtype, args), needs_grad=by, grad_out=grad_out)
        return list(runner.oracle(spec).truths(call).values())

    with Runner() as runner:
        yield of


def listed(truths):
    return [one.value.tolist() for one in truths]


@pytest.mark.parametrize(
    ("reduce", "include_self", "out", "by_arr", "by_values"),
    [
        ("add", True, [12, 3, 6], [6, 6, 6], [6, 6, 6]),
        ("add", False, [10, 3, 1], [0, 6, 0], [6, 6, 6]),
        ("mul", True, [48, 3, 5], [144, 6, 6], [72, 48, 30]),
        ("mean", True, [4, 3, 3], [2, 6, 3], [2, 2, 3]),
        ("mean", False, [5, 3, 1], [0, 6, 0], [3, 3, 6]),
        ("amax", True, [6, 3, 5], [0, 6, 6], [0, 6, 0]),
        ("amin", False, [4, 3, 1], [0, 6, 0], [6, 0, 6]),
    ],
)
def test_each_reduction_with_a_negative_index(truths, reduce, include_self, out, by_arr, by_values):
    args = ROW | {"reduce": reduce, "include_self": include_self}
    assert listed(truths("put_along_axis", args)) == [out]
    assert listed(truths("put_along_axis", args, ("arr", "values"), (6.0,))) == [by_arr, by_values]


def test_of_two_values_for_one_place_either_may_stay_and_nothing_between(truths):
    (truth,) = truths("put_along_axis", ROW)
    nearest = [
        truth.nearest_to(np.array([one, 3, 1.0]), "float32").value[0] for one in (4, 6, 5, 2)
    ]
    assert nearest[:2] == [4, 6]
    assert set(nearest) == {4, 6}


def test_what_may_overflow_on_the_way_is_left_open(truths):
    args = ROW | {"values": [1e30, 1e-30, 1], "reduce": "mul"}
    assert truths("put_along_axis", args)[0].state.tolist() == [State.FREE, 0, 0]


@pytest.mark.parametrize(
    ("op", "args", "want"),
    [
        (
            "put_along_axis",
            {"arr": GRID, "indices": [[1]], "values": 9, "axis": 1},
            [[1, 9, 3], [4, 9, 6]],
        ),
        (
            "scatter",
            {"x": GRID, "index": [1, 1], "updates": GRID, "overwrite": False},
            [[1, 2, 3], [5, 7, 9]],
        ),
        (
            "scatter",
            {
                "x": GRID,
                "index": [2],
                "updates": [[2], [3]],
                "overwrite": False,
                "axis": 1,
                "reduce": "mul",
                "include_self": True,
            },
            [[1, 2, 6], [4, 5, 18]],
        ),
        ("take", {"x": GRID, "index": [-7, 6], "mode": "wrap"}, [6, 1]),
        ("take", {"x": GRID, "index": [-1, 6], "mode": "clip"}, [1, 6]),
        (
            "index_fill",
            {"x": GRID, "index": [0, -1], "axis": 1, "value": 0},
            [[0, 2, 0], [0, 5, 0]],
        ),
        (
            "masked_scatter",
            {"x": GRID, "mask": [0, 1, 0], "value": [7, 8, 9]},
            [[1, 7, 3], [4, 8, 6]],
        ),
        (
            "diagonal_scatter",
            {"x": GRID, "y": [8, 9], "offset": -1, "axis1": 1, "axis2": 0},
            [[1, 8, 3], [4, 5, 9]],
        ),
        ("triu_indices", {"row": 2, "col": 3, "offset": 1}, [[0, 0, 1], [1, 2, 2]]),
        ("combinations", {"x": [7, 8], "with_replacement": True}, [[7, 7], [7, 8], [8, 8]]),
        ("cartesian_prod", LIST, [[5, 1], [5, 2], [6, 1], [6, 2]]),
        ("block_diag", LIST, [[5, 6, 0, 0], [0, 0, 1, 2]]),
        ("dstack", LIST, [[[5, 1], [6, 2]]]),
        ("set_", {"x": [0], "source": GRID, "shape": [2], "stride": [3], "offset": 8}, [3, 6]),
        ("resize_", {"x": [1, 2, 3], "shape": [2, 2], "fill_zero": True}, [[1, 2], [3, 0]]),
    ],
)
def test_known_results(truths, op, args, want):
    assert listed(truths(op, args)) == [want]


def test_a_split_gives_its_elements_and_its_shapes(truths):
    pieces = truths("tensor_split", {"x": GRID, "num_or_indices": 2, "axis": -1})
    assert listed(pieces) == [[1, 2, 4, 5, 3, 6], [[2, 2], [2, 1]]]


def test_a_place_that_is_filled_twice_counts_once_in_the_gradient(truths):
    args = {"x": [1, 2, 3], "index": [2, 2, 0], "axis": 0, "value": 0}
    assert listed(truths("index_fill", args, ("x", "value"), (1.0, 2.0, 4.0))) == [[0, 2, 0], 5]
