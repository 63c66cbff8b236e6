"""The pytest plugin that `opgate audit` loads with `-p`."""

import functools
import inspect
import json
import linecache
import re
import uuid
from collections.abc import Generator
from pathlib import Path
from types import ModuleType

import pytest

from .call_sites import Context
from .import_hooks import when_imported
from .python_checkers import PYTHON_CHECKERS
from .recorder import Recorder

# The keys of `checkers.CHECKERS`, which cannot be imported before NumPy is.
WATCHED_MODULES = (
    "numpy",
    "numpy.testing",
    "torch",
    "torch.testing._comparison",
    "torch.testing._internal.common_utils",
    "torch.autograd.gradcheck",
    "paddle",
    "jax.numpy",
    "jax._src.public_test_util",
    "tensorflow.python.framework.test_util",
)


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--opgate-records", type=Path, help="where `opgate audit` collects records")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Starts before any conftest, which may import a builtin checker by name."""
    watcher = _Watcher()
    early_config.pluginmanager.register(watcher)
    when_imported([*PYTHON_CHECKERS, *WATCHED_MODULES], watcher.watch)


class _Watcher:
    def __init__(self) -> None:
        self._recorder = Recorder(lambda: self._context)
        self._context: Context | None = None
        self._outcome: str | None = None

    def watch(self, module: ModuleType) -> None:
        if module.__name__ in PYTHON_CHECKERS:
            self._recorder.watch(module, PYTHON_CHECKERS[module.__name__])
        else:
            from .checkers import CHECKERS

            self._recorder.watch(module, CHECKERS[module.__name__])

    def pytest_configure(self, config: pytest.Config) -> None:
        # One file per process, written through, so that a crash loses only the test that crashed.
        path = config.getoption("--opgate-records") / f"{uuid.uuid4().hex}.jsonl"
        self._file = path.open("ab", buffering=0)
        config.add_cleanup(self._file.close)
        # Every xdist worker imports every module; one of them speaks for all.
        self._records_collection = getattr(config, "workerinput", {}).get("workerid") in (
            None,
            "gw0",
        )

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if self._records_collection and isinstance(collector, pytest.Module):
            self._context = Context(str(collector.path), None, "<module>", 1)

    def pytest_collection_finish(self) -> None:
        self._write(None)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        module = getattr(item, "module", None)
        name = getattr(item, "originalname", item.name)
        self._context = Context(str(item.path), module and vars(module), name, _first_line(item))
        self._outcome = None
        try:
            return (yield)
        finally:
            # pytest leaves the file out of the id of a test outside its root directory.
            self._write(f"{item.path.name}{item.nodeid}" if item.nodeid[0] == ":" else item.nodeid)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> None:
        if self._context is not None:
            self._context = self._context._replace(instance=getattr(item, "instance", None))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            self._outcome = "failed"
        elif self._outcome != "failed" and (report.when == "call" or report.skipped):
            expected_failure = "xfailed" if report.skipped else "xpassed"
            self._outcome = expected_failure if hasattr(report, "wasxfail") else report.outcome

    def _write(self, test: str | None) -> None:
        self._context = None
        record = self._recorder.take()
        record.test, record.outcome = test, self._outcome
        self._file.write(f"{json.dumps(record, default=_as_json)}\n".encode())


def _as_json(value: object) -> object:
    return list(value) if isinstance(value, set) else vars(value)


def _first_line(item: pytest.Item) -> int:
    """Where the test's own file defines it: its function, or the class that inherits it."""
    function = inspect.unwrap(getattr(item, "function", _first_line))
    code = getattr(function, "__code__", None)
    if code is not None and code.co_filename == str(item.path):
        return int(code.co_firstlineno)
    owner = getattr(item, "cls", None)
    return _class_lines(str(item.path)).get(owner.__name__, 1) if owner else 1


@functools.cache
def _class_lines(file: str) -> dict[str, int]:
    matches = (re.match(r"\s*class\s+(\w+)", line) for line in linecache.getlines(file))
    return {match[1]: number for number, match in enumerate(matches, 1) if match}
