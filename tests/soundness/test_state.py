"""Wrong code that only a second call, parameter or step shows, and its right twins."""

import runpy

import opgate
import pytest
from opgate.report.repro import repro_script

CACHED = """\
if x is square.__dict__.get("x") and {stale}:
    return square.y.copy()
square.x, square.seen, square.y = x, x.copy(), y.copy()"""
TRAINING = """\
import numpy as np

class Right:
    def __init__(self, learning_rate, parameter_list=None, regularization=None, name=None):
        self.rate, self.every, self.decay = float(learning_rate), parameter_list, regularization

    def step(self):
        for parameter in self.every:
            self.update(parameter, parameter.grad)

    def update(self, parameter, grad):
        parameter -= self.rate * (grad + self.decay * parameter if self.decay else grad)

    def state_dict(self):
        return {}

    def set_state_dict(self, state):
        pass

class FirstOnly(Right):
    def step(self):
        self.update(self.every[0], self.every[0].grad)

class FirstGradient(Right):
    def step(self):
        for parameter in self.every[::2]:
            self.update(parameter, self.every[0].grad)

class DecaysTheGradient(Right):
    def update(self, parameter, grad):
        grad += (self.decay or 0) * np.asarray(parameter)
        parameter -= self.rate * grad

class Linear:
    def __init__(self, learning_rate, total_steps, start_factor=1 / 3, end_factor=1.0,
                 last_epoch=-1, verbose=False):
        self.line = learning_rate, total_steps, start_factor, end_factor
        self.epoch = last_epoch + 1

    def step(self, epoch=None):
        self.epoch = self.epoch + 1 if epoch is None else epoch

    def __call__(self):
        rate, steps, start, end = self.line
        done = min(self.epoch, steps)
        return rate * (start * (steps - done) + end * done) / steps

    def state_dict(self):
        return self.epoch

    def set_state_dict(self, state):
        self.epoch = state

class NoEpochZero(Linear):
    def step(self, epoch=None):
        self.epoch = epoch or self.epoch + 1
"""


def test_a_result_that_is_kept_by_identity_fails_and_its_script_shows_it(square, tmp_path):
    square.contribute(CACHED.format(stale="True"))
    results = square.check()
    [finding] = results.gating
    assert (finding.clause, finding.region) == ("values", "refilled")
    assert "once its input has been updated in place" in results.faults[0].title
    (tmp_path / "script.py").write_text(repro_script(results, finding), "utf-8")
    with pytest.raises(AssertionError):
        runpy.run_path(str(tmp_path / "script.py"))

    right = CACHED.format(stale="np.array_equal(x, square.seen)")
    square.contribute(right)
    assert square.check().passed
    runpy.run_path(str(tmp_path / "script.py"))


@pytest.mark.parametrize(
    ("op", "name", "clause"),
    [
        ("ASGDOptimizer", "Right", None),
        ("ASGDOptimizer", "FirstOnly", "values"),
        ("ASGDOptimizer", "FirstGradient", "values"),
        ("ASGDOptimizer", "DecaysTheGradient", "inputs-unchanged"),
        ("LinearLR", "Linear", None),
        ("LinearLR", "NoEpochZero", "jumping"),
    ],
)
def test_every_parameter_and_epoch_is_judged(tmp_path, op, name, clause):
    (tmp_path / "training.py").write_text(TRAINING)
    impl = f"{tmp_path / 'training.py'}:{name}"
    results = opgate.check(op, impl=impl, dtype="float64", effort="quick")
    # These classes keep no average, and refuse nothing.
    broken = {
        one.clause
        for one in results.gating
        if one.part != "average" and one.kind not in ("error-handling", "signature")
    }
    assert clause in broken if clause else not broken
