"""A run in shards, on a cluster, or killed and resumed, against one that is left alone."""

import distributed
import psutil
import pytest


def test_each_verdict_is_shown_as_it_comes(catalogue):
    lines = catalogue.whole.stderr.splitlines()
    assert lines[0].startswith("[1/4] times1 on mine.py:times: FAIL 1 (wrong: ")
    assert lines[1] == "[2/4] times2 on mine.py:times: pass"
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
    assert "UNFINISHED" in catalogue.run("report", *files[1:], "--out=two").stdout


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


def test_a_killed_check_resumes_unless_an_imported_file_has_changed(catalogue):
    (catalogue.folder / "kill-at-3").touch()
    assert catalogue.check(out="cut").returncode != 0
    [folder] = catalogue.folder.glob("cut/*.partial")
    kept = {path: path.read_bytes() for path in folder.iterdir()}
    assert "[2/4] resumed" in catalogue.check(out="cut").stderr
    assert catalogue.called() == [3, 4]
    assert catalogue.results("cut") == catalogue.results("whole")

    def resumed_with(spoil):
        folder.mkdir()
        for path, content in kept.items():
            path.write_bytes(spoil(content))
        return catalogue.check(out="cut")

    resumed_with(lambda content: content.replace(b'"fail"', b'"pass"'))
    assert catalogue.called() == [1, 3, 4]
    helper = catalogue.folder / "helper.py"
    helper.write_text("ERROR = 0.0\n")
    try:
        assert resumed_with(lambda content: content).returncode == 0
    finally:
        helper.write_text("ERROR = 0.5\n")
    assert catalogue.called() == [1, 2, 3, 4]


@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_a_cluster_gives_the_whole_run_and_is_left_clean(catalogue):
    def workers():
        children = psutil.Process().children(recursive=True)
        return {one.pid for one in children if one.cmdline()[-1:] == ["impls.worker.server"]}

    before = workers()
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        done = catalogue.check("--scheduler", cluster.scheduler_address, out="cluster")
        tasks = sum(worker.state.executed_count for worker in cluster.workers.values())
        assert workers() <= before
    assert done.returncode == 1, done.stderr
    assert tasks >= 4
    assert catalogue.results("cluster") == catalogue.results("whole")
