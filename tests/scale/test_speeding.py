"""What makes a long run shorter must change no verdict."""

import opgate
from opgate.engine import sites
from opgate.engine.checker_process import CheckerProcess


def test_two_checkers_find_what_one_does_and_keep_their_times(monkeypatch):
    used, check = set(), CheckerProcess.check
    monkeypatch.setattr(
        CheckerProcess, "check", lambda one, order: used.add(one) or check(one, order)
    )

    def check_on(cores):
        used.clear()
        monkeypatch.setattr(sites, "usable_cores", lambda: cores)
        ops = "isneginf", "isposinf", "isreal"
        return opgate.check(*ops, impl="scipy", dtype="float32", effort="quick"), len(used)

    alone, together = check_on(1), check_on(2)
    assert (alone[1], together[1]) == (1, 2)
    assert together[0] == alone[0]
    assert all(cell.timing.seconds["values"] > 0 for cell in together[0].cells)
