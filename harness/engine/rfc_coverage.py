"""Which RFCs of a folder have a spec."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..documents import Strict, read_document
from ..spec.loader import MAX_SPEC_BYTES, OUT_OF_SCOPE
from ..spec.model import Spec

NEVER_SHIPPED = "never shipped"


class OutOfScope(Strict):
    rfcs: dict[str, str] = {}
    """By file name, why the RFC is to have no spec."""
    functions: dict[str, list[str]] = {}
    """By the reason why they compute nothing, the last names of public functions."""


@dataclass(frozen=True)
class Coverage:
    specified: list[str]
    out_of_scope: dict[str, str]
    missing: list[str]
    never_shipped: list[str]
    """Operators that have a spec, and that Paddle lacks."""


def coverage_of(rfc_dir: Path, specs: Sequence[Spec], spec_dirs: Iterable[Path]) -> Coverage:
    reasons: dict[str, str] = {}
    for file in filter(Path.is_file, (folder / OUT_OF_SCOPE for folder in spec_dirs)):
        document = read_document(file, MAX_SPEC_BYTES)
        reasons |= document.validate(OutOfScope, document.data).rfcs
    named = {name for spec in specs for name in (spec.rfc, *spec.also_rfcs)}
    rfcs = sorted(path.name for path in rfc_dir.glob("*.md"))
    others = [name for name in rfcs if name not in named]
    return Coverage(
        specified=[name for name in rfcs if name in named],
        out_of_scope={name: reasons[name] for name in others if name in reasons},
        missing=[name for name in others if name not in reasons],
        never_shipped=[spec.op for spec in specs if _was_never_shipped(spec)],
    )


def _was_never_shipped(spec: Spec) -> bool:
    binding = spec.bindings.get("paddle")
    return binding is not None and (binding.note or "").startswith(NEVER_SHIPPED)
