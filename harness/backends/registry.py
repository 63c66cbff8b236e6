"""The back ends that are installed: ours and others', all through one group of entry points."""

import functools
from dataclasses import dataclass, field
from importlib.metadata import EntryPoint, entry_points

from ..errors import unknown_name
from . import Backend

GROUP = "opgate.backends"
# Also in pyproject.toml, but an editable installation keeps the entry points that it was made with.
_OURS = EntryPoint("bundled", "opgate.backends.bundled:ALL", GROUP)


@dataclass
class Registry:
    backends: dict[str, Backend] = field(default_factory=dict)
    broken: dict[str, str] = field(default_factory=dict)
    """By entry point: why it cannot be used. One broken plugin must not stop the rest."""


@functools.cache
def registry() -> Registry:
    found = Registry()
    for entry in {one.value: one for one in (_OURS, *entry_points(group=GROUP))}.values():
        try:
            loaded = entry.load()
            for kind in loaded if isinstance(loaded, list | tuple) else [loaded]:
                _add(found, kind)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            found.broken[entry.name] = f"the back end {entry.value} cannot be loaded: {cause}"
    ranked = sorted(found.backends.values(), key=lambda one: (one.rank, one.name))
    found.backends = {one.name: one for one in ranked}
    return found


def _add(found: Registry, kind: object) -> None:
    if not (isinstance(kind, type) and issubclass(kind, Backend)):
        raise TypeError("an entry point must name a subclass of opgate.backends.Backend")
    backend = kind()
    if not backend.name.replace("-", "_").isidentifier() or backend.name != backend.name.lower():
        raise ValueError(f"'{backend.name}' is no name in lower-case letters, digits and hyphens")
    if backend.name in found.backends:
        raise ValueError(f"another back end is called '{backend.name}'")
    found.backends[backend.name] = backend


def backends() -> list[Backend]:
    return list(registry().backends.values())


@functools.cache
def backend_named(full_name: str) -> Backend | None:
    name, colon, given = full_name.partition(":")
    backend = registry().backends.get(name)
    if backend is None or bool(colon) != bool(backend.argument):
        return None
    is_plain = all(part.isidentifier() for part in given.split("."))
    return backend if not colon else type(backend)(given) if is_plain else None


def devices() -> list[str]:
    return list(dict.fromkeys(device for one in backends() for device in one.devices))


def modes() -> list[str]:
    return list(dict.fromkeys(mode for one in backends() for mode in one.modes))


def known_device(name: str) -> str:
    """Raises ValueError."""
    if name.lower() == "gpu" and name not in devices():
        raise ValueError("the GPU is called 'cuda'")  # the nearest name would be 'cpu'
    if name not in devices():
        raise ValueError(unknown_name("device", name, devices()))
    return name
