"""A baseline is kept in one file, or in a folder."""

from collections.abc import Collection
from pathlib import Path

from .folder import is_a_folder, read_folder, write_folder
from .model import Baseline
from .reading import read_baseline
from .writing import write_baseline


def load_baseline(path: Path, ops: Collection[str] | None = None) -> Baseline:
    """An empty one, if there is none yet. Given `ops`, it may lack all other operators."""
    if not path.exists():
        return {}
    return read_folder(path, ops) if path.is_dir() else read_baseline(path)


def store_baseline(baseline: Baseline, path: Path) -> None:
    (write_folder if is_a_folder(path) else write_baseline)(baseline, path)
