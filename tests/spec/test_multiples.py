"""Domains whose lengths are multiples of something."""

import opgate
import pytest
from opgate.cases.plan import Plan
from opgate.spec.loader import load_spec

SPEC = """\
op: halves
summary: The sum of a line's two halves.
signature: halves(x)
kind: array
tensors: [x]
dtypes: [float32]
oracle: oracle.py:halves
accuracy: {{contract: accumulated}}
domain: {{{domain}}}
regions: {{typical: {{x: normal(), shapes: [[3, 192]]}}}}
clauses: {{values: {{says: It is that sum., source: math}}}}
"""
FORMULA = "def halves({}x):\n    d = x.shape[-1] // 2\n    return x[..., :d] + x[..., d:]\n"


@pytest.mark.parametrize(
    ("domain", "step"),
    [('shapes: "(..., 2*d) -> (..., d)"', 2), ('shapes: "(..., n)", where: n % 96 == 0', 96)],
)
def test_such_lengths_are_drawn_and_judged(tmp_path, domain, step):
    spec, oracle, mine = (tmp_path / name for name in ("halves.yaml", "oracle.py", "mine.py"))
    spec.write_text(SPEC.format(domain=domain))
    oracle.write_text(FORMULA.format("m, "))
    regions = Plan(load_spec(spec), "float32", 0).cases("structure", graph=False)
    lengths = {case.call.tensors["x"].shape[-1] for own in regions.values() for case in own}
    assert {length % step for length in lengths} == {0}
    assert min(lengths - {0}) == step < 4096 < max(lengths)

    mine.write_text(FORMULA.format(""))
    options = {"impl": f"{mine}:halves", "oracle": oracle, "effort": "quick"}
    assert opgate.check(spec, **options).passed
    mine.write_text(FORMULA.format("").replace("+", "-"))
    findings = opgate.check(spec, **options).gating
    assert {one.kind for one in findings} == {"accuracy"}
