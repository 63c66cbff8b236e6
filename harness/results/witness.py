"""A call in its stored form, from which scripts are written."""

from dataclasses import dataclass
from typing import Any

from ..cases.call import Call
from ..impls.call_text import binding_of, call_text
from ..impls.implementation import Implementation
from ..spec.model import Spec
from .model import Witness


@dataclass(frozen=True)
class StoredCall:
    """All that a script needs to make a call again."""

    op: str
    device: str
    mode: str
    args: dict[str, Any]
    """As JSON."""
    witness: Witness


def witness_of(spec: Spec, impl: Implementation, call: Call, output: str | None = None) -> Witness:
    """`output` is the output, or the gradient, that the script is to look at."""
    returned = list(binding_of(spec, impl).outputs or spec.outputs)
    shown = returned if call.derivative == "none" else list(call.needs_grad)
    return Witness(
        **call.manner,
        expression=call_text(spec, impl, call),
        defaults={k: v for k, v in spec.promised.defaults.items() if k not in call.args},
        tensors={name: tensor.dtype.name for name, tensor in call.tensors.items()},
        outputs=len(returned),
        output=output,
        position=shown.index(output) if output in shown else 0,
    )
