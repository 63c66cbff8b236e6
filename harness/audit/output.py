"""An audit as JSON, HTML, Markdown, a patch and a few lines for the terminal."""

from collections import Counter
from pathlib import Path
from typing import get_args

from ..errors import printable
from ..files import write_atomically
from ..report.pages import render_html, render_markdown
from .model import Audit, Flag, Line, Site
from .patch import as_patch

_LINES_ON_TERMINAL = 10
# How many of each dtype's loosest checks are shown.
_LOOSEST_ON_TERMINAL, _LOOSEST_IN_REPORT = 3, 10


def write_audit(audit: Audit, out: Path) -> None:
    write_atomically(out / "audit.json", audit.model_dump_json(indent=1) + "\n")
    view = {
        "audit": audit,
        "headline": _headline(audit),
        "failing": _worst_first(audit.over_max_slack),
        "loosest": _loosest(audit, _LOOSEST_IN_REPORT),
        "overwritten": [line for line in audit.lines if line.overwritten],
        "flagged": {flag: _flagged(audit, flag) for flag in get_args(Flag)},
        "others": _by_file([line for line in audit.lines if not line.flags]),
        # Flagged in one test, and sound in another that runs the same line.
        "flagged_in_some_tests": _flagged_in_some_tests(audit),
    }
    write_atomically(out / "audit.html", render_html("audit.html.jinja", **view))
    write_atomically(out / "audit.md", render_markdown("audit.md.jinja", **view))
    if patch := as_patch(audit.edits):
        write_atomically(out / "audit.patch", patch)
    else:  # git refuses an empty patch, and an earlier run's would mislead
        (out / "audit.patch").unlink(missing_ok=True)


def terminal_summary(audit: Audit) -> str:
    text = _headline(audit)
    shown = _worst_first(audit.over_max_slack) or [
        line for flag in get_args(Flag) for line in _flagged(audit, flag)
    ]
    shown = _once_each(shown)
    text += map(_in_one_line, shown[:_LINES_ON_TERMINAL])
    if len(shown) > _LINES_ON_TERMINAL:
        text.append(f"  and {len(shown) - _LINES_ON_TERMINAL} more")
    loosest = _loosest(audit, _LOOSEST_ON_TERMINAL)
    printed = shown[:_LINES_ON_TERMINAL]
    if others := _once_each([*printed, *loosest])[len(printed) :]:
        text += [
            "The loosest checks of each dtype, besides:"
            if shown
            else "The loosest checks of each dtype:"
        ]
        text += map(_in_one_line, others)
    text += [f"Not measured ({count}): {reason}" for reason, count in audit.unmeasured.items()]
    return printable("\n".join(text))


def _once_each(lines: list[Line]) -> list[Line]:
    """A call of a helper makes several checks, and the first stands for them all."""
    sites: dict[object, Line] = {}
    for line in lines:
        sites.setdefault((line.file, line.line, line.dtype), line)
    return list(sites.values())


def _in_one_line(line: Line) -> str:
    facts = [line.remark] if line.remark else []
    if line.slack_digits is not None:
        facts.append(f"{line.slack_digits:.1f} digits of slack")
    if suggested := line.suggested:
        facts.append(f"use {suggested.text}" + (f" at {suggested.at}" if suggested.at else ""))
    label = " ".join([*line.flags, line.dtype])
    return f"  {line.file}:{line.line}: {label} ({line.tolerance}): {'; '.join(facts)}"


def _headline(audit: Audit) -> list[str]:
    outcomes = ", ".join(f"{count:,} {name}" for name, count in audit.outcomes.items())
    counts = Counter(flag for line in audit.lines for flag in line.flags)
    flags = ", ".join(f"{counts[flag]:,} {flag}" for flag in get_args(Flag))
    sentences = [
        f"Tests: {outcomes or 'none ran'}. "
        f"Passed with no tolerance check seen: {len(audit.tests_without_checks):,}.",
        f"Checks: {len(audit.lines):,} by line and dtype, of which {flags}. "
        f"Sites, counting each test: {len(audit.sites):,}.",
    ]
    if overwritten := sum(bool(line.overwritten) for line in audit.lines):
        sentences.append(f"Checks whose tolerance a helper overwrites: {overwritten:,}.")
    if audit.max_slack is not None and audit.lines:
        sentences.append(
            f"Gate {'failed' if audit.over_max_slack else 'passed'}. Vacuous, or with more than "
            f"{audit.max_slack:g} digits of slack: {len(audit.over_max_slack):,}."
        )
    return sentences


def _worst_first(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: ("vacuous" not in line.flags, -(line.slack_digits or 0)))


def _loosest(audit: Audit, most: int) -> list[Line]:
    """Up to `most` of each dtype. One digit of slack is the margin that any check should have."""
    seen: Counter[str] = Counter()
    loosest = []
    for line in _worst_first(audit.lines):
        if "vacuous" not in line.flags and (line.slack_digits or 0) > 1 and seen[line.dtype] < most:
            seen[line.dtype] += 1
            loosest.append(line)
    return loosest


def _flagged(audit: Audit, flag: Flag) -> list[Line]:
    lines = [line for line in audit.lines if flag in line.flags]
    return sorted(lines, key=lambda line: line.slack_digits or 0, reverse=flag != "fragile")


def _flagged_in_some_tests(audit: Audit) -> list[Site]:
    known = {(line.file, line.line, line.dtype, *line.flags) for line in audit.lines}
    return [
        site
        for site in audit.sites
        if site.flags and (site.file, site.line, site.dtype, *site.flags) not in known
    ]


def _by_file(lines: list[Line]) -> dict[str, list[Line]]:
    files: dict[str, list[Line]] = {}
    for line in lines:
        files.setdefault(line.file, []).append(line)
    return files
