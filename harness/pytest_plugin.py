"""The options of the pytest plugin. Every pytest run loads this, so it imports nothing more."""

from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("opgate", "collect opgate's spec files as tests")
    group.addoption(
        "--opgate-impl",
        action="append",
        metavar="IMPL",
        help="Collect spec files, and check this implementation against them. May be repeated.",
    )
    group.addoption("--opgate-baseline", metavar="FILE", help="Its known findings are xfail.")
    group.addoption("--opgate-fail-on", metavar="SEVERITY", help="Milder faults are xfail.")
    group.addoption("--opgate-dtype", action="append", metavar="D", help="Only these dtypes.")
    group.addoption("--opgate-mode", action="append", metavar="M", help="Only these modes.")
    group.addoption("--opgate-device", default="cpu", metavar="D", help="Where to run.")
    group.addoption("--opgate-tf32", action="store_true", help="As `opgate check --tf32`.")
    group.addoption("--opgate-framework", metavar="F", help="Whose tensors a contribution takes.")
    group.addoption("--opgate-like", metavar="F", help="Call a contribution as F's own function.")
    group.addoption("--opgate-dims", metavar="NAME=N,...", help="Only at these lengths.")
    group.addoption("--opgate-python", metavar="PATH", help="The implementations' interpreter.")
    group.addoption("--opgate-seed", type=int, default=0, metavar="N", help="Picks the cases.")
    group.addoption("--opgate-strict", action="store_true", help="As `opgate check --strict`.")
    group.addoption("--opgate-effort", metavar="E", help="quick, normal (the default) or deep.")
    group.addoption("--opgate-require", action="append", metavar="CLAUSE", help="It must run.")
    group.addoption("--opgate-corpus", type=Path, metavar="DIR", help="Replay this corpus too.")
    group.addoption(
        "--opgate-oracle",
        action="append",
        type=Path,
        metavar="FILE.py",
        help="Let this oracle, which a spec of yours names, run.",
    )


@pytest.hookimpl(trylast=True)  # after the conftest.py files, which may set defaults
def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("opgate_impl"):
        from .pytest_specs import SpecPlugin

        config.addinivalue_line("markers", "opgate: a clause of a spec, on one implementation")
        config.pluginmanager.register(SpecPlugin(config), "opgate-specs")
