"""What a reviewer would send an RFC back for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .apis import Api
from .outline import Block, Part
from .parameters import Parameter, literal
from .promised_dtypes import PromisedDtypes
from .statements import Statement

TOPICS = {
    "backward": ("the backward pass", r"反向|后向|梯度|求导|偏导|backward|(?<![a-z])grad"),
    "static-graph": ("the static graph", r"静态图|动静|静态[和与、/]动态|static"),
    "zero-dim": (
        "0-d input",
        r"(?<![\d.])0 ?-?(?:维|d(?![a-z])|dim)|零维|zero[ _-]?dim"
        r"|标量 ?(?:tensor|张量)|scalar tensor",
    ),
    "errors": (
        "illegal arguments",
        r"异常|错误|报错|抛出|非法|合法|容错|error|exception|raise|illegal|invalid",
    ),
}
_RETURNS_INDICES = re.compile(
    r"(?:返回|输出)[^。;\n]{0,30}(?:索引|下标|indices)|\breturns?\b[^.;\n]{0,60}\bind(?:ices|ex)\b",
    re.IGNORECASE,
)
_OWN_PARTS = (Part.INTERFACE, Part.DESIGN, Part.KERNEL, Part.TESTS, Part.OTHER)


@dataclass(frozen=True)
class Gap:
    kind: str
    api: str | None
    """None for a gap of the whole RFC."""
    line: int | None
    message: str


def silent_topics(blocks: list[Block]) -> Iterator[Gap]:
    text = "\n".join(block.text for block in blocks if block.part in _OWN_PARTS).lower()
    for kind, (topic, pattern) in TOPICS.items():
        if not re.search(pattern, text):
            yield Gap(kind, None, None, f"says nothing on {topic}")


def api_gaps(api: Api, promised: PromisedDtypes | None) -> Iterator[Gap]:
    if api.signature is None:
        yield Gap("no-signature", api.name, None, "has no signature that can be read")
    else:
        for kind, message in _signature_gaps(api, api.signature):
            yield Gap(kind, api.name, api.signature.line, message)
        for other in api.restatements:
            if _disagree(api.signature, other):
                message = f"{other} disagrees with {api.signature} on line {api.signature.line}"
                yield Gap("signatures-disagree", api.name, other.line, message)
    if promised is None:
        yield Gap("no-dtypes", api.name, None, "names no dtypes")
    if not any(re.search("dtype|int32", parameter.name) for parameter in api.parameters):
        for block in api.blocks:
            is_promise = block.part in (Part.INTERFACE, Part.OVERVIEW) and block.kind != "code"
            if is_promise and _RETURNS_INDICES.search(block.text):
                message = "returns indices, but has no dtype parameter (default 'int64')"
                yield Gap("index-dtype", api.name, block.line, message)
                break


def _signature_gaps(api: Api, signature: Statement) -> Iterator[tuple[str, str]]:
    incomplete = "incomplete-signature"
    if signature.form not in ("signature", "definition"):
        yield incomplete, f"states no signature; the parameters are read from its {signature.form}"
    if signature.has_prose:
        yield incomplete, "the signature is not Python: it has remarks among its parameters"
    if "..." in signature.names:
        yield incomplete, "the signature leaves parameters out with '...'"
    seen_default = False
    for written, full in zip(signature.parameters, api.parameters, strict=True):
        name, entry = written.name, api.described.get(written.name)
        prose = entry.parameter if entry else Parameter(name)
        is_optional = seen_default or re.search(r"可选|optional$", prose.type, re.IGNORECASE)
        if written.default is None and full.default is not None:
            yield incomplete, f"the default {name}={full.default} is only in the text"
        elif written.default is None and is_optional and name.isidentifier():
            yield incomplete, f"'{name}' is optional or follows a default, but has no default"
        elif entry and written.default and prose.default and differ(written.default, prose.default):
            yield (
                "signatures-disagree",
                f"{name}={written.default} in the signature, but line {entry.line} "
                f"says {prose.default}",
            )
        seen_default |= written.default is not None
    defaults = {parameter.name: parameter.default for parameter in api.parameters}
    if defaults.get("name") != "None" and not signature.is_method:
        yield "no-name", "has no name=None"


def differ(first: str, second: str) -> bool:
    """Whether two defaults are different values, however each is spelt."""
    try:
        return bool(literal(first) != literal(second))
    except ValueError:
        return re.sub(r"paddle\.|[\s'\"]", "", first) != re.sub(r"paddle\.|[\s'\"]", "", second)


def _disagree(signature: Statement, other: Statement) -> bool:
    ours, theirs = list(signature.parameters), list(other.parameters)
    # Authors write the method both with and without the tensor that it is called on.
    if other.is_method and not signature.is_method and other.names[:1] != signature.names[:1]:
        ours = ours[1:]
    if other.is_method and "name" not in other.names:
        ours = [parameter for parameter in ours if parameter.name != "name"]
    if [parameter.name for parameter in ours] != [parameter.name for parameter in theirs]:
        return True
    return any(
        first.default and second.default and differ(first.default, second.default)
        for first, second in zip(ours, theirs, strict=True)
    )
