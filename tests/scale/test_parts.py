"""A run in shards, on a cluster, or with a part lost, against one that is left alone."""

import threading

import distributed
import opgate
import psutil
import pytest
from opgate.engine import cluster as connection
from opgate.engine import share
from opgate.engine.check import check_with
from opgate.engine.selection import Selection
from opgate.spec.loader import find_specs


def test_each_verdict_is_shown_as_it_comes(catalogue):
    lines = catalogue.whole.stderr.splitlines()
    assert [line.split()[0] for line in lines[:4]] == ["[1/4]", "[2/4]", "[3/4]", "[4/4]"]
    verdicts = sorted(line.partition(" ")[2] for line in lines[:4])
    assert verdicts[0].startswith("times1 on mine.py:times: FAIL 1 (wrong: ")
    assert verdicts[1] == "times2 on mine.py:times: pass"
    assert not list(catalogue.folder.glob("whole/*.partial"))


def test_joined_shards_are_the_whole_run(catalogue):
    called = []
    for index in (1, 2, 3):
        catalogue.check(f"--shard={index}/3", out=f"shard{index}")
        called.append(catalogue.called())
    assert sorted(map(len, called)) == [1, 1, 2]
    assert sorted(k for own in called for k in own) == [1, 2, 3, 4]
    files = [f"shard{index}/results.json" for index in (3, 1, 2)]
    assert "FAILED: 2 gating faults" in catalogue.run("report", *files, "--out=joined").stdout
    assert catalogue.results("joined") == catalogue.results("whole")
    for some in (files[1:], files[:1]):
        done = catalogue.run("report", *some, "--out=some")
        assert (done.returncode, "UNFINISHED" in done.stdout) == (2, True)
    catalogue.run("report", *files, "--out=joined", "--record=joined.yaml")
    assert catalogue.check("--baseline=joined.yaml", out="gate").returncode == 0


def test_a_shard_answers_only_for_its_own_part_of_a_baseline(catalogue):
    gate = ["--baseline", "baseline.yaml"]
    for shard in ("1/2", "2/2"):
        catalogue.check(*gate, "--update-baseline", "--shard", shard, out="gate")
    done = catalogue.check(*gate, "--shard=1/2", out="gate")
    assert done.returncode == 0, done.stdout
    assert "times1 on mine.py:times: fail 1" in done.stderr
    results = catalogue.results("gate")
    assert results["baseline"]["changes"] == []
    assert results["baseline"]["known"] == [finding["id"] for finding in results["findings"]]


def test_the_death_of_a_checker_costs_one_operator_and_fails_no_gate(catalogue):
    gate = ["--baseline", "whole.yaml"]
    catalogue.run("report", "whole/results.json", "--out=whole", "--record=whole.yaml")
    (catalogue.folder / "kill-at-3").touch()
    done = catalogue.check(*gate, out="cut")
    assert done.returncode == 2, done.stdout
    assert "no verdict on times3: opgate's checker was lost" in done.stderr
    statuses = [cell["status"] for cell in catalogue.results("cut")["cells"]]
    assert statuses == ["fail", "pass", "incomplete", "pass"]
    assert "<error" in (catalogue.folder / "cut" / "junit.xml").read_text("utf-8")


def test_a_bug_of_ours_costs_one_operator_and_keeps_its_traceback(monkeypatch):
    def diagnose(logs, controls):
        return 1 / (logs[0]._cell.op != "isneginf")

    monkeypatch.setattr(share, "diagnose", diagnose)
    selection = Selection(impls=["scipy"], dtypes=["float32"], effort="quick")
    with selection.runner() as runner:
        results = check_with(runner, find_specs(["isneginf", "isposinf"]), selection)
    assert [cell.status for cell in results.cells] == ["incomplete", "pass"]
    [(_, gap)] = results.incomplete
    assert (gap.cause, gap.can_be_accepted, results.passed) == ("internal-error", False, False)
    assert "in diagnose" in gap.traceback
    assert gap.message.endswith("ZeroDivisionError: division by zero")


def test_one_part_at_given_lengths_reaches_a_checker_as_it_is():
    options = {"impl": "scipy", "dtype": "float32", "effort": "quick", "dims": {"batch": 3}}
    ops = ["isposinf", "Geometric.mean"]
    together = opgate.check(*ops, **options)
    assert together.cells == [cell for op in ops for cell in opgate.check(op, **options).cells]


@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_a_run_ends_when_the_last_worker_of_its_cluster_goes(monkeypatch):
    monkeypatch.setattr(connection, "WITHOUT_WORKERS_SECONDS", 1)
    with local_cluster(1) as cluster:
        threading.Timer(1, cluster.scale, [0]).start()
        with pytest.raises(opgate.OpgateError, match="its last worker has gone"):
            opgate.check("special", impl="scipy", scheduler=cluster.scheduler_address)


def local_cluster(workers):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    )


@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_a_cluster_gives_the_whole_run_and_is_left_clean(catalogue):
    def workers():
        children = psutil.Process().children(recursive=True)
        return {one.pid for one in children if one.cmdline()[-1:] == ["impls.worker.server"]}

    before = workers()
    with local_cluster(2) as cluster:
        done = catalogue.check("--scheduler", cluster.scheduler_address, out="cluster")
        tasks = sum(worker.state.executed_count for worker in cluster.workers.values())
        assert workers() <= before
    assert done.returncode == 1, done.stderr
    assert tasks >= 4
    assert catalogue.results("cluster") == catalogue.results("whole")
