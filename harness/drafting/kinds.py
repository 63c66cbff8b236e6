"""What sort of thing an RFC proposes, which decides the form of its spec."""

import re
from typing import Literal, TypeAlias

from .apis import Api
from .outline import Part
from .subjects import stem

Kind: TypeAlias = Literal[
    "function", "random", "sparse", "layer", "distribution", "optimiser", "scheduler"
]

_RANDOM = re.compile(r"随机(?:采样|生成|数|分布)|dropout|random (?:sampl|number)|\bdraws\b", re.I)
_DRAWING = re.compile(r"随机|均匀分布|正态分布|伯努利|uniform|random|dropout", re.I)
_DESIGN = (Part.INTERFACE, Part.DESIGN, Part.KERNEL)
_METHODS = (
    "mean", "mode", "variance", "stddev", "entropy", "prob", "log_prob", "cdf", "icdf",
    "kl_divergence", "sample", "rsample",
)  # fmt: skip


def kind_of(api: Api) -> Kind:
    path, names = api.path.lower(), {parameter.name for parameter in api.parameters}
    title = next((block.text for block in api.blocks if block.kind == "heading"), "")
    if ".distribution" in path:
        return "distribution"
    if ".lr." in path or "last_epoch" in names:
        return "scheduler"
    if "optimizer" in path or {"learning_rate", "parameters"} <= names:
        return "optimiser"
    if api.name[0].isupper():
        return "layer"
    if "sparse" in path or "sparse" in title.lower():
        return "sparse"
    # Overviews get copied from one RFC to the next, so the design has to bear it out.
    is_random = _RANDOM.search(_text(api, Part.OVERVIEW)) and _DRAWING.search(_text(api, *_DESIGN))
    return "random" if is_random else "function"


def _text(api: Api, *parts: Part) -> str:
    return "\n".join(block.text for block in api.blocks if block.part in parts)


def layer_of(function: Api, apis: list[Api]) -> Api | None:
    layers = (api for api in apis if kind_of(api) == "layer" and api is not function)
    return next((api for api in layers if stem(api.name) == stem(function.name)), None)


def owner_of(api: Api, apis: list[Api]) -> Api:
    """A layer is a part of its function's spec."""
    functions = (one for one in apis if kind_of(one) != "layer")
    return next((one for one in functions if layer_of(one, apis) is api), api)


def methods_of(api: Api) -> list[str]:
    """Those of a distribution that the RFC's own chapters name."""
    text = _text(api, *_DESIGN, Part.TESTS)
    return [name for name in _METHODS if re.search(rf"\b{name}\b", text, re.ASCII)]
