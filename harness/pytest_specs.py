"""Spec files as pytest tests: `FILE::IMPL::CLAUSE`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from .engine.check import check_with
from .engine.gate import Gate
from .engine.selection import Selection, parse_dims
from .errors import OpgateError, printable, unknown_name
from .impls.implementation import parse_implementation
from .report import changes
from .report.clause_tests import BASELINE_TEST, ClauseTest, clause_tests
from .spec.loader import MAX_SPEC_BYTES, SUFFIXES, families_dir, load_spec
from .spec.model import Spec

# Three of these make a spec: no clause set or baseline has so many, and one typo leaves enough.
_SPEC_KEYS = re.compile(rb"""\b(op|oracle|family|tensors|regions|clauses)["']?\s*:""")
_SPEC_TEST = re.compile(r"(.*\.ya?ml::.*)::[^:]*", re.IGNORECASE)
_REMARK = "opgate"


class SpecPlugin:
    def __init__(self, config: pytest.Config) -> None:
        option = config.option
        try:
            self.selection = Selection(
                impls=option.opgate_impl,
                framework=option.opgate_framework,
                python=option.opgate_python,
                device=option.opgate_device,
                dtypes=option.opgate_dtype or (),
                modes=option.opgate_mode or (),
                seed=option.opgate_seed,
                strict=option.opgate_strict,
                oracles=option.opgate_oracle or (),
                effort=option.opgate_effort or "normal",
                required=option.opgate_require or (),
                corpus=option.opgate_corpus,
                like=option.opgate_like,
                dims=parse_dims(option.opgate_dims),
                tf32=option.opgate_tf32,
            )
            self.selection.implementations()
        except OpgateError as error:
            raise _usage_error(error) from None
        self.baseline = Path(option.opgate_baseline) if option.opgate_baseline else None
        self._fail_on = option.opgate_fail_on
        self.specs: list[Spec] = []
        self.gate = self._open_gate()
        self.runner = self.selection.runner()
        config.add_cleanup(self.runner.__exit__)
        self._remarks: dict[str, None] = {}
        self._only_skipped_specs: bool | None = None

    def _open_gate(self) -> Gate:
        """It reads the baseline only for the specs that have been collected."""
        try:
            return Gate(self.baseline, fail_on=self._fail_on, specs=self.specs)
        except OpgateError as error:
            raise _usage_error(error) from None

    def alone(self, impl: str) -> Selection:
        """The selection narrowed to one implementation."""
        if parse_implementation(impl, self.selection.framework).kind == "contribution":
            return replace(self.selection, impls=[impl])
        return replace(self.selection, impls=[impl], framework=None, like=None)

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "SpecFile | None":
        if file_path.suffix.lower() not in SUFFIXES:
            return None
        if not parent.session.isinitpath(file_path) and not _looks_like_a_spec(file_path):
            return None
        return SpecFile.from_parent(parent, path=file_path, plugin=self)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        """One check answers all the clauses of an implementation, so they share a process."""
        if config.getoption("dist") != "load":
            return None
        from xdist.scheduler import LoadScopeScheduling

        class Scheduling(LoadScopeScheduling):  # type: ignore[misc]
            def _split_scope(self, nodeid: str) -> str:
                match = _SPEC_TEST.fullmatch(nodeid)
                return match[1] if match else nodeid

        return Scheduling(config, log)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        clauses = {name for spec in self.specs for name in spec.clauses}
        for name in set(self.selection.required) - clauses if clauses else ():
            raise pytest.UsageError(f"--opgate-require: {unknown_name('clause', name, clauses)}")
        self.gate = self._open_gate()

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Reports are all that reaches the main process under xdist."""
        self._remarks |= {str(v): None for key, v in report.user_properties if key == _REMARK}
        if report.when == "call":
            is_skip = report.skipped and not hasattr(report, "wasxfail")
            is_idle = is_skip and bool(_SPEC_TEST.fullmatch(report.nodeid))
            self._only_skipped_specs = is_idle and self._only_skipped_specs is not False

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        is_worker = hasattr(session.config, "workerinput")
        if self._only_skipped_specs and session.exitstatus == 0 and not is_worker:
            self._remarks["nothing was judged: every clause was skipped"] = None
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._remarks:
            terminalreporter.section("opgate")
        for remark in self._remarks:
            terminalreporter.line(remark)


class SpecFile(pytest.File):
    def __init__(self, *, plugin: SpecPlugin, **node: Any) -> None:
        super().__init__(**node)
        self.plugin = plugin

    def collect(self) -> Iterator["ImplementationTests"]:
        try:
            (spec,) = self.plugin.selection.sized([load_spec(self.path)])
        except OpgateError as error:
            raise self.CollectError(printable(str(error))) from None
        self.plugin.specs.append(spec)
        self.extra_keyword_matches.add(spec.op)
        self.add_marker("opgate")
        selections = map(self.plugin.alone, self.plugin.selection.impls)
        for name, selection in {one.implementations()[0].name: one for one in selections}.items():
            yield ImplementationTests.from_parent(
                self, name=printable(name), plugin=self.plugin, spec=spec, selection=selection
            )


class ImplementationTests(pytest.Collector):
    """One operator on one implementation. It is checked when its first clause is asked for."""

    def __init__(
        self, *, plugin: SpecPlugin, spec: Spec, selection: Selection, **node: Any
    ) -> None:
        super().__init__(**node)
        self.plugin, self.spec, self.selection = plugin, spec, selection
        self._tests: dict[str, ClauseTest] | None = None
        self._error: str | None = None

    def collect(self) -> Iterator["ClauseItem"]:
        for name in [*self.spec.clauses, *[BASELINE_TEST] * bool(self.plugin.baseline)]:
            yield ClauseItem.from_parent(self, name=name)

    def test_of(self, item: pytest.Item) -> ClauseTest | None:
        if self._tests is None:
            self._tests = {}
            try:
                self._check(item)
            except OpgateError as error:
                self._error = printable(str(error))
            except BaseException:  # a time limit, say: the other clauses must not pass as skipped
                self._error = f"the check was cut short in {item.name}"
                raise
        if self._error:
            pytest.fail(f"opgate: {self._error}", pytrace=False)
        return self._tests.get(item.name)

    def _check(self, item: pytest.Item) -> None:
        specs, plugin, selection = [self.spec], self.plugin, self.selection
        promised = [d for d in selection.dtypes if d in self.spec.dtypes_on(selection.device)]
        if selection.dtypes and not promised:
            return
        scope = plugin.gate.scope_for(specs, selection)
        required = [name for name in selection.required if name in self.spec.clauses]
        run = replace(selection, dtypes=promised, required=required)
        results = check_with(plugin.runner, specs, run, baseline=plugin.gate.known)
        results = plugin.gate.apply(results, scope)
        self._tests = {test.name: test for test in clause_tests(results)}
        if results.baseline:
            gains = [line for one, line in changes.lines(results.baseline) if not one.gating]
            remarks = [*results.baseline.notices, *gains]
            item.user_properties += [(_REMARK, printable(remark)) for remark in remarks]


class ClauseItem(pytest.Item):
    def runtest(self) -> None:
        assert isinstance(self.parent, ImplementationTests)
        test = self.parent.test_of(self)
        if test is None:
            self._skip("it runs in none of these dtypes")
        elif test.outcome in ("failed", "incomplete"):
            pytest.fail(f"{test.message}\n\n{test.details}", pytrace=False)
        elif test.outcome == "excused":
            pytest.xfail(test.message)
        elif test.outcome == "skipped":
            self._skip(test.message)

    def reportinfo(self) -> tuple[Path, int, str]:
        assert isinstance(self.parent, ImplementationTests)
        spec = self.parent.spec
        line = spec.document.lines.get(("clauses", self.name), 1)
        return self.path, line - 1, f"{spec.op} on {self.parent.name}: {self.name}"

    def _skip(self, reason: str) -> None:
        # Places the skip at its clause in the spec, and not at this line.
        raise pytest.skip.Exception(reason, _use_item_location=True)


def _usage_error(error: OpgateError) -> pytest.UsageError:
    return pytest.UsageError(f"opgate: {printable(str(error))}")


def _looks_like_a_spec(path: Path) -> bool:
    if path.parent.resolve() == families_dir().resolve():
        return False
    with path.open("rb") as file:
        return len(set(_SPEC_KEYS.findall(file.read(MAX_SPEC_BYTES)))) >= 3
