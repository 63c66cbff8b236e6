"""A checker that has grown too large is replaced, and the run loses nothing by it."""

import opgate
from opgate.engine import checker_process, sites


def test_each_operator_gets_a_new_checker_if_the_last_one_grew_too_large(monkeypatch):
    started, start = [], checker_process.CheckerProcess.start
    monkeypatch.setattr(sites, "_most_checkers", lambda selection: 1)
    monkeypatch.setattr(
        checker_process.CheckerProcess, "start", lambda self: started.append(self) or start(self)
    )
    options = {"impl": "scipy", "dtype": "float32", "effort": "quick"}
    usual = opgate.check("isposinf", "isneginf", **options)
    assert len(started) == 1

    monkeypatch.setattr(checker_process, "_MOST_IDLE_BYTES", 0)
    assert opgate.check("isposinf", "isneginf", **options).cells == usual.cells
    assert len(started) == 3
