"""Loads a kernel and its reference from their files. Repro scripts call this too."""

from __future__ import annotations

import functools
from typing import Any

from ...backends.adapter import blaming
from .subjects import CannotLoad, import_source


@functools.cache
def load_pair(kernel: str, reference: str, inputs: str | None = None) -> Any:
    """Each is FILE.py:NAME or MODULE:NAME."""
    from ...backends.bundled.torch import examples, pair, tracing

    things = [_named(one) for one in (kernel, reference)]
    inputs = inputs or f"{reference.rpartition(':')[0]}:get_inputs"
    get_inputs = _named(inputs, "; it needs example inputs, from that or from --inputs")
    homes = (import_source(one.rpartition(":")[0]) for one in (inputs, reference))
    found = (home.get_init_inputs for home in homes if hasattr(home, "get_init_inputs"))
    with blaming(CannotLoad, f"{reference}: get_init_inputs failed"):
        arguments = list(next(found, list)())
    shortened = examples.shorter_lengths(things[1], arguments)
    with blaming(CannotLoad, f"{inputs} failed"):
        given = examples.examples_from(get_inputs, shortened)
    floats = [one for one in tracing.tensors_in(given.inputs) if one.is_floating_point()]
    made = []
    for name, thing in zip((kernel, reference), things):
        with blaming(CannotLoad, f"{name} cannot be built"):
            made.append(examples.built(thing, examples.with_lengths(arguments, shortened)))
        if examples.is_a_module_class(thing) and floats:
            made[-1].to(floats[0].dtype)
    return pair.Pair(made[0], made[1], given)


def _named(text: str, advice: str = "") -> Any:
    source, _, name = text.rpartition(":")
    if not callable(found := getattr(import_source(source), name, None)):
        raise CannotLoad(f"{source}: defines no function or module '{name}'{advice}")
    return found
