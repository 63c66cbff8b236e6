"""The operators that an unfinished check has done: one JSON file each."""

import contextlib
import functools
import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from ..errors import OpgateError
from ..files import write_atomically
from ..imports import file_digest
from ..spec.model import Spec
from .fingerprints import digest_of
from .orders import Checked
from .selection import Selection

# These differ from one shell to the next, and no framework reads them.
_OF_THE_SESSION = re.compile(
    r"_|OLDPWD|SHLVL|COLUMNS|LINES|WINDOWID|STY|(MAKE|MFLAGS|SSH_|TERM|TMUX|XDG_SESSION).*"
)


class Checkpoint:
    def __init__(
        self, out: Path, specs: Sequence[Spec], selection: Selection, baseline: Path | None
    ) -> None:
        """`baseline` is what the run is compared with, which steers its witnesses."""
        self._folder = out / f"check-{digest_of([one.op for one in specs], selection)}.partial"
        variables = sorted(
            one for one in os.environ.items() if not _OF_THE_SESSION.fullmatch(one[0])
        )
        files = sorted(baseline.rglob("*.y*ml")) or [baseline] if baseline else []
        self._setting = digest_of(Path.cwd(), variables, *map(file_digest, files))
        self._digest_of_file = functools.cache(file_digest)

    def load(self, identity: str) -> Checked | None:
        """None if the operator is yet to be done, or its oracle or file has changed."""
        with contextlib.suppress(OSError, ValueError):
            checksum, _, text = self._path(identity).read_text("utf-8").partition("\n")
            if checksum == digest_of(text):
                checked = Checked.from_text(text)
                imports = checked.imports.items()
                if all(self._digest_of_file(path) == digest for path, digest in imports):
                    return checked
        return None

    def store(self, identity: str, checked: Checked) -> None:
        """What could not be judged may be a passing trouble, and is tried again."""
        if any(results.incomplete for results in checked.results.values()):
            return
        text = checked.as_text()
        with contextlib.suppress(OpgateError):  # a full disk is reported when it costs results
            write_atomically(self._path(identity), f"{digest_of(text)}\n{text}", durable=False)

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _path(self, identity: str) -> Path:
        return self._folder / digest_of(identity, self._setting)
