"""How the commands that give a verdict end."""

import typer
from rich.console import Console

from ..errors import printable
from ..report.changes_terminal import print_comparison
from ..report.terminal import print_results, say
from ..results.model import Results


def conclude(results: Results, lines: list[str], *, with_findings: bool, exit_zero: bool) -> None:
    """Prints the results and then these lines, and exits with the verdict."""
    console = Console()
    print_results(console, results, with_findings)
    print_comparison(console, results)
    for line in lines:
        say(console, line)
    for error in results.errors:
        typer.echo(f"opgate: {printable(error)}", err=True)
    has_failed = bool(results.gating or results.stopped)
    if has_failed and not exit_zero:
        raise typer.Exit(1)
    is_usable = results.judged_anything and not results.errors
    raise typer.Exit(0 if results.passed or (exit_zero and is_usable) else 2)
