import json
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings

from tests.warm import KeptTemplate, run_here

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# Tests share one cache, kept out of the user's own.
os.environ.setdefault("OPGATE_CACHE", str(Path(__file__).parents[1] / ".pytest_cache" / "opgate"))
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")  # idle threads would spin on xdist's cores


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """In CI a skip would hide a missing tool, so only a test that needs a GPU may skip."""
    report = yield
    must_run = os.environ.get("OPGATE_TESTS_MUST_RUN") and not item.get_closest_marker("gpu")
    if must_run and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"skipped, which CI does not allow: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session", autouse=True)
def warm_workers():
    with mock.patch("opgate.impls.process.Template", KeptTemplate.take):
        yield


@pytest.fixture
def run_opgate(tmp_path):
    """Runs the command in a scratch folder. `.results` is results.json, if it wrote one.

    It has a process of its own only if it asks, needs other variables or hands its streams on.
    """

    def run(*arguments, own_process=False, **environment):
        if own_process or environment or arguments[:1] == ("audit",):
            done = subprocess.run(
                [sys.executable, "-m", "opgate", *map(str, arguments)],
                cwd=tmp_path,
                env=os.environ | environment,
                capture_output=True,
                text=True,
                timeout=600,
            )
        else:
            done = run_here(arguments, tmp_path)
        assert "Traceback" not in done.stderr, done.stderr
        results = tmp_path / "opgate-out" / "results.json"
        done.results = json.loads(results.read_text("utf-8")) if results.exists() else None
        return done

    return run
