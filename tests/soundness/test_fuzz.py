"""`opgate fuzz`, and the corpus that `check` replays."""

import time

import opgate
import pytest
from opgate.engine.selection import Selection
from opgate.fuzz import search
from opgate.spec.loader import find_spec

# Between the spec's two regions.
GAP = "y[(6 < x) & (x < 7)] = 0"
# Over the budget only within 0.002% of 2.5, but ever less precise on the way there.
PEAK = "y = (x.astype(float) ** 2 * (1 + 2e-6 * (1 + abs(x - 2.5) / 5e-6) ** -0.4)).astype(x.dtype)"


@pytest.fixture
def fuzz(square, monkeypatch):
    """Its clock counts steps, so that a slow machine searches as far."""

    def run(steps):
        ticks = iter(range(1 << 30))
        monkeypatch.setattr(search, "time", type(time)("time"))
        search.time.monotonic = lambda: next(ticks)
        selection = Selection([square.impl], oracles=[square.oracle])
        return search.fuzz(find_spec(square.spec), selection, steps, square.folder / "corpus")

    return run


@pytest.mark.parametrize("forward", [GAP, PEAK], ids=["gap", "peak"])
def test_it_finds_what_check_misses_and_check_replays_it(square, fuzz, forward):
    square.contribute(forward)
    assert square.check().passed
    assert fuzz(150).results.gating
    assert {one.region for one in square.check(corpus=square.folder / "corpus").gating} == {
        "corpus"
    }
    square.contribute()
    assert square.check(corpus=square.folder / "corpus").passed


def test_a_right_function_passes(square, fuzz):
    square.add_domain()
    haul = fuzz(100)
    assert haul.results.passed
    assert haul.calls > 50


def test_the_command(square, run_opgate, tmp_path):
    square.contribute("y *= 2")
    done = run_opgate("fuzz", *square.arguments, "--seconds", "1")
    assert done.returncode == 1
    assert done.results["findings"]
    assert list((tmp_path / "opgate-corpus" / "square").glob("float32-*.json"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "line 1 column 1"),
        (
            '{"dtype": "float32", "clause": "valeus", "region": "wide", "args": {"x": 1}}',
            "'values'",
        ),
        (
            '{"dtype": "float32", "clause": "values", "region": "wide", "args": {}}',
            "'x' is missing",
        ),
    ],
)
def test_a_damaged_entry_is_named(square, text, cause):
    (square.folder / "corpus" / "square").mkdir(parents=True)
    (square.folder / "corpus" / "square" / "a.json").write_text(text)
    with pytest.raises(opgate.OpgateError, match=f"a.json: .*{cause}"):
        square.check(corpus=square.folder / "corpus")
