"""Cuts a suggestion down to what the test's own line can change. Pure functions."""

from collections.abc import Callable, Collection

from .arguments import PLAIN_UNITS, arguments_of, as_text
from .model import Overwrite, Suggestion
from .records import Check, Origin, Place, Tolerance

Show = Callable[[Place], str]


def overwrites(check: Check, origins: Collection[Origin], show: Show) -> list[Overwrite]:
    in_force = {each.part: each.value for each in arguments_of(check.tolerance, check.epsilon)}
    found = {
        (each.name, show(each.set_at), each.part): each.given
        for each in sorted(origins, key=lambda each: each.given or 0)
        # Nothing is tighter than zero, so a zero that replaces a zero hides nothing.
        if each.overwritten and each.set_at and (in_force.get(each.part) or each.given)
    }
    return [
        Overwrite(argument=name, given=given, in_force=in_force.get(part, 0.0), at=at)
        for (name, at, part), given in sorted(found.items())
    ]


def describe(overwrite: Overwrite) -> str:
    name, given, in_force = overwrite.argument, overwrite.given, overwrite.in_force
    asked = name if given in (None, in_force) else f"{name}={given:g}"
    return f"{overwrite.at} overwrites {asked} with {in_force:g}"


def place_in_helper(check: Check, origins: Collection[Origin]) -> Place | None:
    """Where a helper writes the whole tolerance, if the test has no say in it."""
    deciding = [each for each in origins if getattr(check.tolerance, each.part)]
    if any(each.overwritten or not each.set_at for each in deciding):
        return None
    return min((each.set_at for each in deciding if each.set_at), default=None)


def restrict(
    suggestion: Suggestion | None, check: Check, origins: Collection[Origin]
) -> Suggestion | None:
    """A part that a helper sets stays as it is, and none goes below a helper's floor."""
    if suggestion is None:
        return None
    old, values = check.tolerance, {}
    held = {each.part for each in origins if each.set_at}
    for part in ("rtol", "atol"):
        values[part] = getattr(old if part in held else suggestion, part)
        floors = [each.floor for each in origins if each.part == part]
        if old.unit in PLAIN_UNITS:
            values[part] = max([values[part], *floors])
    new = Tolerance(values["rtol"], values["atol"], old.unit)
    if new == old:
        return None
    # A helper may have its own name for the argument, or use one for both parts.
    names = {each.part: each.name for each in sorted(origins, key=lambda each: each.name)}
    written: dict[str, float] = {}
    for part, name, value in arguments_of(new, check.epsilon):
        if part not in held:
            name = names.get(part, name)
            written[name] = max(value, written.get(name, value))
    return Suggestion(rtol=new.rtol, atol=new.atol, text=as_text(written))
