"""The baseline of an audit: the lines that fail its gate, and are accepted for now."""

import linecache
from pathlib import Path
from typing import Literal

import yaml

from ..documents import Strict, read_document
from ..errors import OpgateError
from ..files import write_atomically
from .model import Audit, Line

_MAX_BYTES = 16 << 20
_MOST_GROWTH = 0.5
"""In digits. Errors vary a little with the machine."""


class _Accepted(Strict):
    format: Literal[1] = 1
    checks: dict[str, dict[str, float | Literal["vacuous"]]] = {}
    """By file, and by the line's text and dtype, which outlast a change of its number."""


def _name(line: Line) -> str:
    return f"{line.dtype}: {' '.join(linecache.getline(line.file, line.line).split())}"


def _grade(line: Line) -> float | Literal["vacuous"]:
    return "vacuous" if "vacuous" in line.flags else line.slack_digits or 0


def read_accepted(path: Path, *, may_be_missing: bool) -> _Accepted:
    if path.exists():
        document = read_document(path, _MAX_BYTES)
        return document.validate(_Accepted, document.data)
    if not may_be_missing:
        raise OpgateError(f"{path}: no such baseline; add --update-baseline to record one")
    return _Accepted()


def record_accepted(audit: Audit, accepted: _Accepted, path: Path) -> None:
    """Files that this audit has not met keep their entries."""
    met = {line.file for line in audit.lines}
    checks = {file: own for file, own in accepted.checks.items() if file not in met}
    for line in sorted(
        audit.over_max_slack, key=lambda one: ("vacuous" in one.flags, one.slack_digits or 0)
    ):
        checks.setdefault(line.file, {})[_name(line)] = _grade(line)
    accepted.checks = checks
    write_atomically(path, yaml.safe_dump(accepted.model_dump(), allow_unicode=True))


def without_accepted(audit: Audit, accepted: _Accepted) -> Audit:
    def is_known(line: Line) -> bool:
        then, now = accepted.checks.get(line.file, {}).get(_name(line)), _grade(line)
        if then is None or then == "vacuous" or now == "vacuous":
            return then == "vacuous"
        return now <= then + _MOST_GROWTH

    failing = [line for line in audit.over_max_slack if not is_known(line)]
    return audit.model_copy(update={"over_max_slack": failing})
