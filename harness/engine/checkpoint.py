"""The shares that an unfinished check has done: one JSON file each."""

import contextlib
import functools
import json
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from ..errors import OpgateError
from ..files import write_atomically
from ..imports import file_digest
from ..spec.model import Spec
from .fingerprints import digest_of
from .selection import Selection
from .share import Share


class Checkpoint:
    def __init__(
        self, out: Path, specs: Sequence[Spec], selection: Selection, baseline: Path | None
    ) -> None:
        """`baseline` is the file that the run is compared with, which steers its witnesses."""
        self._folder = out / f"check-{digest_of([one.op for one in specs], selection)}.partial"
        # These decide what a contribution's name stands for.
        self._setting = Path.cwd(), os.environ.get("PYTHONPATH"), baseline and file_digest(baseline)
        self._digest_of_file = functools.cache(file_digest)

    def load(self, identity: str) -> Share | None:
        """None if the share is yet to be done, its code has changed, or its file is damaged."""
        with contextlib.suppress(OSError, ValueError):
            checksum, _, text = self._path(identity).read_text("utf-8").partition("\n")
            if checksum == digest_of(text):
                share = Share.model_validate(json.loads(text))
                imports = (share.imports or {}).items()
                if all(self._digest_of_file(path) == digest for path, digest in imports):
                    return share
        return None

    def store(self, identity: str, share: Share) -> None:
        """What could not be judged may be a passing trouble, and is tried again."""
        if share.imports is None or any(gap.gating for cell in share.cells for gap in cell.gaps):
            return
        text = json.dumps(share.model_dump())  # pydantic's own JSON would lose an infinity
        with contextlib.suppress(OpgateError):  # a full disk is reported when it costs results
            write_atomically(self._path(identity), f"{digest_of(text)}\n{text}", durable=False)

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _path(self, identity: str) -> Path:
        return self._folder / digest_of(identity, self._setting)
