"""The signature clause, and the signatures that reports show side by side."""

from ..cases.call import Call
from ..impls.call_text import Inexpressible, binding_of
from ..impls.outcome import Parameter
from ..judge.signature import renamed, show_signature, signature_faults
from ..results.model import Cell, Finding, Witness, finding_id
from ..spec.binding import Binding, function_in
from .caller import COMPILING_SECONDS
from .evaluator import Evaluator
from .finding_log import FindingLog


def _function_name(evaluator: Evaluator) -> str:
    """Only a framework has promised a name: a contribution is called what its author likes."""
    if evaluator.impl.kind != "framework":
        return evaluator.spec.api.function
    return _function(binding_of(evaluator.spec, evaluator.impl)).rpartition(".")[2]


def _function(binding: Binding) -> str:
    return binding.function or function_in(str(binding.call))


def _misplaced(evaluator: Evaluator, control: Call) -> list[str]:
    promised = binding_of(evaluator.spec, evaluator.impl).promised
    try:
        evaluator.worker.describe(evaluator.spec, control, promised)
    except Inexpressible:
        return [f"there is no {promised}"]
    return []


def _aliases(evaluator: Evaluator, control: Call, parameters: list[Parameter]) -> dict[str, str]:
    """A decorator may accept the RFC's keywords, though the signature shows other names."""
    spec = evaluator.spec
    names, args = renamed(spec.promised, parameters), spec.with_defaults(control.args)
    # An option that `**kwargs` swallows would look as if it worked.
    swallows = any(one.kind == "VAR_KEYWORD" for one in parameters)
    is_testable = all(args.get(name) is not None for name in names.values()) and not (
        swallows and set(names.values()) & set(spec.promised.defaults)
    )
    if not names or not is_testable or spec.call:
        return {}
    keywords = [*control.args, *(name for name in names.values() if name not in control.args)]
    by_keyword = evaluator.worker.run(
        spec, control, evaluator.eager.mode, COMPILING_SECONDS, keywords=keywords
    )
    return names if by_keyword.is_like(evaluator.eager.run(control)) else {}


def shown_signature(evaluator: Evaluator, control: Call) -> str | None:
    try:
        binding = binding_of(evaluator.spec, evaluator.impl)
    except Inexpressible:
        return None
    is_framework = evaluator.impl.kind == "framework"
    try:
        parameters = evaluator.worker.describe(evaluator.spec, control).parameters
    except Inexpressible:
        return (binding.call or binding.inplace) if is_framework else None
    name = _function(binding) if is_framework else evaluator.impl.function
    return show_signature(name or evaluator.spec.op, parameters)


def check_signature(
    evaluator: Evaluator, control: Call, cell: Cell, name: str, log: FindingLog
) -> None:
    """Raises Inexpressible."""
    spec = evaluator.spec
    parameters = evaluator.worker.describe(spec, control).parameters
    if all(parameter.kind.startswith("VAR_") for parameter in parameters) and parameters:
        raise Inexpressible("not-run", "a wrapper hides its signature")
    aliases = {} if log.policy.is_competitor else _aliases(evaluator, control, parameters)
    faults = signature_faults(spec.api, _function_name(evaluator), parameters, aliases)
    faults += _misplaced(evaluator, control)
    if not faults:
        return
    if log.policy.is_competitor:
        log.differ(name, "; ".join(faults))
        return
    binding = binding_of(spec, evaluator.impl)
    finding = Finding(
        # One signature serves every dtype and mode, so its fault has one id.
        id=finding_id(cell.key[:3], name, "signature", "any"),
        **cell.model_dump(include={"op", "impl", "device", "dtype", "mode"}),
        clause=name,
        kind="signature",
        region="any",
        gating=True,
        message="; ".join(faults),
        got=show_signature(_function_name(evaluator), parameters),
        want=spec.api_text,
        part=spec.part,
        witness=Witness(expression=binding.promised or _function(binding), subject=spec.companion),
    )
    log.add(finding)
