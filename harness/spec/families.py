"""Completes a spec from its family: a partial spec that many operators share."""

import copy
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..documents import Document
from ..errors import unknown_name
from .model import CONTROL_REGION

_BY_NAME = ("regions", "clauses")
"""These are merged entry by entry, and each entry key by key."""
FIRST = "FIRST"


def with_family(document: Document, families: Callable[[], dict[str, Any]]) -> Document:
    if not isinstance(document.data, dict) or "family" not in document.data:
        return document
    return fitted(inherited(document, families), document.data)


def inherited(document: Document, families: Callable[[], dict[str, Any]]) -> Document:
    data = document.data
    if "family" not in data:
        return document
    if (name := str(data["family"])) not in families():
        raise document.error(("family",), unknown_name("family", name, families()))
    whole, chain = data, name
    while chain:  # a family may be of a family
        whole, chain = overlaid(whole, families()[chain]), families()[chain].get("family")
    return replace(document, data=whole)


def fitted(document: Document, data: dict[str, Any]) -> Document:
    """Without what it has inherited and cannot use. `data` is what it states itself."""
    whole = document.data
    for key in _BY_NAME:
        if isinstance(whole.get(key), dict):
            whole[key] = {name: one for name, one in whole[key].items() if one is not None}
    _name_the_first_tensor(whole)
    _complete_regions(whole.get("regions"))
    _fit_to_dtypes(whole, data)
    _fit_clauses_to_regions(whole, data)
    _fit_regions_to_clauses(whole, data)
    return replace(document, data=whole)


def overlaid(own: dict[str, Any], family: dict[str, Any]) -> dict[str, Any]:
    whole = copy.deepcopy(family) | own
    if isinstance(own.get("domain"), dict):
        whole["domain"] = family.get("domain", {}) | own["domain"]
    for key in _BY_NAME:
        if isinstance(own.get(key), dict):
            whole[key] = copy.deepcopy(family.get(key, {}))
            for name, entry in own[key].items():
                inherited = whole[key].get(name)
                is_merged = isinstance(entry, dict) and inherited
                whole[key][name] = inherited | entry if is_merged else copy.deepcopy(entry)
    return whole


def _name_the_first_tensor(whole: dict[str, Any]) -> None:
    """In a family's region, FIRST stands for that tensor, unless the spec says otherwise."""
    regions, tensors = whole.get("regions"), whole.get("tensors")
    if isinstance(regions, dict) and isinstance(tensors, list | dict):
        for region in (one for one in regions.values() if isinstance(one, dict) and FIRST in one):
            generator = region.pop(FIRST)
            for name in list(tensors)[:1]:
                region.setdefault(str(name), generator)


def _complete_regions(regions: Any) -> None:
    """A region that is `like: typical` takes from that one whatever it leaves out."""
    if isinstance(regions, dict) and isinstance(control := regions.get(CONTROL_REGION), dict):
        for name, region in regions.items():
            if isinstance(region, dict) and region.get("like") == CONTROL_REGION:
                regions[name] = control | {key: one for key, one in region.items() if key != "like"}


def _fit_to_dtypes(whole: dict[str, Any], own: dict[str, Any]) -> None:
    """A family speaks of dtypes that only some of its members have."""
    promised = whole.get("dtypes")
    if not isinstance(promised, list):
        return
    if "optional_dtypes" not in own and "optional_dtypes" in whole:
        whole["optional_dtypes"] = [one for one in whole["optional_dtypes"] if one in promised]
    for key in _BY_NAME:
        entries, stated = whole.get(key), own.get(key, {})
        if not (isinstance(entries, dict) and isinstance(stated, dict)):
            continue
        for name, entry in list(entries.items()):
            is_inherited = isinstance(entry, dict) and "dtypes" not in (stated.get(name) or {})
            if is_inherited and "dtypes" in entry:
                entry["dtypes"] = [one for one in entry["dtypes"] if one in promised]
                if not entry["dtypes"]:
                    del entries[name]


def _fit_clauses_to_regions(whole: dict[str, Any], own: dict[str, Any]) -> None:
    """A family's clauses name regions that only some of its members have."""
    regions, clauses, stated = whole.get("regions"), whole.get("clauses"), own.get("clauses", {})
    if not all(isinstance(one, dict) for one in (regions, clauses, stated)):
        return
    for name, clause in list(whole["clauses"].items()):
        for key in ("regions", "graph_regions"):
            if isinstance(clause, dict) and key in clause and key not in (stated.get(name) or {}):
                clause[key] = [region for region in clause[key] if region in whole["regions"]]
        if isinstance(clause, dict) and clause.get("regions") == []:
            del whole["clauses"][name]


def _fit_regions_to_clauses(whole: dict[str, Any], own: dict[str, Any]) -> None:
    """A region goes with the family's clause that the spec has removed, and so from the domain."""
    regions, clauses, domain = (whole.get(key) for key in (*_BY_NAME, "domain"))
    if not (isinstance(regions, dict) and isinstance(clauses, dict)):
        return
    lists = [one.get("regions") for one in clauses.values() if isinstance(one, dict)]
    used = [name for one in lists if isinstance(one, list) for name in one]
    for name in regions.keys() - {CONTROL_REGION, *own.get("regions", {})}:
        if name not in used:
            del regions[name]
    if isinstance(domain, dict) and "values" in domain.keys() - own.get("domain", {}).keys():
        domain["values"] = [name for name in domain["values"] if name in regions]
