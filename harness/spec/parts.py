"""Splits a file with `parts` into one spec for each: a class's methods, or a function's layer."""

import copy
import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from ..documents import Document
from ..errors import unknown_name
from . import constraints
from .binding import is_call, names_in, with_name_replaced
from .domain import as_list
from .families import FIRST, overlaid
from .model import CONTROL_REGION, SEED, Spec
from .signature import Signature, parse_signature

_OTHER = "other"
_OF_TENSORS = ("broadcast", "equal", "scalars")


def part_documents(whole: Document, templates: dict[str, Any]) -> dict[str, Document]:
    """By name; "" for the file's own function. `whole` is completed from its family already."""
    common = {key: value for key, value in whole.data.items() if key != "parts"}
    parts = whole.data["parts"]
    if not (parts and isinstance(parts, dict)):
        raise whole.error(("parts",), "expected a part on each line, as in 'mean: {}'")
    documents = {"": replace(whole, data=common)} if "signature" in common else {}
    for name, own in parts.items():
        if not (name.isidentifier() and isinstance(own, dict)):
            raise whole.error(("parts", name), "expected a name and its keys, as in 'mean: {}'")
        if (like := str(own.get("like", name))) not in templates and "like" in own:
            raise whole.error(("parts", name, "like"), unknown_name("part", like, templates))
        own = {key: value for key, value in own.items() if key != "like"}
        inner = {at[2:]: line for at, line in whole.lines.items() if at[:2] == ("parts", name)}
        try:
            data = _completed(name, overlaid(own, templates.get(like, {})), common)
        except (AttributeError, LookupError, SyntaxError, TypeError, ValueError) as error:
            raise whole.error(("parts", name), f"cannot read this part: {error}") from None
        documents[name] = Document(whole.path, data, whole.lines | inner)
    return documents


def joined(parts: dict[str, Spec]) -> Spec:
    """The operator as results know it: all clauses in one table, each under its part's name."""
    declared: list[str] = []
    for name, part in parts.items():
        prefix = f"{name}." * bool(name)
        is_repeat = part.api_text in declared  # a constructor has one signature for all methods
        declared.append(part.api_text)
        part._part = name
        part._companion = part.api.function if part.api_text != declared[0] else None
        part.clauses = {
            prefix + key: clause
            for key, clause in part.clauses.items()
            if not (is_repeat and clause.check == "signature")
        }
        for waiver in part.waivers:
            waiver.clause = prefix + waiver.clause
    return whole_of(list(parts.values()))


def refuse_lost_regions(document: Document, whole: Spec) -> None:
    """A part drops the regions that it has no use for. One that all have dropped is a slip."""
    parts = document.data["parts"].items()
    for place, own in [((), document.data), *((("parts", name), one) for name, one in parts)]:
        for name, region in own.get("regions", {}).items():
            if region is not None and name not in whole.regions:
                raise document.error((*place, "regions", name), "no clause checks this region")
        for name, clause in own.get("clauses", {}).items():
            for region in set((clause or {}).get("regions", [])) - whole.regions.keys():
                message = unknown_name("region", region, whole.regions)
                raise document.error((*place, "clauses", name, "regions"), message)


def whole_of(parts: list[Spec]) -> Spec:
    union = {
        "clauses": {name: one for part in parts for name, one in part.clauses.items()},
        "regions": {name: one for part in parts for name, one in part.regions.items()},
        "readings": list(dict.fromkeys(one for part in parts for one in part.readings)),
        "waivers": [one for part in parts for one in part.waivers],
        "dtypes": {
            device: list(dict.fromkeys(one for part in parts for one in part.dtypes_on(device)))
            for device in parts[0].dtypes
        },
    }
    whole = parts[0].model_copy(update=union)
    whole._parts, whole._part = parts, ""
    return whole


def _completed(name: str, own: dict[str, Any], common: dict[str, Any]) -> dict[str, Any]:
    common = copy.deepcopy(common)
    everywhere = own.pop("every_region", {})
    regions = common["regions"] = {
        key: one and one | everywhere for key, one in common["regions"].items()
    }
    for key, region in own.get("regions", {}).items():
        if region is not None and key not in regions:
            regions[key] = dict(regions[CONTROL_REGION])
    if "declares" in own:  # it is something else, with bindings of its own
        common["bindings"] = {}
    data = overlaid(own, common)
    if "signature" not in common and "oracle" not in own:
        data["oracle"] = f"{common['oracle']}_{name}"
    api = parse_signature(data.get("declares") or data["signature"])
    written = data.get("call", "self.PART").replace("PART", name)
    data["call"] = _spelt_out(written, api.function, api, data)
    data["bindings"] = _bindings(
        name, own.get("bindings", {}), common.get("bindings", {}), api, data
    )
    if "signature" not in data:
        data["signature"] = _signature(name, data, api)
    return _restricted(data, parse_signature(data["signature"]).parameters)


def _spelt_out(written: str, maker: str, api: Signature, data: dict[str, Any]) -> str:
    """`self` is the object under test; `other` is one made of `other_loc` and so on."""
    if not is_call(maker):
        known = parse_signature(data["signature"]).parameters if "signature" in data else None
        typical = data["regions"][CONTROL_REGION]
        given = [n for n in api.parameters if n != "name" and n in (known or typical)]
        in_order = [n if given[: at + 1] == list(api.parameters[: at + 1]) else f"{n}={n}"
                    for at, n in enumerate(given)]  # fmt: skip
        maker = f"{maker}({', '.join(in_order)})"
    second = maker
    for parameter in api.parameters:
        if f"{_OTHER}_{parameter}" in data["regions"][CONTROL_REGION]:
            second = with_name_replaced(second, parameter, f"{_OTHER}_{parameter}")
    return with_name_replaced(with_name_replaced(written, _OTHER, second), "self", maker)


def _bindings(
    name: str, own: dict[str, Any], common: dict[str, Any], api: Signature, data: dict[str, Any]
) -> dict[str, Any]:
    """A part's binding that speaks of `self` needs the file's binding to say what that is."""

    def long_form(binding: Any) -> dict[str, Any]:
        return {"call": binding} if isinstance(binding, str) else dict(binding or {})

    bindings = {}
    for framework in common | own:
        shared, binding = long_form(common.get(framework)), long_form(own.get(framework))
        maker = shared.get("call")
        if framework not in own:
            is_constructor = maker and is_call(maker) and "signature" not in data
            of_ours = f"{api.function}(" in data["call"] and is_constructor
            bindings[framework] = {"note": "it spells this otherwise"} if of_ours else shared
        elif "self" not in names_in(binding.get("call", "None")):
            bindings[framework] = binding
        elif maker:
            call = _spelt_out(binding["call"].replace("PART", name), maker, api, data)
            named = {} if is_call(maker) else {"function": maker}
            bindings[framework] = shared | binding | named | {"call": call}
        elif shared:
            bindings[framework] = shared
    return bindings


def _signature(name: str, data: dict[str, Any], api: Signature) -> str:
    """The constructor's parameters and the method's, as the call names them."""
    stated = {key for region in data["regions"].values() for key in region or {}}
    words = dict.fromkeys(re.findall(r"(?<![.\w])\w+", data["call"]))
    parameters = [word for word in words if word in stated or word in api.parameters]
    return f"{name}({', '.join(parameters + [f'{SEED}=0'] * ('draws' in data))})"


def _restricted(data: dict[str, Any], parameters: Collection[str]) -> dict[str, Any]:
    """Without all that the file says of parameters which only other parts have."""
    regions = {key: one for key, one in data["regions"].items() if one is not None}
    listed = data.get("tensors", [k for k, v in regions[CONTROL_REGION].items() if "(" in str(v)])
    tensors = dict.fromkeys(listed, "same") if isinstance(listed, list) else listed
    known = {*tensors, *regions[CONTROL_REGION]} - {"shapes", "dims", "repeat", FIRST}
    foreign = known - set(parameters)

    def own(entries: Any) -> Any:
        if isinstance(entries, dict):
            return {key: one for key, one in entries.items() if key not in foreign}
        return [one for one in entries if not (isinstance(one, str) and one in foreign)]

    data["tensors"] = own(tensors)
    for key, region in regions.items():
        shapes = {"shapes": list(map(own, region["shapes"]))} if region.get("shapes") else {}
        data["regions"][key] = own(region) | shapes
    for clause in filter(None, data.get("clauses", {}).values()):
        clause |= {"outputs": own(clause["outputs"])} if "outputs" in clause else {}
    if domain := data.get("domain"):
        domain |= {key: own(domain[key]) for key in (*_OF_TENSORS, "arguments") if key in domain}
        rules = as_list(domain.get("where", []))
        domain["where"] = [one for one in rules if not foreign & set(constraints.names_in(one))]
        if "shapes" not in domain:
            domain.setdefault("broadcast", list(data["tensors"]))
        alike = ", ".join(["(...)"] * len(tensors))
        domain["shapes"] = [
            _patterns_of(text, [tensor not in foreign for tensor in tensors])
            for text in as_list(domain.get("shapes", alike))
        ]
        if len(data["tensors"]) < 2:
            domain |= {"broadcast": [], "equal": []}
    return data


def _patterns_of(text: str, is_kept: list[bool]) -> str:
    inputs, *rest = re.split("(->| with )", text)
    patterns = re.findall(r"\([^()]*\)", inputs)
    if all(is_kept) or len(patterns) != len(is_kept):
        return text
    kept = (one for one, keeps in zip(patterns, is_kept, strict=True) if keeps)
    return f"{', '.join(kept)} {''.join(rest)}"
