"""This repository's defaults for `pytest specs/`: the reference operators, and our baseline."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent
BASELINE = ROOT / "reports" / "baseline"


def pytest_configure(config: pytest.Config) -> None:
    paths = [Path(arg.partition("::")[0]).resolve() for arg in config.args]
    if not any(path.is_relative_to(ROOT / "specs") for path in paths):
        return
    option = config.option
    option.opgate_impl = option.opgate_impl or ["reference"]
    # The baseline is of quick effort, without --strict. `--opgate-baseline=` leaves it out too.
    fits = option.opgate_effort in (None, "quick") and not option.opgate_strict
    if option.opgate_baseline is None and fits and BASELINE.exists():
        option.opgate_baseline, option.opgate_effort = str(BASELINE), "quick"
