"""Progress on standard error: a bar on a terminal, and plain lines in a log."""

import contextlib
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from ..errors import printable


@contextlib.contextmanager
def show_progress(*, lasting: bool = False) -> Iterator[Callable[[str, int, int], None]]:
    """With `lasting`, each message also stays on a terminal, above the bar."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda what, done, total: console.out(f"[{done}/{total}] {printable(what)}")
        return
    columns = (
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        TextColumn("{task.description}", markup=False),
    )
    with Progress(*columns, console=console, transient=True) as bar:
        task = bar.add_task("starting", total=None)

        def show(what: str, done: int, total: int) -> None:
            if lasting:
                console.out(printable(what), highlight=False)
            bar.update(
                task, description="" if lasting else printable(what), completed=done, total=total
            )

        yield show
