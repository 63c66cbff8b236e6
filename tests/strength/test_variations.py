"""Variations combine, since some faults need two at once."""

from opgate.cases.plan import Plan
from opgate.spec.loader import find_spec


def plan_with(op, clause, **changes):
    spec = find_spec(op)
    spec.clauses[clause] = spec.clauses[clause].model_copy(update=changes)
    [cases] = Plan(spec, "float64", 0).cases(clause, graph=False).values()
    return cases


def test_a_variation_is_made_in_each_of_the_shapes():
    cases = plan_with("apply", "inplace", regions=["typical"], shapes=[[], [0]], sample=1)
    made = [(case.call.form, case.call.args["x"].shape) for case in cases]
    assert made == [("inplace", ()), ("inplace", (0,))]


def test_the_in_place_form_gets_every_view_that_can_be_written_to():
    cases = plan_with("apply", "inplace", regions=["typical"], via="inplace-strided", sample=1)
    assert [case.call.layout for case in cases] == ["stepped", "transposed", "reversed"]
    assert {(case.call.form, case.original.form) for case in cases} == {("inplace", "inplace")}
