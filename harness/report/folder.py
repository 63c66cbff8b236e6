"""The output folder of a check, which at no moment shows an earlier run's verdict as this one's."""

import contextlib
from pathlib import Path

from ..files import require_writable, write_atomically
from ..results.model import Results
from ..results.storage import write_results
from .junit import junit_xml, unfinished_xml
from .precision import write_precision_report
from .summary import summary_markdown

_UNFINISHED = "UNFINISHED: the run was stopped, or has not ended yet; its log says why"
_FILES = ("results.json", "junit.xml", "summary.md", "precision.md", "precision.html")


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def retire_earlier_run(self) -> None:
        """Its results stay, under another name, until this run has its own."""
        if not (self.path / "summary.md").is_file():
            return
        write_atomically(self.path / "summary.md", f"### opgate: {_UNFINISHED}\n")
        write_atomically(self.path / "junit.xml", unfinished_xml(_UNFINISHED))
        for name in ("results.json", "precision.md", "precision.html"):
            with contextlib.suppress(FileNotFoundError):
                (self.path / name).replace(self.path / f"earlier-{name}")

    def require_writable(self) -> None:
        for name in _FILES:
            require_writable(self.path / name)

    def keep(self, results: Results) -> None:
        """Also for a run that is still going, so that a kill loses one operator at most."""
        write_results(results, self.path / "results.json")
        write_atomically(self.path / "junit.xml", junit_xml(results))
        write_atomically(self.path / "summary.md", summary_markdown(results))

    def finish(self, results: Results) -> Path:
        """Returns the report to open."""
        self.keep(results)
        report = write_precision_report([results], self.path)
        for name in _FILES:
            (self.path / f"earlier-{name}").unlink(missing_ok=True)
        return report
