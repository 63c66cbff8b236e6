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
    tf32: bool = False


def witness_of(spec: Spec, impl: Implementation, call: Call, output: str | None = None) -> Witness:
    """`output` is the output, or the gradient, that the script is to look at."""
    returned = list(binding_of(spec, impl).outputs or spec.outputs)
    shown = returned if call.grad_out is None else list(call.needs_grad)
    of = call.of or next(iter(spec.outputs))
    dtype = spec.resolve_dtype(spec.outputs[of], call.dtype, call.args)
    return Witness(
        **call.manner,
        expression=call_text(spec, impl, call),
        defaults={k: v for k, v in spec.promised.defaults.items() if k not in call.args},
        tensors={name: tensor.dtype.name for name, tensor in call.tensors.items()},
        outputs=len(returned),
        output=output,
        factors=spec.factors,
        subject=spec.companion,
        differentiated=returned.index(of) if of in returned else 0,
        differentiated_dtype=dtype if call.is_further else None,
        position=shown.index(output) if output in shown else 0,
    )
