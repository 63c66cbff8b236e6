"""The oracles of losses and layers, against values that were worked out by hand."""

import math

import numpy as np
import pytest
from opgate.cases.call import Call
from opgate.cases.json_args import args_from_json
from opgate.engine.runner import Runner
from opgate.oracle.truth import State
from opgate.spec.loader import find_spec, find_specs

LN2, LN3 = math.log(2), math.log(3)
EACH = {"reduction": "none"}
TRIPLET = {"input": [[0, 0]], "positive": [[3, 4]], "negative": [[3, 5]], **EACH}
TABLE = {"weight": [[1, -2], [3, 4], [5, -6]], "x": [0, 2, 2, 1], "offsets": [0, 3, 3]}
SEVEN = {"x": [[[[2, 4, 3, 1, 5, 2, 3]]]], "output_size": [1, 5]}
# The head gives 1/2 to class 0 and 1/4 to each cluster. The near one splits that 1 to 3.
CLUSTERS = {
    "input": [[1], [1]],
    "head_weight": [[LN2, 0, 0]],
    "near_in": [[2]],
    "near_out": [[0, LN3 / 2]],
    "far_in": [[1]],
    "far_out": [[5]],
    "cutoffs": [1, 3],
    "n_classes": 4,
}


@pytest.fixture(scope="module")
def truths():
    with Runner() as runner:

        def of(op, by=(), /, **args):
            spec = find_spec(op)
            parsed = args_from_json(spec, "float64", args)
            call = Call("float64", parsed, needs_grad=by, grad_out=(1.0,) if by else None)
            return list(runner.oracle(spec).truths(call).values())

        yield of


VALUES = [
    ("triplet_margin_loss", {**TRIPLET, "p": 1, "epsilon": 0.0, "margin": 3}, [2]),
    ("triplet_margin_loss", {**TRIPLET, "epsilon": 0.0, "swap": True}, [5]),
    ("triplet_margin_with_distance_loss", {**TRIPLET, "distance_function": "@lopsided"}, [0]),
    (
        "triplet_margin_with_distance_loss",
        {**TRIPLET, "distance_function": "@lopsided", "swap": True},
        [56],
    ),
    (
        "cosine_embedding_loss",
        {"input1": [[3, 4]] * 2, "input2": [[1, 0]] * 2, "label": [1, -1], "margin": 0.5, **EACH},
        [0.4, 0.1],
    ),
    (
        "soft_margin_loss",
        {"input": [0, -1000, 50], "label": [1, 1, 1], **EACH},
        [LN2, 1000, math.exp(-50)],
    ),
    (
        "multi_label_soft_margin_loss",
        {"input": [[0, LN3]], "label": [[1, 0]], "weight": [1, 2]},
        2.5 * LN2,
    ),
    ("multi_margin_loss", {"input": [[1, 2, -9]], "label": [0], "p": 2, "weight": [3, 1, 1]}, 4),
    (
        "poisson_nll_loss",
        {"input": [0, 0], "label": [1, 2], "full": True, **EACH},
        [1, 2 * LN2 - 1 + math.log(4 * math.pi) / 2],
    ),
    (
        "pairwise_distance",
        {"x": [4, 3], "y": [0, 0], "epsilon": 1.0, "p": -math.inf, "keepdim": True},
        [4],
    ),
    (
        "pixel_unshuffle",
        {"x": [[[[0, 4], [1, 5]], [[2, 6], [3, 7]]]], "downscale_factor": 2, "data_format": "NHWC"},
        [[[list(range(8))]]],
    ),
    (
        "channel_shuffle",
        {"x": [[[list(range(6))]]], "groups": 2, "data_format": "NHWC"},
        [[[[0, 3, 1, 4, 2, 5]]]],
    ),
    ("ZeroPad3D", {"x": [[[[[7]]]]], "padding": [1, 0, 0, 0, 0, 1]}, [[[[[0, 7]], [[0, 0]]]]]),
    ("Softmax2D", {"x": [[[0]], [[LN3]]]}, [[[0.25]], [[0.75]]]),
    (
        "lp_pool1d",
        {"x": [[[3, -4, 2]]], "norm_type": 2, "kernel_size": 2, "ceil_mode": True},
        [[[5, 2]]],
    ),
    (
        "lp_pool2d",
        {"x": [[[[-3, -1]]]], "norm_type": math.inf, "kernel_size": 3, "padding": 1},
        [[[[-1]]]],
    ),
    ("fractional_max_pool2d", {**SEVEN, "random_u": 0.3}, [[[[2, 4, 1, 5, 3]]]]),
    ("embedding_bag", TABLE, [[11 / 3, -14 / 3], [0, 0], [3, 4]]),
    ("embedding_bag", {**TABLE, "mode": "max"}, [[5, -2], [0, 0], [3, 4]]),
    (
        "embedding_bag",
        {**TABLE, "mode": "sum", "padding_idx": -1, "max_norm": 2.5},
        [[1, -2], [0, 0], [1.5, 2]],
    ),
    ("adaptive_log_softmax_with_loss", {**CLUSTERS, "label": [2, 3]}, np.log([3 / 16, 1 / 4])),
    ("adaptive_log_softmax_with_loss.predict", {**CLUSTERS, "div_value": 1.0}, [0, 0]),
]


@pytest.mark.parametrize(("op", "args", "right"), VALUES, ids=[one[0] for one in VALUES])
def test_values(truths, op, args, right):
    truth = truths(op, **args)[0]
    assert (truth.state == State.KNOWN).all()
    np.testing.assert_allclose(truth.value, np.array(right, float), rtol=1e-14)
    assert truth.value.shape == np.shape(right)


def test_a_window_of_zeros_has_no_slope(truths):
    [slope] = truths("lp_pool1d", ("x",), x=[[[0, 0, 3, 4]]], norm_type=2, kernel_size=2)
    assert slope.value.ravel().tolist() == [0, 0, 0.6, 0.8]
    assert (slope.state == State.KNOWN).all()


def test_a_kink_leaves_only_its_own_row_open(truths):
    [slope] = truths("multi_margin_loss", ("input",), input=[[1, 0], [0, 0]], label=[0, 0])
    assert (slope.state == State.FREE).tolist() == [[True, True], [False, False]]
    assert slope.value[1].tolist() == [-0.25, 0.25]


def test_a_frequent_word_gets_the_mean_of_its_gradients(truths):
    [slope] = truths("embedding_bag", ("weight",), **TABLE, mode="sum", scale_grad_by_freq=True)
    assert slope.value.tolist() == [[1, 1]] * 3


def test_the_mask_counts_within_each_image(truths):
    _, mask = truths("fractional_max_pool2d.mask", **SEVEN, random_u=0.3)
    assert mask.value.ravel().tolist() == [0, 1, 3, 4, 6]


def test_an_edge_that_rounding_may_move_is_left_open(truths):
    [pooled] = truths("fractional_max_pool2d", **SEVEN, random_u=3 / 1.4 - 2)
    assert (pooled.state == State.FREE).ravel().tolist() == [False, True, True, False, False]


def test_a_layer_skips_what_its_function_has_covered():
    [loss] = find_specs(["soft_margin_loss"])
    assert {"second-derivative", "layer.gradient"} <= loss.clauses.keys()
    assert "layer.second-derivative" not in loss.clauses
    assert "long" in loss.clauses["values"].regions
    assert "long" not in loss.clauses["layer.values"].regions


def test_a_part_without_some_tensors_keeps_the_arguments_of_its_shapes():
    domain = find_spec("adaptive_log_softmax_with_loss.predict").domain
    assert [dict(one.given) for one in domain.alternatives] == [{}, {"div_value": 2.5}]
