"""Writes what an RFC says as a spec, with a to-do wherever it says nothing."""

import functools
import math
import re
from importlib import resources

import jinja2
import yaml

from ..spec.signature import parse_signature
from .apis import Api
from .parameters import Parameter, is_python_name, literal
from .proposal import Proposal, listed_tests

_READS_AS_TEXT = re.compile(r"(?!(?i:none|null|true|false|inf|nan|on|off|yes|no)$)[A-Za-z][\w.]*")


@functools.cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"text": _scalar, "comment": _comment}
    template = resources.files(__package__).joinpath("draft.yaml.jinja").read_text("utf-8")
    return environment.from_string(template)


def draft_spec(proposal: Proposal, api: Api) -> str:
    return _template().render(
        rfc=proposal.path.name,
        api=api,
        signature=_signature(api),
        tensors=[parameter.name for parameter in api.parameters if _is_tensor(parameter)],
        required=[p.name for p in api.parameters if p.default is None and p.name.isidentifier()],
        dtypes=proposal.dtypes[api.name],
        tests=listed_tests(api),
        gaps=[gap for gap in proposal.gaps if gap.api in (None, api.name)],
    )


def _scalar(text: str) -> str:
    """The RFC's words as one YAML scalar on one line, whatever they hold."""
    if _READS_AS_TEXT.fullmatch(text):
        return text
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).strip()


def _comment(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _is_tensor(parameter: Parameter) -> bool:
    """Only where the RFC says so, and offers no other type such as `int|Tensor`."""
    kind = re.sub(r"(?i)optional|可选|none|paddle\.|[\W_]", "", parameter.type)
    return kind.lower() in ("tensor", "张量")


def _signature(api: Api) -> str:
    if api.signature is None:
        return "TODO: the RFC gives none that can be read"
    written = (p.name if p.default is None else f"{p.name}={p.default}" for p in api.parameters)
    text = f"{api.name}({', '.join(written)})"
    doubt = _doubt(api, text)
    return f"TODO: {doubt}: {text}" if doubt else text


def _doubt(api: Api, text: str) -> str | None:
    assert api.signature
    if api.signature.is_method:
        return "put the tensor that the method is called on first"
    if api.signature.form not in ("signature", "definition"):
        return f"confirm this, read from the RFC's {api.signature.form}"
    if api.signature.has_prose:
        return "confirm this, read from among the RFC's remarks"
    for parameter in api.parameters:
        if not is_python_name(parameter.name):
            return f"replace '{parameter.name}' with named parameters"
        try:
            literal(parameter.default or "None")
        except ValueError:
            return f"write the default of '{parameter.name}' as a plain value"
    try:
        parse_signature(text)
    except ValueError:
        return "make this a valid Python signature"
    return None
