"""A spec as it is after inheritance, in words, with the files that each entry comes from."""

from collections.abc import Iterator
from typing import Any

from .. import dtypes
from ..documents import read_document
from .loader import MAX_SPEC_BYTES, families, part_templates, shared_clause_sets, shared_files
from .model import TAILS, Accuracy, Clause, Region, Spec

_UNITS = {"ulp": "ULP", "scaled": "u x condition", "accumulated": "ULP and the accumulator's error"}
_NOT_WAYS = {"says", "source", "section", "check", "regions", "accuracy", "dtypes"}

Files = dict[str, dict[str, Any]]
"""What each says, by its name, the most general first."""


def shown(spec: Spec, device: str = "cpu") -> Iterator[str]:
    yield f"{spec.op}: {spec.summary}"
    yield f"  {spec.api_text}"
    own = read_document(spec.document.path, MAX_SPEC_BYTES).data
    for part in spec.all_parts:
        yield from _part(part, _files_of(part, own), part.dtypes_on(device))


def _files_of(part: Spec, own: dict[str, Any]) -> Files:
    chain, data = {part.document.path.name: own}, own
    while name := data.get("family"):
        data = families()[name]
        chain = {_home("families", name): data} | chain
    derived = ["domain", "derivatives"] if part.domain else []
    files = {
        _home("clause-sets", name): {"clauses": shared_clause_sets()[name]}
        for name in part.use + derived
    }
    files |= chain
    of_part = {
        f"{file} (parts)": data["parts"][part.part]
        for file, data in chain.items()
        if part.part in data.get("parts", {})
    }
    like = next((one["like"] for one in of_part.values() if "like" in one), part.part)
    template = {_home("parts", like): part_templates()[like]} if like in part_templates() else {}
    return files | template | of_part


def _home(section: str, name: str) -> str:
    file = next(file for file, data in shared_files().items() if name in data.get(section, {}))
    return f"{name} in families/{file}"


def _origin(files: Files, key: str, name: str | None = None) -> str:
    stating = [
        file for file, data in files.items() if (name in data.get(key, {}) if name else key in data)
    ]
    return f"from {', '.join(stating)}" if stating else "by default"


def _part(spec: Spec, files: Files, promised: list[str]) -> Iterator[str]:
    yield ""
    if spec.part:
        yield f"Part {spec.part}: {spec.call}"
    yield f"Dtypes: {', '.join(promised) or 'none on this device'} ({_origin(files, 'dtypes')})"
    yield f"Budget: {_budget(spec.accuracy)} ({_origin(files, 'accuracy')})"
    yield f"Oracle: {spec.oracle}"
    if spec.domain:
        yield f"Domain: {_pairs(spec.domain.model_dump(exclude_defaults=True))}"
        yield f"  {_origin(files, 'domain')}"
    yield "Regions"
    for name, region in spec.regions.items():
        yield f"  {name}: {_region(region)}"
        yield f"    {_origin(files, 'regions', name)}"
    yield "Clauses"
    for name, clause in spec.clauses.items():
        yield f"  {name} ({clause.check}; source {clause.source}): {clause.says}"
        yield from (f"    {line}" for line in _clause(spec, clause, promised))
        stated = name.removeprefix(f"{spec.part}.").removesuffix(TAILS)
        yield f"    {_origin(files, 'clauses', stated)}"


def _clause(spec: Spec, clause: Clause, promised: list[str]) -> Iterator[str]:
    by_regions: dict[str, list[str]] = {}
    for dtype in filter(clause.applies_in, promised):
        own = [name for name in clause.regions if dtype in (spec.regions[name].dtypes or [dtype])]
        cases = (
            "cases from the domain"
            if clause.derived
            else "its own calls"
            if clause.calls
            else ", ".join(own)
        )
        if own:
            by_regions.setdefault(cases, []).append(dtype)
    yield from (f"{', '.join(names)}: {cases}" for cases, names in by_regions.items())
    if clause.check in ("values", "gradient") and any(map(dtypes.is_inexact, promised)):
        yield from _budgets(spec, clause, promised)
    if ways := clause.model_dump(exclude=_NOT_WAYS, exclude_defaults=True):
        yield _pairs(ways)


def _budgets(spec: Spec, clause: Clause, promised: list[str]) -> Iterator[str]:
    if clause.derived:
        yield "budget: that of each case's region"
        return
    by_budget: dict[str, list[str]] = {}
    for dtype in filter(dtypes.is_inexact, filter(clause.applies_in, promised)):
        by_budget.setdefault(_budget(spec.accuracy_of(clause, dtype)), []).append(dtype)
    for budget, names in by_budget.items():
        yield f"budget: {budget}" + f" in {', '.join(names)}" * (len(by_budget) > 1)


def _region(region: Region) -> str:
    return _pairs(region.arguments | region.model_dump(exclude_defaults=True))


def _budget(accuracy: Accuracy) -> str:
    if accuracy.contract == "exact":
        return "exact"
    words = f"{accuracy.budget:g} {_UNITS[accuracy.contract]}"
    return words + f", at a scale of {accuracy.scale:g}" * bool(accuracy.scale)


def _pairs(values: dict[str, Any]) -> str:
    return "; ".join(f"{name}={value}" for name, value in values.items())
