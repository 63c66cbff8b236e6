import hashlib
import os

import numpy as np
import pytest
from opgate.errors import OpgateError
from opgate.oracle import cache, cache_limit
from opgate.oracle.pool import OraclePool

KEYS = [hashlib.sha256(bytes([number])).hexdigest() for number in range(40)]
NOISE = np.random.default_rng(0).integers(0, 256, 100_000, np.uint8)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("OPGATE_CACHE", str(tmp_path))
    monkeypatch.setenv("OPGATE_CACHE_MB", "1")
    return tmp_path


def size_of(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def grow_older(folder):
    for path in folder.rglob("*"):
        earlier = path.stat().st_mtime - 7200
        os.utime(path, (earlier, earlier))


def test_it_stays_within_the_limit_and_keeps_what_is_used(folder):
    for key in KEYS:
        grow_older(folder)
        cache.store(key, NOISE)
        assert cache.load(KEYS[0]) is not None
        assert size_of(folder) <= 1_000_000
    assert cache.load(KEYS[1]) is None
    assert cache.load(KEYS[-1]) is not None
    assert size_of(folder) > 600_000


@pytest.mark.parametrize("tally", ["sound", "damaged"])
def test_a_lower_limit_trims_an_existing_cache_and_its_idle_kernels(folder, monkeypatch, tally):
    monkeypatch.setenv("OPGATE_CACHE_MB", "100")
    for key in KEYS:
        cache.store(key, NOISE)
    for name in ("idle", "busy"):
        grow_older(folder)
        (folder / "kernels" / name).mkdir(parents=True)
        (folder / "kernels" / name / "lock").write_text("x")
    (folder / "notes.txt").write_text("not ours")
    if tally == "damaged":
        (folder / "truth" / "sizes").write_bytes(b"\xff")
    monkeypatch.setenv("OPGATE_CACHE_MB", "0")
    OraclePool().close()
    left = {path.parent.name for path in folder.rglob("*") if path.is_file()}
    assert left == {"busy", "truth", folder.name}


def test_a_bad_limit_is_explained(monkeypatch):
    monkeypatch.setenv(cache_limit.VARIABLE, "2GB")
    with pytest.raises(OpgateError, match="whole number of megabytes, not '2GB'"):
        OraclePool()
