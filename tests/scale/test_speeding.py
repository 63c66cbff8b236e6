"""What makes a long run shorter must change no verdict."""

import opgate
from opgate.engine import sites
from opgate.impls.process import Worker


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
