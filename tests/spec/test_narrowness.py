"""`opgate lint` names what Paddle's function takes, and a spec neither covers nor excludes."""

import pytest
from opgate.drafting.manual import documented_forms
from opgate.engine.lint import Lint, compare_with_paddle, lint_specs

from tests.warm import bundled_specs

NARROW = """\
op: total
summary: The sum along an axis.
signature: total(x, axis=None, dtype=None, name=None)
kind: array
tensors: [x]
dtypes: [float32]
oracle: oracle.py:total
accuracy: {contract: accumulated}
bindings: {paddle: "paddle.sum(x, axis, dtype)"}
domain: {shapes: (...), arguments: {axis: axis(x)}}
regions: {typical: {x: "normal()", shapes: [[5, 7]]}}
clauses: {values: {says: It is the sum., source: math}}
"""
DOCSTRING = """Pools.

Args:
    padding (str|int|list[int], optional): 'SAME' or "VALID". With `layout` "NHWC", see ``size``.
    layout (str): One of "NCHW" and "NHWC".
    size (list of int|Tensor): Any.

Returns:
    out (Tensor): The result.
"""


def gaps_of(tmp_path, text):
    pytest.importorskip("paddle")
    (tmp_path / "oracle.py").write_text("def total(m, **args): ...\n")
    (tmp_path / "total.yaml").write_text(text)
    [lint] = lints = lint_specs([tmp_path / "total.yaml"], None)
    assert (lint.errors, compare_with_paddle(lints)) == ([], None)
    return {message.split("give '")[1].split("'")[0] for message in lint.gaps}


def test_a_docstring_gives_kinds_and_strings():
    forms = documented_forms(DOCSTRING)
    assert forms["padding"] == ["list", "number", "SAME", "VALID"]
    assert (forms["layout"], forms["size"]) == (["NCHW", "NHWC"], ["tensor", "list"])
    assert "out" not in forms


def test_each_kind_of_gap_is_named_until_it_is_excluded(tmp_path):
    gaps = {"keepdim", "dtype", "axis=list", "complex64", "complex128"}
    assert gaps_of(tmp_path, NARROW) == gaps
    reasons = "excludes: {keepdim: Elsewhere., axis: Elsewhere., complex64: Not yet.}\n"
    assert gaps_of(tmp_path, NARROW + reasons) == {"dtype", "complex128"}


def test_a_part_may_cover_what_the_signature_lacks(tmp_path):
    part = (
        "parts: {kept: {like: option, signature: 'kept(x, axis=None)',\n"
        "  bindings: {paddle: 'paddle.sum(x, axis, None, keepdim=%s)'}}}\n"
    )
    assert "keepdim" not in gaps_of(tmp_path, NARROW + part % True)
    assert "keepdim" in gaps_of(tmp_path, NARROW + part % False)


def test_a_strangers_binding_is_not_called_unless_it_is_an_operator(tmp_path):
    target = tmp_path / "saved"
    gaps_of(tmp_path, NARROW.replace("paddle.sum(x, axis, dtype)", f"paddle.save(x, '{target}')"))
    assert not target.exists()


def test_no_bundled_spec_has_a_gap():
    pytest.importorskip("paddle")
    lints = [Lint(spec=spec) for spec in bundled_specs()]
    assert compare_with_paddle(lints) is None
    assert [gap for lint in lints for gap in lint.gaps] == []
