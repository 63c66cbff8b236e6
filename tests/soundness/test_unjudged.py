"""Wrong code that hides behind something which the engine skips or pardons, and its right twin."""

import numpy as np
import opgate
import pytest

KERNELS = """\
import torch

def right(x, dim, dtype=None):
    return torch.softmax(x, dim, dtype=dtype)

def forward_only(x, dim, dtype=None):
    return right(x.detach(), dim, dtype)

class Typo(torch.autograd.Function):
    forward = staticmethod(lambda ctx, x, dim: torch.softmax(x, dim))
    backward = staticmethod(lambda ctx, grad: (grad @ ctx.typo, None))

def backward_raises(x, dim, dtype=None):
    return Typo.apply(x if dtype is None else x.to(dtype), dim)

def raises_in_float32(x, dim, dtype=None):
    assert x.dtype != torch.float32
    return right(x, dim, dtype)

def overwrites_its_input(x, dim, dtype=None):
    y = right(x, dim, dtype)
    if x.dtype == torch.float64 and x.is_contiguous():
        x.data.zero_()
    return y
"""


@pytest.mark.parametrize(
    ("name", "clauses"),
    [
        ("right", set()),
        ("forward_only", set()),
        ("backward_raises", {"gradient"}),
        ("raises_in_float32", {"dtypes"}),
        ("overwrites_its_input", {"inputs-unchanged"}),
    ],
)
def test_a_kernel_that_is_called_like_torch_answers_for_its_own_mishaps(tmp_path, name, clauses):
    pytest.importorskip("torch")
    (tmp_path / "kernels.py").write_text(KERNELS)
    options = {"like": "torch", "dtype": ["float32", "float64"], "effort": "quick"}
    results = opgate.check("softmax", impl=f"{tmp_path / 'kernels.py'}:{name}", **options)
    assert ({one.clause for one in results.gating}, results.passed) == (clauses, not clauses)


def test_declining_is_a_gap_only_if_it_leaves_a_clause_unjudged(square):
    square.contribute("if x.size > 5000: raise NotImplementedError")
    assert square.check().passed
    square.contribute("if x.size > 1000: raise NotImplementedError")
    assert [(gap.clause, gap.cause) for _, gap in square.check().incomplete] == [
        ("sizes", "declined")
    ]
    square.record()
    assert square.gate().passed


def test_beginning_to_decline_a_case_is_a_regression(square):
    square.record()
    square.contribute("if x.size > 5000: raise NotImplementedError")
    assert [(one.clause, one.region) for one in square.gate().stopped] == [("sizes", "typical")]
    square.record()
    assert square.gate().passed


def test_fail_on_does_not_spare_a_dtype_in_which_nothing_ran(square):
    square.edit(square.spec, "[float32]", "[float32, float64]")
    square.edit(
        square.spec, "  sizes:", "  dtypes: {says: Both., source: math, check: dtypes}\n  sizes:"
    )
    assert square.check(fail_on="imprecise").passed
    square.contribute("assert x.dtype == 'float64'")
    assert not square.check(fail_on="imprecise").passed


def test_a_baseline_of_other_lengths_is_refused(square):
    square.add_domain()
    square.record(dims={"batch": 8})
    assert square.gate(dims={"batch": 8}).passed
    for dims in ({}, {"batch": 9}):
        with pytest.raises(opgate.OpgateError, match="recorded with --dims batch=8"):
            square.gate(dims=dims)


def test_a_region_that_does_not_fit_at_the_given_lengths_is_a_gap(square, monkeypatch):
    square.add_domain()
    assert square.check(dims={"batch": 8}).passed
    monkeypatch.setattr("opgate.cases.at_dims.MANY_ELEMENTS", 10)
    assert square.check(dims={"batch": 8}).passed
    monkeypatch.setattr("opgate.cases.at_dims.MOST_ELEMENTS", 10)
    gaps = [(gap.region, gap.cause) for _, gap in square.check(dims={"batch": 8}).incomplete]
    assert gaps == [("wide", "too-large")]


def test_a_gradient_of_none_does_not_conform():
    x, y, ones = np.array([2.0]), np.array([3.0]), np.ones(1)
    opgate.assert_conforms({"x": y}, "multiply", x, y, grad_out=ones)
    for gradients in ((y, None), {"x": y, "y": None}):
        with pytest.raises(AssertionError, match="by 'y' is None"):
            opgate.assert_conforms(gradients, "multiply", x, y, grad_out=ones)


def test_a_point_of_which_nothing_is_promised_is_not_skipped_in_silence():
    x = np.array([1.0, 1.5])  # floor jumps at the first
    with pytest.warns(UserWarning, match="1 of the points"):
        opgate.assert_conforms(np.array([7.0, 0.0]), "floor", x, grad_out=np.ones(2))


PRODUCTS = """\
op: products
summary: x times one matrix, again and again.
signature: products(x, w)
kind: array
tensors: [x, w]
dtypes: [float32]
oracle: oracle.py:products
accuracy: {contract: accumulated}
regions: {typical: {x: normal(), w: normal(), shapes: [{x: [4, 512], w: [512, 512]}]}}
clauses: {values: {says: It is the product., source: math}}
"""


@pytest.mark.parametrize(
    ("depth", "factor", "outcome"),
    [(1, 1, "pass"), (1, 1.05, "fail"), (4, 1, "pass"), (4, 1.05, "fail")],
)
def test_five_percent_fails_however_deep_the_formula(tmp_path, depth, factor, outcome):
    formula = "x" + " @ w" * depth
    (tmp_path / "products.yaml").write_text(PRODUCTS)
    (tmp_path / "oracle.py").write_text(f"def products(m, x, w):\n    return {formula}\n")
    (tmp_path / "mine.py").write_text(f"def products(x, w):\n    return {formula} * {factor}\n")
    results = opgate.check(
        tmp_path / "products.yaml",
        impl=f"{tmp_path / 'mine.py'}:products",
        oracle=tmp_path / "oracle.py",
    )
    assert [cell.status for cell in results.cells] == [outcome]


@pytest.mark.parametrize(
    ("formula", "tensors"), [("x @ w * 1j", "[x, w]"), ("x @ w", "{x: same, w: complex}")]
)
def test_array_code_never_drops_an_imaginary_part(tmp_path, formula, tensors):
    (tmp_path / "products.yaml").write_text(PRODUCTS.replace("[x, w]", tensors))
    (tmp_path / "oracle.py").write_text(f"def products(m, x, w):\n    return {formula}\n")
    (tmp_path / "mine.py").write_text(f"def products(x, w):\n    return ({formula}).real\n")
    with pytest.raises(opgate.OpgateError, match="complex numbers for 'out'"):
        opgate.check(
            tmp_path / "products.yaml",
            impl=f"{tmp_path / 'mine.py'}:products",
            oracle=tmp_path / "oracle.py",
        )
