"""Wrong code that aims at one of the engine's pardons, and the right twin that it is for."""

import numpy as np
import opgate
import pytest
from opgate.spec.loader import find_spec_files

LIKE_NUMPY = """\
import numpy as np

def right(x, axis=None, keepdims=False):
    return np.count_nonzero(x, axis, keepdims=keepdims)

def wrong_in_five_axes(x, axis=None, keepdims=False):
    return right(x, axis, keepdims) + (x.ndim == 5)

def widening(x):
    return np.negative(x).astype(float)

def negative(x):
    return np.negative(x)
"""


@pytest.mark.parametrize(
    ("op", "name", "clauses"),
    [
        ("count_nonzero", "right", set()),
        ("count_nonzero", "wrong_in_five_axes", {"structure"}),
        ("negative", "negative", set()),
        ("negative", "widening", {"output"}),
    ],
)
def test_no_convention_excuses_what_the_framework_itself_gets_right(tmp_path, op, name, clauses):
    pytest.importorskip("scipy")
    (tmp_path / "mine.py").write_text(LIKE_NUMPY)
    impl = f"{tmp_path / 'mine.py'}:{name}"
    results = opgate.check(op, impl=impl, like="scipy", dtype="float32", effort="quick")
    assert ({one.clause for one in results.gating}, results.passed) == (clauses, not clauses)


HALF_GRADIENT = """\
import numpy as np

def negative(x, name=None):
    return np.asarray(-x)

def negative_grad(grad_out, x, name=None):
    {}
    return np.asarray(-grad_out)
"""


@pytest.mark.parametrize(
    ("line", "passes"), [("pass", True), ("raise NotImplementedError", True), ("x.typo", False)]
)
def test_a_backward_pass_that_nobody_promised_may_decline_but_not_break(tmp_path, line, passes):
    (tmp_path / "mine.py").write_text(HALF_GRADIENT.format(line))
    impl = f"{tmp_path / 'mine.py'}:negative"
    assert opgate.check("negative", impl=impl, dtype="float16", effort="quick").passed is passes


def test_a_slight_error_in_a_region_hides_no_gross_one_on_its_values(square):
    square.add_domain()
    slight = "y *= np.float32(1.00001)"
    square.contribute(slight)
    assert square.check(fail_on="edge").passed
    square.contribute(f"{slight}\nif x.ndim == 4: y *= 2")
    assert not square.check(fail_on="edge").passed


SIGMOID = """\
import numpy as np

def sigmoid(x, name=None):
    return np.asarray(np.exp(-np.logaddexp(0, -x.astype(float)))).astype(x.dtype)

def sigmoid_grad(grad_out, x, name=None):
    return np.asarray(grad_out * {}).astype(x.dtype)
"""


@pytest.mark.parametrize(
    ("slope", "clauses"),
    [
        ("sigmoid(x) * (1 - sigmoid(x))", {"gradient-tails"}),
        ("sigmoid(x) * sigmoid(-x)", set()),
    ],
)
def test_a_tail_that_the_scale_excuses_is_shown_and_does_not_gate(tmp_path, slope, clauses):
    (tmp_path / "mine.py").write_text(SIGMOID.format(slope))
    impl = f"{tmp_path / 'mine.py'}:sigmoid"
    results = opgate.check("sigmoid", impl=impl, dtype="float32", effort="quick")
    assert (results.passed, {one.clause for one in results.findings}) == (True, clauses)
    assert {one.severity for one in results.faults} <= {"imprecise"}


def test_rounding_before_the_weight_passes_unless_the_check_is_strict():
    rng = np.random.default_rng(0)
    x, weight = (rng.normal(size=shape).astype("float16") for shape in ((8, 512), 512))
    wide = x.astype("float32")
    scaled = wide / np.sqrt((wide * wide).mean(-1, keepdims=True) + np.float32(1e-5))
    call = "rms_norm", x, [512], weight
    opgate.assert_conforms((scaled * weight).astype("float16"), *call, strict=True)
    opgate.assert_conforms(scaled.astype("float16") * weight, *call)
    with pytest.raises(AssertionError):
        opgate.assert_conforms(scaled.astype("float16") * weight, *call, strict=True)
    with pytest.raises(AssertionError):
        opgate.assert_conforms((scaled * weight * 1.002).astype("float16"), *call)


@pytest.mark.parametrize(("lacks", "causes"), [("{}", {"binding"}), ("{axis: [null]}", set())])
def test_an_exception_that_our_own_binding_causes_is_no_difference(tmp_path, lacks, causes):
    pytest.importorskip("torch")
    bundled = find_spec_files(["logsumexp"])[0].read_text("utf-8")
    (tmp_path / "logsumexp.yaml").write_text(bundled.replace("{axis: [null]}", lacks), "utf-8")
    results = opgate.check(
        tmp_path / "logsumexp.yaml", impl="torch", dtype="float32", effort="quick"
    )
    assert {gap.cause for _, gap in results.incomplete} == causes
    assert not any("TypeError" in one.message for one in results.differences)


ATTENTION = """\
import numpy as np

def right(query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, training=True,
          backend=None, scale=None, enable_gqa=True, name=None):
    key, value = (np.repeat(one, query.shape[2] // one.shape[2], 2) for one in (key, value))
    q, k, v = (one.astype(float).swapaxes(1, 2) for one in (query, key, value))
    scores = q @ k.swapaxes(-1, -2) * (scale or q.shape[-1] ** -0.5)
    mask = np.tri(*scores.shape[-2:], dtype=bool) if is_causal else attn_mask
    if mask is not None:
        scores = np.where(mask, scores, -np.inf) if mask.dtype == bool else scores + mask
    top = scores.max(-1, keepdims=True)
    weights = np.exp(scores - np.where(top == -np.inf, 0, top))
    total = np.where(top == -np.inf, 1, weights.sum(-1, keepdims=True))
    return (weights @ v / total).swapaxes(1, 2).astype(query.dtype)

def unmasked(query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, training=True,
             backend=None, scale=None, enable_gqa=True, name=None):
    return right(query, key, value, scale=scale)
"""


def test_attention_is_judged_on_its_masks_at_lengths_that_allow_one_case_of_each(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("opgate.cases.at_dims.MANY_ELEMENTS", 1000)
    (tmp_path / "mine.py").write_text(ATTENTION)
    options = {"dtype": "float32", "dims": {"b": 1, "l": 64, "s": 64, "h": 2, "r": 1, "d": 16}}
    right, wrong = (
        opgate.check(
            "scaled_dot_product_attention", impl=f"{tmp_path / 'mine.py'}:{name}", **options
        )
        for name in ("right", "unmasked")
    )
    assert right.passed
    assert {one.clause for one in wrong.gating} >= {"causal", "masks"}
