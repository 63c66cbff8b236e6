"""Where a spec no longer says what its RFC says."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..documents import Place
from ..errors import unknown_name
from ..spec.model import Spec
from .apis import Api
from .gaps import differ
from .outline import section_name
from .promised_dtypes import names_a_dtype
from .proposal import Proposal

# A reading that merely mentions x, or a dtype, is about something else.
_ON_PARAMETERS = r"parameters?|signature|renam\w*"
_ON_DTYPES = r"dtypes?|list(?:s|ed)?|support\w*"


@dataclass(frozen=True)
class Drift:
    place: Place
    message: str
    words: tuple[str, ...] = ()
    """Patterns that one of the spec's `readings` must all match to explain it."""

    def is_explained_in(self, spec: Spec) -> bool:
        return bool(self.words) and any(
            all(
                re.search(rf"\b(?:{word})\b", text, re.IGNORECASE | re.ASCII) for word in self.words
            )
            for text in spec.readings
        )


def find_drift(spec: Spec, proposal: Proposal) -> Iterator[Drift]:
    yield from _missing_sections(spec, proposal)
    apis = {api.name: api for api in proposal.apis}
    name = spec.api.function
    # RFCs write a distribution in lower case now and then, as they would its module.
    if name.lower() in apis and ".distribution." in apis[name.lower()].path:
        apis.setdefault(name, apis[name.lower()])
    api = apis.get(name) or apis.get(spec.op)
    if name not in apis:
        message = f"the RFC proposes {', '.join(apis) or 'nothing that can be read'}, and no {name}"
        yield Drift(("signature",), message, (re.escape(name), _any_of(list(apis) or [name])))
    if api is not None:
        yield from _signature_drift(spec, api)
        yield from _dtype_drift(spec, api, proposal)


def _any_of(names: list[str]) -> str:
    return "|".join(map(re.escape, names))


def _comparable(heading: str) -> str:
    return section_name(heading).replace(" ", "").lower()


def _missing_sections(spec: Spec, proposal: Proposal) -> Iterator[Drift]:
    headings = [section_name(block.text) for block in proposal.blocks if block.kind == "heading"]
    known = set(map(_comparable, headings))
    for name, clause in spec.clauses.items():
        if clause.section and _comparable(clause.section) not in known:
            message = unknown_name("section of the RFC", clause.section, set(headings))
            yield Drift(("clauses", name, "section"), message)


def _signature_drift(spec: Spec, api: Api) -> Iterator[Drift]:
    if api.signature is None:
        return
    place, where = ("signature",), f"the RFC (line {api.signature.line})"
    theirs = {parameter.name: parameter.default for parameter in api.parameters}
    theirs = {
        name.removeprefix("*") if spec.api.starred else name: one for name, one in theirs.items()
    }
    ours = list(spec.api.parameters)
    if api.signature.is_method and ours[:1] != list(theirs)[:1]:
        ours = ours[1:]
    # Reviewers ask for name=None whether or not the RFC has it.
    if spec.api.defaults.get("name", "") is None and theirs.get("name") is None:
        theirs["name"] = "None"
    if changed := [name for name in (*theirs, *ours) if (name in ours) != (name in theirs)]:
        message = f"has ({', '.join(ours)}), but {where} has ({', '.join(api.signature.names)})"
        yield Drift(
            place, message, (_ON_PARAMETERS, *(re.escape(one.lstrip("*")) for one in changed))
        )
    if [name for name in ours if name in theirs] != [name for name in theirs if name in ours]:
        message = f"the order of parameters differs from {where}: {', '.join(theirs)}"
        yield Drift(place, message, (_ON_PARAMETERS, r"order\w*|swap\w*"))
    for name in filter(theirs.__contains__, ours):
        default = _source(spec, name)
        if not _same_default(default, theirs[name]):
            message = f"'{name}' has {_worded(default)}, but {_worded(theirs[name])} in {where}"
            yield Drift(place, message, (re.escape(name), r"defaults?|optional|required"))


def _source(spec: Spec, name: str) -> str | None:
    return repr(spec.api.defaults[name]) if name in spec.api.defaults else None


def _same_default(ours: str | None, theirs: str | None) -> bool:
    return ours == theirs if ours is None or theirs is None else not differ(ours, theirs)


def _worded(default: str | None) -> str:
    return "no default" if default is None else f"the default {default}"


def _dtype_drift(spec: Spec, api: Api, proposal: Proposal) -> Iterator[Drift]:
    promised = proposal.dtypes[api.name]
    clauses = (c for c in spec.clauses.values() if c.check == "dtypes" and c.source == "rfc")
    cited = {_comparable(clause.section or "") for clause in clauses}
    if promised is None:
        texts = (block.text for block in proposal.blocks if _comparable(block.section) in cited)
        if cited and not any(map(names_a_dtype, texts)):
            message = "a clause cites the RFC for these, but that section names no dtypes"
            yield Drift(("dtypes",), message, ("dtypes?",))
        return
    where = f"the RFC (line {promised.line})"
    # By dtype, so that a list that serves both devices is reported once.
    lacking = {
        name: None
        for device, names in promised.by_device.items()
        for name in names
        if name not in spec.dtypes_on(device)
    }
    if lacking:
        message = f"lacks {', '.join(lacking)}, which {where} promises"
        yield Drift(("dtypes",), message, (_ON_DTYPES, *map(_dtype_words, lacking)))
    ours = dict.fromkeys(name for names in spec.dtypes.values() for name in names)
    added = [name for name in ours if name not in promised.names]
    if added and cited and not promised.is_open_ended:
        message = f"cites the RFC for {', '.join(added)}, which {where} does not list"
        yield Drift(("dtypes",), message, (_ON_DTYPES, *map(_dtype_words, added)))


def _dtype_words(name: str) -> str:
    """A reading may name a dtype, or its family."""
    families = {"int": "integers?", "complex": "complex", "16": "half", "bool": "booleans?"}
    is_float = "float" in name
    return "|".join(
        [
            name,
            *(word for key, word in families.items() if key in name and is_float == (key == "16")),
        ]
    )
