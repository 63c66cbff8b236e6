"""Which binding serves a back end: the spec's, or one that the back end brings."""

import functools
from pathlib import Path

import pydantic

from ..backends import Backend
from ..documents import PlacedError, explain, read_document
from ..errors import OpgateError
from ..spec.binding import Binding
from ..spec.loader import is_bundled
from ..spec.model import Spec

_MAX_BYTES = 1 << 20
_BINDINGS = pydantic.TypeAdapter(dict[str, Binding])


def binding_for(spec: Spec, backend: Backend) -> Binding:
    """An empty one, if the framework lacks the operator."""
    if backend.name in spec.bindings:
        return spec.bindings[backend.name]
    if spec.full_name not in _brought_by(backend):
        return spec.bindings.get(backend.spelt_like or "") or Binding()
    misfit = _misfit(backend, spec.full_name, spec.promised.parameters, tuple(spec.outputs))
    if misfit and is_bundled(spec):
        raise _error(backend, (spec.full_name, *misfit.place), str(misfit))
    if misfit:  # someone's own spec may give a bundled operator's name to another signature
        return Binding(note=f"the binding of {backend.name} does not fit this spec: {misfit}")
    return _brought_by(backend)[spec.full_name]


@functools.cache
def _misfit(
    backend: Backend, op: str, parameters: tuple[str, ...], outputs: tuple[str, ...]
) -> PlacedError | None:
    try:
        _brought_by(backend)[op].check(backend, parameters, outputs)
    except PlacedError as error:
        return error
    return None


@functools.cache
def _brought_by(backend: Backend) -> dict[str, Binding]:
    given = backend.bindings
    data = read_document(given, _MAX_BYTES).data if isinstance(given, Path) else dict(given)
    try:
        return _BINDINGS.validate_python(data)
    except pydantic.ValidationError as error:
        raise _error(backend, *explain(error)) from None


def _error(backend: Backend, place: tuple[str | int, ...], message: str) -> OpgateError:
    if isinstance(backend.bindings, Path):
        return read_document(backend.bindings, _MAX_BYTES).error(place, message)
    where = f"{type(backend).__module__}.{type(backend).__name__}.bindings"
    return OpgateError(f"{where}: {'.'.join(map(str, place[:2]))}: {message}")
