"""How far one implementation may get ahead of another."""

import itertools
import threading
import weakref

import pytest
from opgate.engine import lanes
from opgate.engine.lanes import Lanes

OPS = [f"op{number}" for number in range(3 * lanes.MOST_OPEN)]


class Cases:
    def __init__(self, op):
        self.op = op


@pytest.mark.parametrize(("growth", "lead"), [(0, lanes.MOST_OPEN), (1.5, 2), (3, 1)])
def test_a_lane_runs_ahead_as_far_as_memory_allows(monkeypatch, growth, lead):
    readings = itertools.chain([0], itertools.repeat(growth * lanes.MOST_GROWTH_BYTES))
    monkeypatch.setattr(lanes, "_memory", lambda: next(readings))
    alive, most_alive, done = weakref.WeakSet(), [], {"fast": [], "slow": []}
    is_ahead = threading.Event()

    def prepare(op):
        alive.add(cases := Cases(op))
        most_alive.append(len(alive))
        return cases

    def work(lane, number, cases):
        if lane == "slow":
            assert is_ahead.wait(60)
        done[lane].append(cases.op)
        if len(done["fast"]) == lead:
            is_ahead.set()

    Lanes(prepare, work).run(dict.fromkeys(OPS, ("fast", "slow")))
    assert done == {"fast": OPS, "slow": OPS}
    assert max(most_alive) == lead


def test_an_error_in_a_lane_ends_the_run():
    def work(lane, number, cases):
        if (lane, cases.op) == ("bad", "op1"):
            raise ValueError(cases.op)

    with pytest.raises(ValueError, match="op1"):
        Lanes(Cases, work).run(dict.fromkeys(OPS, ("good", "bad")))


def test_cases_that_cannot_be_made_do_not_cost_the_operators_before():
    done, has_failed = [], threading.Event()

    def prepare(op):
        if op == "op1":
            has_failed.set()
            raise ValueError(op)
        return Cases(op)

    def work(lane, number, cases):
        assert has_failed.wait(60)
        done.append(cases.op)

    with pytest.raises(ValueError, match="op1"):
        Lanes(prepare, work).run(dict.fromkeys(OPS, ("only",)))
    assert done == ["op0"]


def test_the_threads_of_a_lane_work_at_once_and_take_each_operator_once():
    done, together = [], threading.Barrier(2, timeout=60)

    def work(lane, number, cases):
        together.wait()
        done.append((cases.op, number))

    Lanes(Cases, work).run(dict.fromkeys(OPS, ("only",)), lambda lane: 2)
    assert sorted(op for op, _ in done) == sorted(OPS)
    assert {number for _, number in done} == {0, 1}
