"""What `--impl` names, and what each kind of implementation can express."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from ..backends import Backend
from ..backends.registry import backend_named, backends, registry
from ..errors import OpgateError, unknown_name

_KERNEL_SUFFIXES = (".cc", ".cpp", ".cu")


@dataclass(frozen=True)
class Implementation:
    name: str
    """Holds no folder, so that findings keep their ids from one checkout to the next."""
    kind: Literal["framework", "reference", "contribution", "kernel"]
    adapter: str
    """The back end whose tensors it takes."""
    source: str | None = None
    function: str | None = None
    python: str | None = None
    like: str | None = None
    """For a contribution that is called as this framework's own function is."""
    reference: str | None = None
    inputs: str | None = None
    """For a kernel that is compared with a torch function: where that is, and its inputs."""
    is_the_reference: bool = False

    @property
    def backend(self) -> Backend:
        return _known(self.adapter)

    @property
    def spelling(self) -> Backend:
        """The back end whose bindings say how it is called."""
        return _known(self.like or self.adapter)

    @property
    def is_competitor(self) -> bool:
        is_an_imitation = bool(self.like or self.reference)
        return is_an_imitation or (self.kind == "framework" and self.backend.is_competitor)

    @property
    def pair(self) -> list[str | None] | None:
        """The arguments of `load_pair`."""
        kernel = f"{self.source}:{self.function}"
        return [kernel, self.reference, self.inputs] if self.reference else None

    @property
    def model(self) -> "Implementation | None":
        """The framework that it is called like, if it takes that framework's tensors too; or its
        reference."""
        if self.reference:
            return replace(self, name="the reference", is_the_reference=True)
        is_at_hand = self.like is not None and _lender(self.spelling) == self.adapter
        return Implementation(str(self.like), "framework", self.like or "") if is_at_hand else None

    def is_graph(self, mode: str) -> bool:
        return mode != self.backend.modes[0]

    def modes_among(self, wanted: tuple[str, ...], with_costly: bool = False) -> list[str]:
        """`eager` and `dynamic` are two names for the first mode."""
        first, *graphs = self.backend.modes
        if not wanted:
            left_out = () if with_costly else self.backend.costly_modes
            return [first, *(mode for mode in graphs if mode not in left_out)]
        is_eager = bool({"eager", "dynamic", first} & set(wanted))
        return [first] * is_eager + [mode for mode in graphs if mode in wanted]


def default_implementations() -> list[str]:
    return [one.name for one in backends() if one.has_operators and not one.argument]


def parse_implementation(
    text: str, framework: str | None = None, python: str | None = None, like: str | None = None
) -> Implementation:
    source, colon, function = text.rpartition(":")
    is_of_a_backend = any(one.argument and one.name == source.lower() for one in backends())
    if is_of_a_backend or not colon or not function.isidentifier():
        if not is_of_a_backend and Path(source or text).suffix in (".py", *_KERNEL_SUFFIXES):
            raise OpgateError(f"{text}: name the function too, as in {source or text}:NAME")
        name = _find(text, "implementation", lambda one: one.has_operators).full_name
        if name == "reference":
            return Implementation(name, "reference", name, "opgate.reference_impls")
        return Implementation(name, "framework", name, python=python)
    path = Path(source)
    if path.suffix in (".py", *_KERNEL_SUFFIXES):
        if not path.is_file():
            raise OpgateError(f"{source}: no such file")
    elif not all(part.isidentifier() for part in source.split(".")):
        raise OpgateError(f"{source}: neither a module's name nor a .py, .cc or .cu file")
    name = f"{path.name}:{function}"
    if path.suffix in _KERNEL_SUFFIXES:
        return Implementation(name, "kernel", "reference", source, function)
    try:
        like = like and _find(like, "framework", _can_be_imitated).full_name
    except OpgateError as error:
        raise OpgateError(f"--like: {error}") from None
    library = _find(framework or like or "numpy", "framework", lambda one: bool(_lender(one)))
    return Implementation(
        name, "contribution", str(_lender(library)), source, function, python, like
    )


def _lender(backend: Backend) -> str | None:
    return backend.full_name if backend.lends_tensors == "" else backend.lends_tensors


def _can_be_imitated(backend: Backend) -> bool:
    return backend.has_operators and backend.lends_tensors is not None


def _known(name: str) -> Backend:
    backend = backend_named(name)
    assert backend is not None, name
    return backend


def _find(text: str, what: str, is_fit: Callable[[Backend], bool]) -> Backend:
    name, colon, given = text.partition(":")
    fit = [one for one in backends() if is_fit(one)]
    for one in fit:
        if name.lower() in (one.name, *one.other_names):
            if backend := backend_named(one.name + colon + given):
                return backend
            if one.argument:
                raise OpgateError(f"{text}: write it as {one.name}:{one.argument}")
    broken = registry().broken
    if name.lower() in broken:
        raise OpgateError(broken[name.lower()])
    raise OpgateError(
        "; ".join([unknown_name(what, text, [o.name for o in fit]), *broken.values()])
    )
