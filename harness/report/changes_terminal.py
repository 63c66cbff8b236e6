"""A comparison with a baseline, below the results on the terminal."""

from rich.console import Console

from ..results.model import Results
from . import changes
from .terminal import say

MOST_LINES = 8
_GAINS = ("fixed", "improved")


def print_comparison(console: Console, results: Results) -> None:
    if (comparison := results.baseline) is None:
        return
    say(console, changes.headline(results), "bold")
    lines = changes.lines(comparison)
    for change, line in lines[:MOST_LINES]:
        style = "bold red" if change.gating else "green" if change.what in _GAINS else "yellow"
        say(console, f"  {line}", style)
    if len(lines) > MOST_LINES:
        say(console, f"  ... and {len(lines) - MOST_LINES} more, in results.json")
    for notice in changes.notices(comparison):
        say(console, f"  note: {notice}", "yellow")
    if advice := changes.advice(comparison):
        say(console, f"  {advice}")
