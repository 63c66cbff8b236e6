"""What makes a long run shorter must change no verdict that can gate."""

import opgate
from opgate.engine import selection, sites
from opgate.impls.process import Worker
from opgate.report.wording import verdict


def test_two_workers_of_one_framework_find_what_one_does(monkeypatch):
    used, run = set(), Worker.run
    monkeypatch.setattr(Worker, "run", lambda self, *rest: used.add(self) or run(self, *rest))
    monkeypatch.setattr(sites, "_OPERATORS_FOR_A_WORKER", 1)

    def check_on(cores):
        used.clear()
        monkeypatch.setattr(sites, "usable_cores", lambda: cores)
        ops = "isneginf", "isposinf", "isreal"
        return opgate.check(*ops, impl="scipy", dtype="float32", effort="quick"), len(used)

    alone, together = check_on(1), check_on(2)
    assert (alone[1], together[1]) == (1, 2)
    assert together[0] == alone[0]


def test_quick_effort_glances_only_at_a_competitor_that_cannot_gate(monkeypatch, tmp_path):
    monkeypatch.setattr(selection, "default_implementations", lambda: ["scipy"])

    def clauses_and_verdict(**options):
        results = opgate.check("isposinf", dtype=["float32", "float64"], effort="quick", **options)
        return [set(cell.clauses) for cell in results.cells], verdict(results)

    whole = clauses_and_verdict(impl="scipy")
    assert "only in part" not in whole[1]
    assert clauses_and_verdict(baseline=tmp_path / "known.yaml", update_baseline=True) == whole
    (first, second), said = clauses_and_verdict()
    assert first == whole[0][0]
    assert set() < second < whole[0][1]
    assert "competitors only in part" in said
