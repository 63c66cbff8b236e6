"""The spec that a reference stands for."""

import keyword
import re
from pathlib import Path
from typing import Any

from ..documents import Document
from ..impls.implementation import Implementation
from ..spec.domain import Domain
from ..spec.model import CONTROL_REGION, Spec
from .plan import Material
from .replay import Trace

_MOST_AXES_IN_A_DOMAIN = 6
_CLAUSES: dict[str, dict[str, Any]] = {
    "output": {"says": "Each output has the reference's shape and dtype.", "check": "output"},
    "values": {"says": "It gives what the reference would in exact arithmetic, on hard input too."},
    "sizes": {"says": "So it does at other sizes, unless it refuses them.", "optional": True},
    "layouts": {"says": "So it does on views, unless it refuses them.", "optional": True},
    "inputs-unchanged": {
        "says": "It modifies no input that the reference leaves alone.",
        "check": "unchanged",
        "source": "convention",
    },
}
_OF_GRADIENTS: dict[str, dict[str, Any]] = {
    "gradient": {"says": "Its gradients are the reference's.", "check": "gradient"},
    "gradient-ways": {
        "says": "So they are at other sizes, on views and for one tensor, unless it refuses that.",
        "check": "gradient",
        "optional": True,
    },
}


def spec_for(impl: Implementation, material: Material, names: list[str], trace: Trace) -> Spec:
    """`names` are the dtypes to check, and `trace` is in the first of them."""
    examples = material.examples
    source, _, function = str(impl.reference).rpartition(":")
    shapes = material.sizes.shapes(material.typical)
    op = _name_for(impl)
    clauses = _CLAUSES | (_OF_GRADIENTS if any(one.needs_grad for one in examples) else {})

    region = dict.fromkeys(trace.inputs, "choice(0)") | {
        "shapes": [dict(zip(trace.inputs, map(list, shapes), strict=True))]
    }

    def rule(dtype: str, same: str) -> str:
        return "same" if dtype == same else dtype

    spec = Spec.model_validate(
        {
            "op": op,
            "summary": f"What {function} computes.",
            "follows": f"{Path(source).name}:{function}".strip(":"),
            "signature": f"{op}({', '.join(trace.inputs)})",
            "graphs": False,
            "kind": "array",
            "tensors": {one.name: rule(one.sample.dtype.name, material.dtype) for one in examples},
            "outputs": {
                name: rule(view["dtype"], names[0]) for name, view in trace.outputs.items()
            },
            "dtypes": names,
            "updates": trace.overwritten + [one.name for one in examples if one.role == "buffer"],
            "oracle": " ".join(step["op"] for step in trace.steps),
            "accuracy": {"contract": "accumulated"},
            "regions": {CONTROL_REGION: region, "hard": region},
            "clauses": {name: {"source": "math"} | one for name, one in clauses.items()},
        }
    )
    spec._document, spec.domain = Document(Path(source), {}, {}), _domain(material)
    return spec


def _name_for(impl: Implementation) -> str:
    """The kernel's, or its file's if every kernel has that name."""
    name = Path(impl.source or "").stem if impl.function in ("Model", "ModelNew") else impl.function
    name = re.sub(r"\W", "_", name or "", flags=re.ASCII).strip("_")
    return (
        name if name[:1].isalpha() and not keyword.iskeyword(name) else f"kernel_{name}".strip("_")
    )


def _domain(material: Material) -> Domain | None:
    """It lets a witness be cut down along the dimensions that the reference leaves free."""
    sizes = material.sizes
    named = {
        (at, axis): f"{material.examples[at].shape[axis] // one.length}*{one.name}".removeprefix(
            "1*"
        )
        for one in sizes.dimensions
        for at, axis in one.places
    }
    patterns = [
        [named.get((at, axis), str(length)) for axis, length in enumerate(one.shape)]
        for at, one in enumerate(material.examples)
    ]
    if max(map(len, patterns)) > _MOST_AXES_IN_A_DOMAIN:
        return None
    shapes = ", ".join(f"({', '.join(pattern)})" for pattern in patterns)
    return Domain.model_construct(shapes=[shapes], independent=[], fixed=sizes.fixed)
