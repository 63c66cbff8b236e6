"""A large run's results are packed, and read back whole."""

import json
from pathlib import Path

import opgate
import pytest
from opgate.results import storage

STORED = Path(__file__).parents[1] / "compatibility" / "format-1" / "results.json"


@pytest.fixture
def packed(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "MOST_PLAIN_BYTES", 1000)
    storage.write_results(opgate.read_results(STORED), tmp_path / "results.json")
    return tmp_path / "results.json"


def test_nothing_is_lost_and_the_verdicts_stay_plain(packed):
    assert opgate.read_results(packed) == opgate.read_results(STORED)
    data, plain = (json.loads(path.read_text("utf-8")) for path in (packed, STORED))
    assert (data["format"], "regions" in data["cells"][0]) == (2, False)
    assert [one["status"] for one in data["cells"]] == [one["status"] for one in plain["cells"]]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.update(packed=data["packed"][:-40]),
        lambda data: data.update(packed=7),
        lambda data: data.pop("packed"),
        lambda data: data["cells"].pop(),
        lambda data: data.update(cells=None),
    ],
)
def test_damage_is_refused_with_the_name_of_the_file(packed, spoil):
    data = json.loads(packed.read_text("utf-8"))
    spoil(data)
    packed.write_text(json.dumps(data))
    with pytest.raises(opgate.OpgateError, match=r"results\.json: 'packed' is damaged"):
        opgate.read_results(packed)
