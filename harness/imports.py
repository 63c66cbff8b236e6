"""Which files a process has imported, so that what was computed with them can go stale with them.

Workers import this, so it needs only the standard library.
"""

from __future__ import annotations

import hashlib
import sys
import sysconfig
from pathlib import Path

# Their versions, or our own source, are part of every key already.
_KNOWN = ("opgate_child", "numpy", "mpmath", "flint", "ml_dtypes", "__main__")
_first_seen: dict[str, str] = {}


def file_digest(path: str | Path) -> str:
    try:
        return hashlib.sha256(Path(path).read_bytes()).hexdigest()[:16]
    except OSError:
        return ""


def imported_files(ignored: frozenset[str] = frozenset()) -> dict[str, str]:
    """Each with its digest when first listed: an edit after that has not been imported."""
    standard = sysconfig.get_path("stdlib")
    files = {}
    for name, module in list(sys.modules.items()):
        if name in ignored or name.partition(".")[0] in _KNOWN:
            continue
        path = getattr(module, "__dict__", {}).get("__file__")
        if isinstance(path, str) and (not path.startswith(standard) or "-packages" in path):
            if path not in _first_seen:
                _first_seen[path] = file_digest(path)
            files[path] = _first_seen[path]
    return files
