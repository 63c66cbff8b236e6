"""Faults in the operators that every model calls, each confirmed by a call of its own."""

import json

import numpy as np
import opgate
import pytest


def findings(op, impl, dtype):
    pytest.importorskip(impl)
    return opgate.check(op, impl=impl, dtype=dtype, mode="eager", effort="quick").gating


def test_paddle_resizes_to_length_one_from_the_first_pixel():
    gating = findings("interpolate", "paddle", "float32")
    found = [one for one in gating if set(np.ravel(one.args.get("size") or 0)) == {1}]
    assert {"values", "gradient"} <= {one.clause for one in found}
    assert "raises" not in {one.kind for one in gating}  # it promises no single number as a size


def test_the_truths_of_resizing_to_length_one():
    opgate.assert_conforms([[[[2.0]]]], "interpolate", [[[[1.0, 2, 9]]]], [1, 1], mode="bilinear")
    line = [[[-0.5, 1, 0.1]]]
    opgate.assert_conforms(
        {"x": [[[0.0, 1, 0]]]}, "interpolate", line, [1], mode="linear", grad_out=[[[1.0]]]
    )


def test_paddle_takes_an_id_past_the_table_if_there_is_a_padding_id():
    found = findings("embedding", "paddle", "float32")
    assert any(one.args["x"] == [7] and one.args.get("padding_idx") == 1 for one in found)


def test_numpy_miscounts_a_range_of_large_integers():
    found = opgate.check("arange", impl="scipy", dtype="int64").gating
    assert [(one.clause, one.kind) for one in found] == [("huge", "shape")]


def test_nine_tenths_of_paddle_have_a_spec(run_opgate):
    pytest.importorskip("paddle")
    found = json.loads(run_opgate("coverage", "--json").stdout)
    assert found["share"] >= 0.9
    assert found["specified"]["paddle.cat"] == "concat"
    assert "paddle.seed" in found["excluded"]
    assert "paddle.nn.functional.rnnt_loss" in found["missing"]


SORTINGS = """
import numpy as np

def sorting(to_front, step=1):
    def unique(x, axis=None):
        x, axis = (x.ravel(), 0) if axis is None else (x, axis)
        slices = to_front(x, axis, 0)
        keys = slices.reshape(len(slices), -1) if slices.size else np.zeros((len(slices), 1))
        _, index, inverse, counts = np.unique(keys[:, ::step], True, True, True, 0)
        return x.take(index, axis), index, inverse.ravel(), counts
    return unique

moved, swapped, backwards = sorting(np.moveaxis), sorting(np.swapaxes), sorting(np.moveaxis, -1)
"""


def test_unique_may_read_a_slice_in_two_orders_and_in_no_other(tmp_path):
    (tmp_path / "mine.py").write_text(SORTINGS)
    impls = [f"{tmp_path / 'mine.py'}:{name}" for name in ("moved", "swapped", "backwards")]
    results = opgate.check("unique", impl=impls, dtype="float32", effort="quick")
    assert {finding.impl for finding in results.gating} == {"mine.py:backwards"}
