"""Picks the operators that the changes since a revision touch, and says why."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..spec.model import Spec
from .checkout import Checkout
from .paddle_sources import PaddleSources

_PROSE = re.compile(r"\.(md|rst|png|svg|jpg)$|(^|/)(LICENSE|\.gitignore)$")
_PADDLES_TESTS = "test/"


@dataclass(frozen=True)
class Touched:
    specs: list[Spec]
    reasons: list[str]


def touched_by(revision: str, specs: Sequence[Spec], out: Path, baseline: Path | None) -> Touched:
    """A file in `out` touches nothing, and one of a baseline's folder its own operator."""
    checkout, files_of = Checkout(revision), dict[str, list[str]]()
    paddle = PaddleSources(checkout) if (checkout.root / "paddle" / "phi").is_dir() else None
    for file in checkout.changed:
        path = (checkout.root / file).resolve()
        is_idle = _PROSE.search(file) or (paddle and file.startswith(_PADDLES_TESTS))
        if is_idle or path.is_relative_to(out.resolve()):
            continue
        own = [spec for spec in specs if path in _files_of(spec)]
        if baseline and path.is_relative_to(baseline.resolve()):
            own = [spec for spec in specs if path.name.partition(".")[0] == spec.op]
        if not own and paddle and (names := paddle.names_reached(file)):
            own = [spec for spec in specs if names & _names_in_paddle(spec)]
        if not own:
            reason = f"all operators, since it cannot be told which of them {file} touches"
            return Touched(list(specs), [reason])
        for spec in own:
            files_of.setdefault(spec.op, []).append(file)
    reasons = [f"{op}, for {', '.join(files)}" for op, files in files_of.items()]
    return Touched([spec for spec in specs if spec.op in files_of], reasons)


def _files_of(spec: Spec) -> set[Path]:
    own = spec.document.path.resolve()
    return {
        own,
        *((own.parent / part.oracle.rpartition(":")[0]).resolve() for part in spec.all_parts),
    }


def _names_in_paddle(spec: Spec) -> set[str]:
    bindings = (part.bindings.get("paddle") for part in spec.all_parts)
    written = " ".join(f"{one.call} {one.inplace} {one.function}" for one in bindings if one)
    return {spec.op, *re.findall(r"\.(\w+)(?![\w.])", written)}
