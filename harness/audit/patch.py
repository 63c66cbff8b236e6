"""Edits as a patch that `git apply` takes in the folder where the audit ran."""

import difflib
import io
import itertools
import os
import tokenize
from collections.abc import Iterable, Sequence
from pathlib import Path

from .model import Edit


def as_patch(edits: Iterable[Edit]) -> bytes:
    by_file = itertools.groupby(edits, lambda edit: edit.file)
    return b"".join(_diff(file, list(each)) for file, each in by_file)


def _diff(file: str, edits: Sequence[Edit]) -> bytes:
    try:
        content = Path(file).read_bytes()
        encoding, _ = tokenize.detect_encoding(io.BytesIO(content).readline)
    except (OSError, SyntaxError):
        return b""
    # Lines end as git sees them, and whatever is not edited keeps its bytes.
    before = io.BytesIO(content).readlines()
    after = list(before)
    for edit in sorted(edits, key=lambda edit: (edit.line, edit.column), reverse=True):
        line_encoding = "utf-8" if encoding == "utf-8-sig" and edit.line > 1 else encoding
        text = b"".join(after[edit.line - 1 : edit.line]).decode(line_encoding, "replace").encode()
        start, rest = text[: edit.column], text[edit.column :]
        if not rest or not rest.startswith(edit.old.encode()):  # the file has changed since
            return b""
        edited = start + edit.new.encode() + rest.removeprefix(edit.old.encode())
        after[edit.line - 1] = edited.decode().encode(line_encoding)
    # The tab ends a name that has spaces in it.
    old_name, new_name = (os.fsencode(f"{side}/{file}" + "\t" * (" " in file)) for side in "ab")
    lines = difflib.diff_bytes(difflib.unified_diff, before, after, old_name, new_name)
    return b"".join(
        line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"
        for line in lines
    )
