"""Judges a function's signature against the RFC's."""

from collections.abc import Mapping
from dataclasses import replace

from ..impls.outcome import Parameter
from ..spec.signature import Signature

_POSITIONAL = ("POSITIONAL_OR_KEYWORD", "POSITIONAL_ONLY")
# Paddle's review renames an RFC's first tensor.
_BY_CONVENTION = {"input": {"x": "input"}}


def in_order(promised: Signature) -> tuple[str, ...]:
    """Paddle keeps `name` last, so later options come before it, and it is given by keyword."""
    return promised.parameters[: -1 if promised.parameters[-1:] == ("name",) else None]


def show_signature(function: str, parameters: list[Parameter]) -> str:
    stars = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**"}
    parts: list[str] = []
    for parameter in parameters:
        if parameter.kind == "KEYWORD_ONLY" and not any(part.startswith("*") for part in parts):
            parts.append("*")
        default = "" if parameter.default is None else f"={parameter.default}"
        parts.append(f"{stars.get(parameter.kind, '')}{parameter.name}{default}")
    return f"{function}({', '.join(parts)})"


def renamed(promised: Signature, parameters: list[Parameter]) -> dict[str, str]:
    """The RFC's name for each parameter that stands in its place under a name of its own."""
    names = [parameter.name for parameter in parameters if parameter.kind in _POSITIONAL]
    return {
        own: due
        for own, due in zip(names, promised.parameters, strict=False)
        if due not in names and own not in promised.parameters
    }


def signature_faults(
    promised: Signature,
    function: str,
    parameters: list[Parameter],
    aliases: Mapping[str, str] | None = None,
) -> list[str]:
    """Every call that the RFC allows must work and mean the same; more options are no fault.

    `aliases` are those of `renamed` that also answer to the RFC's name.
    """
    faults = []
    if starred := promised.starred:
        if not any(one.kind == "VAR_POSITIONAL" for one in parameters):
            faults.append(f"it does not take any number of '{starred}'")
        # Nobody can call it by its name, so any will do.
        in_its_place = Parameter(starred, _POSITIONAL[0], None)
        parameters = [in_its_place if one.kind == "VAR_POSITIONAL" else one for one in parameters]
    if function != promised.function:
        faults.append(f"it is named {function}, not {promised.function}")
    shown = ", ".join(parameter.name for parameter in parameters if parameter.kind in _POSITIONAL)
    aliases = {**(aliases or {}), **_BY_CONVENTION.get("".join(promised.parameters[:1]), {})}
    other_names = renamed(promised, parameters).items() & aliases.items()
    parameters = [replace(p, name=dict(other_names).get(p.name, p.name)) for p in parameters]
    positional = [parameter for parameter in parameters if parameter.kind in _POSITIONAL]
    names, ordered = tuple(parameter.name for parameter in positional), in_order(promised)
    is_missing = not set(promised.parameters) <= {parameter.name for parameter in parameters}
    if names[: len(ordered)] != ordered or is_missing:
        faults.append(f"its parameters are ({shown}), not ({', '.join(promised.parameters)})")
    for parameter in parameters:
        name, default = parameter.name, parameter.default
        if name in promised.defaults and not _same_default(default, promised.defaults[name]):
            given = "has no default" if default is None else f"defaults to {default}"
            faults.append(f"'{name}' {given}, not {promised.defaults[name]!r}")
    extra = positional[len(ordered) :] + [
        parameter for parameter in parameters if parameter.kind == "KEYWORD_ONLY"
    ]
    required = [p.name for p in extra if p.default is None and p.name not in promised.parameters]
    return faults + [f"it requires '{name}', which the RFC does not have" for name in required]


def _same_default(shown: str | None, promised: object) -> bool:
    spellings = {repr(promised)}
    if type(promised) in (int, float) and float(str(promised)).is_integer():
        spellings |= {repr(float(str(promised))), repr(int(float(str(promised))))}
    return shown in spellings
