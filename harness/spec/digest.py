"""A short name for what a spec checks, by which stored runs and baselines know their spec."""

import hashlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .model import Spec

_LENGTH = 12
_FORMER_WORDING: dict[str, Any] = {
    "summary": True,
    "also_rfcs": True,
    "follows": True,
    "readings": True,
    "sources": True,
    "accuracy": {"reason"},
    "clauses": {"__all__": {"says", "section"}},
}
_WORDING = _FORMER_WORDING | {
    "clauses": {"__all__": {"says": True, "section": True, "accuracy": {"reason"}}},
    "waivers": {"__all__": {"reason"}},
    "bindings": {"__all__": {"note"}},
}


def digest_of(spec: "Spec", edition: int) -> str:
    """Without what later editions have added, so that an older baseline knows its spec."""
    return _digest(spec, edition, _WORDING)


def former_digest_of(spec: "Spec", edition: int) -> str:
    """As older files hold it: the reasons of clauses and waivers, and notes, still counted."""
    return _digest(spec, edition, _FORMER_WORDING)


def _digest(spec: "Spec", edition: int, wording: dict[str, Any]) -> str:
    if spec.all_parts[0] is not spec:
        of_parts = "".join(_digest(part, edition, wording) for part in spec.all_parts)
        return hashlib.sha256(of_parts.encode()).hexdigest()[:_LENGTH]
    regions = {name: one for name, one in spec.regions.items() if one.since <= edition}
    clauses = {
        name: one.model_copy(update={"regions": [r for r in one.regions if r in regions]})
        for name, one in spec.clauses.items()
        if one.since <= edition
    }
    earlier = {
        "domain": spec.domain if edition > 1 else None,
        "regions": regions,
        "clauses": clauses,
    }
    content = spec.model_copy(update=earlier).model_dump_json(
        exclude=wording, exclude_defaults=True
    )
    return hashlib.sha256(content.encode()).hexdigest()[:_LENGTH]
