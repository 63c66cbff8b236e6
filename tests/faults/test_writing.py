"""Kills, full disks and other runs leave each file as it was, or whole and new."""

import os
import signal
import subprocess
import sys
import time
from xml.etree import ElementTree

import opgate
import pytest
from opgate.baseline.reading import read_baseline

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix limits and signals")

CHECK = ["check", "digamma.yaml", "--impl", "faulty.py:digamma"]
UPDATE = ["--baseline", "baseline.yaml", "--update-baseline"]
# A write past the limit fails part of the way through, as on a full disk.
WITH_LIMIT = """
import resource, signal, sys
from opgate.cli.app import main
sys.dont_write_bytecode = True
signal.signal(signal.SIGXFSZ, signal.{action})
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))
main()
"""
REWRITE = """
import itertools, pathlib, sys
from opgate.files import write_atomically
for letter in itertools.cycle(sys.argv[2]):
    write_atomically(pathlib.Path(sys.argv[1]), letter * 2**20, durable=False)
"""


def start(project, *arguments, stdout=subprocess.DEVNULL):
    return subprocess.Popen(
        [sys.executable, *arguments],
        cwd=project,
        env=os.environ | {"OPGATE_CACHE": str(project / "cache"), "PYTHONDONTWRITEBYTECODE": "1"},
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def run_limited(project, size, *arguments, action="SIG_IGN"):
    code = WITH_LIMIT.format(size=size, action=action)
    process = start(project, "-c", code, *CHECK, "--dtype", "float32", *arguments)
    errors = process.communicate()[1]
    assert "Traceback" not in errors, errors
    return process.returncode, errors


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("options", "file"), [(UPDATE, "baseline.yaml"), ([], "results.json")])
def test_a_full_disk_changes_nothing_and_names_the_file(project, options, file):
    (project / "opgate-out").mkdir()
    (project / "opgate-out" / "results.json").write_text("from an earlier run")
    before = contents(project)
    status, errors = run_limited(project, 64, *options)
    assert status == 2
    assert f"{file}: File too large" in errors
    assert contents(project) == before


def test_a_kill_in_the_middle_of_an_update_leaves_the_baseline_and_blocks_nothing(project):
    baseline = project / "baseline.yaml"
    before = baseline.read_bytes()
    # Here the limit kills: every cache entry is smaller than it, and the baseline is larger.
    status, _ = run_limited(project, len(before) - 100, *UPDATE, action="SIG_DFL")
    assert status == -signal.SIGXFSZ
    assert list(project.glob(".baseline.yaml.lock"))
    assert baseline.read_bytes() == before
    assert run_limited(project, 1 << 30, *UPDATE)[0] == 0


def test_a_file_is_whole_at_every_moment_and_after_a_kill(tmp_path):
    path, seen = tmp_path / "file", set()
    whole = {letter: letter.encode() * 2**20 for letter in "abcd"}
    writers = [start(tmp_path, "-c", REWRITE, str(path), letters) for letters in ("ab", "cd")]
    try:
        while len(seen) < len(whole):
            assert all(writer.poll() is None for writer in writers)
            time.sleep(0.001)
            if path.exists():
                content = path.read_bytes()
                assert content in whole.values()
                seen.add(content[0])
    finally:
        for writer in writers:
            writer.kill()
            writer.communicate()
    assert path.read_bytes() in whole.values()


def test_two_runs_share_an_empty_cache_a_baseline_and_an_output_folder(project):
    (project / "baseline.yaml").unlink()
    runs = [
        start(project, "-m", "opgate", *CHECK, *UPDATE, *more)
        for more in (["--dtype", "float32", "--impl", "scipy"], [])
    ]
    for run in runs:
        errors = run.communicate()[1]
        assert run.returncode == 0, errors
    recorded = {
        subject.impl: len(entry.records)
        for subject, entry in read_baseline(project / "baseline.yaml").items()
    }
    assert recorded == {"faulty.py:digamma": 2, "scipy": 1}
    assert opgate.read_results(project / "opgate-out" / "results.json").passed
    assert ElementTree.parse(project / "opgate-out" / "junit.xml").getroot().get("failures") == "0"
    assert not list(project.rglob(".*"))


def test_a_reader_that_leaves_early_costs_no_report(project):
    run = start(project, "-m", "opgate", *CHECK, "--dtype", "float32", stdout=subprocess.PIPE)
    run.stdout.close()
    with run:
        assert "Traceback" not in run.stderr.read()
    assert (project / "opgate-out" / "precision.html").exists()


def test_a_damaged_cache_is_recomputed(project, monkeypatch):
    monkeypatch.setenv("OPGATE_CACHE", str(project / "cache"))
    options = {"impl": f"{project / 'faulty.py'}:digamma", "dtype": "float32"}
    results = opgate.check(project / "digamma.yaml", **options)
    intact = contents(project / "cache")
    bodies = list(intact.values())
    assert len(bodies) >= 4
    for number, (path, body) in enumerate(intact.items()):
        # Empty, cut short, zeroed as after a power cut, and whole but another question's answer.
        path.write_bytes([b"", body[:-9], bytes(len(body)), bodies[number - 1]][number % 4])
    assert opgate.check(project / "digamma.yaml", **options) == results
    # The tally of sizes is only an upper bound, and counts a rewritten entry twice.
    mended, tally = contents(project / "cache"), project / "cache" / "truth" / "sizes"
    assert sum(map(int, mended.pop(tally).split())) >= sum(map(int, intact.pop(tally).split()))
    assert mended == intact
