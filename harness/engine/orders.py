"""What a checker is given for one operator, and what it hands back."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel

from ..baseline.model import Baseline
from ..baseline.reading import baseline_in
from ..baseline.writing import as_data
from ..cases.at_dims import at_dims
from ..cases.corpus import Entry, read_corpus
from ..documents import Document
from ..errors import OpgateError
from ..results.model import Results
from ..spec.loader import load_spec
from ..spec.model import Spec
from ..spec.parts import whole_of
from .selection import Selection


@dataclass(frozen=True)
class Order:
    spec: Spec
    corpus: Sequence[Entry]
    baseline: Baseline

    @classmethod
    def of(cls, spec: Spec, selection: Selection, baseline: Baseline) -> Self:
        folder = selection.corpus
        corpus = (
            [one for part in spec.all_parts for one in read_corpus(folder, part)] if folder else []
        )
        return cls(spec, corpus, {key: one for key, one in baseline.items() if key.op == spec.op})

    def as_message(self) -> dict[str, Any]:
        """For another process of this machine, which reads the spec for itself."""
        parts = self.spec.all_parts
        return {
            "path": str(self.spec.document.path),
            "parts": [part.part for part in parts],
            "dims": {k: n for one in parts if one.domain for k, n in one.domain.fixed.items()},
            "digest": self.spec.digest,
            "baseline": as_data(self.baseline),
        }

    @classmethod
    def from_message(cls, message: dict[str, Any], selection: Selection) -> Self:
        spec = load_spec(path := Path(message["path"]))
        named = {part.part: part for part in spec.all_parts}
        if list(named) != message["parts"] and named.keys() >= set(message["parts"]):
            spec = whole_of([named[name] for name in message["parts"]])
        if selection.dims:
            [spec] = at_dims([spec], message["dims"])
        if spec.digest != message["digest"]:
            raise OpgateError(f"{path}: it has changed during the run; run again to go on")
        return cls.of(spec, selection, baseline_in(Document(path, message["baseline"], {})))


class Checked(BaseModel):
    op: str
    results: dict[str, Results]
    """By implementation."""
    imports: dict[str, str] = {}
    """The digest of each file that an oracle has brought in."""
    seconds_in_calls: float = 0

    def as_text(self) -> str:
        """With the times of its cells. Pydantic's own JSON would lose an infinity."""
        times = [cell.timing.seconds for one in self.results.values() for cell in one.cells]
        return json.dumps([self.model_dump(), times])

    @classmethod
    def from_text(cls, text: str) -> Self:
        data, times = json.loads(text)
        checked = cls.model_validate(data)
        cells = (cell for one in checked.results.values() for cell in one.cells)
        for cell, seconds in zip(cells, times, strict=True):
            cell.timing.seconds = seconds
        return checked
