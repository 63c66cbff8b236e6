"""The signature that an RFC promises, written as in Python."""

import ast
import functools
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Signature:
    function: str
    parameters: tuple[str, ...]
    defaults: dict[str, Any]
    starred: str | None = None
    """The parameter that takes any number of arguments. Those after it are given by keyword."""


@functools.cache
def parse_signature(text: str) -> Signature:
    advice = "write it as in Python, with plain defaults: cummax(x, axis=None, name=None)"
    try:
        (definition,) = ast.parse(f"def {text.strip()}: pass").body
        if not isinstance(definition, ast.FunctionDef):
            raise ValueError(text)
        arguments = definition.args
        written = (*arguments.defaults, *arguments.kw_defaults)
        defaults = [ast.literal_eval(default) for default in written if default]
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise ValueError(f"cannot read the signature '{text}'; {advice}") from None
    listed = (*arguments.args, arguments.vararg, *arguments.kwonlyargs)
    names = tuple(argument.arg for argument in listed if argument)
    starred = arguments.vararg.arg if arguments.vararg else None
    is_plain = (
        not (arguments.defaults or None in arguments.kw_defaults)
        if starred
        else not arguments.kwonlyargs
    )
    if arguments.kwarg or arguments.posonlyargs or not is_plain:
        raise ValueError(f"'*' and '/' have no place in an RFC's signature; {advice}")
    if len(set(names)) < len(names):
        raise ValueError(f"a parameter is named twice in '{text}'")
    optional = names[len(names) - len(defaults) :]
    return Signature(definition.name, names, dict(zip(optional, defaults, strict=True)), starred)
