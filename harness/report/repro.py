"""A short script that shows one finding: it fails today, and passes once the fault is mended."""

import keyword
import re

from ..backends.glue import glue_names, glue_source
from ..errors import OpgateError, printable
from ..judge.signature import in_order
from ..results.model import Finding, ImplementationInfo, Results, Witness
from ..results.witness import StoredCall
from ..spec.binding import check_expression, names_in
from ..spec.signature import parse_signature
from .repro_calls import backend_of, call_lines, import_lines, modules_for
from .repro_checks import check_lines

HANG_SECONDS = 5
_CRASH_SECONDS = 120
UNSTEADY_REPEATS = 1000


def repro_script(results: Results, finding: Finding) -> str:
    witness, impl = finding.witness, results.environment.implementations.get(finding.impl)
    if witness is None or impl is None:
        raise OpgateError(f"the results hold no witness for {finding.id}")
    try:
        _require_plain_names(finding, witness, impl)
        return _script(results, finding, witness, impl)
    except (LookupError, ValueError, TypeError, OverflowError, RecursionError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise OpgateError(f"the witness of {finding.id} is damaged: {cause}") from None


def _script(results: Results, finding: Finding, witness: Witness, impl: ImplementationInfo) -> str:
    stored = StoredCall(
        finding.op,
        finding.device,
        finding.mode,
        finding.args,
        witness,
        bool(results.environment.tf32),
    )
    if finding.kind == "signature":
        body = _signature_lines(finding, witness, impl)
    elif finding.kind == "memory" and finding.symptom == "overran":
        body = _lines_on_a_watched_heap(stored, impl)
    elif finding.kind == "memory":
        body = _guarded_lines(stored, impl)
    else:
        setup, call = call_lines(stored, impl)
        if finding.kind in ("hang", "crash"):  # what crashes once may hang the next time
            seconds = HANG_SECONDS if finding.kind == "hang" else _CRASH_SECONDS
            setup.append(f"faulthandler.dump_traceback_later({seconds}, exit=True)")
        check = results.operators[finding.op].clauses[finding.clause].check
        body = setup + check_lines(finding, witness, impl, check, call)
        if finding.unsteady and check in ("values", "gradient") and finding.mode != "static":
            body = _repeated(body, finding, impl)
    body = glue_source(backend_of(impl.adapter).glue, _glue_in(finding, witness)) + body
    title = f"{finding.id}: {finding.full_name} on {finding.impl} ({finding.dtype}, {finding.mode})"
    comments = [f"# {' '.join(printable(text).split())}" for text in (title, finding.message)]
    # A first line that says "coding:" would change how Python reads the file.
    comments = [re.sub(r"coding(?=[:=])", "coding ", comment) for comment in comments]
    imports = import_lines(stored, impl, "\n".join(body))
    return "\n".join([*comments, *imports, "", *body, ""])


def _repeated(body: list[str], finding: Finding, impl: ImplementationInfo) -> list[str]:
    """A stray read may give the same harmless bytes every time, unless the heap is watched."""
    backend = backend_of(impl.adapter)
    is_plain = (finding.device, finding.mode) == ("cpu", backend.modes[0])
    if not (backend.needs_heap_watch and is_plain):
        return [f"for _ in range({UNSTEADY_REPEATS}):", *(f"    {line}" for line in body)]
    return [
        "from opgate.impls.heap_watch import watched_heap",
        f"for turn in range({UNSTEADY_REPEATS}):",
        "    with watched_heap(again=turn % 2 == 1):",
        *(f"        {line}" for line in body),
    ]


def _glue_in(finding: Finding, witness: Witness) -> frozenset[str]:
    return names_in(witness.expression) - {*finding.args, *witness.defaults}


def _guarded_lines(stored: StoredCall, impl: ImplementationInfo) -> list[str]:
    """What happens past the end of a tensor shows only between opgate's own guards."""
    setup, call = call_lines(stored, impl, guarded=True)
    return [
        "from opgate.backends import within_bounds",
        "from opgate.backends.registry import backend_named",
        f"adapter = backend_named({impl.adapter!r}).adapter({stored.device!r})",
        "def call(guards):",
        *(f"    {line}" for line in setup),
        "    with guards.around_allocations():",
        *(f"        {line}" for line in call),
        "    return got",
        "within_bounds(adapter, call, lambda got: [adapter.to_numpy(got)])",
    ]


def _lines_on_a_watched_heap(stored: StoredCall, impl: ImplementationInfo) -> list[str]:
    """Under another allocator, a stray write may or may not bring the process down."""
    setup, call = call_lines(stored, impl)
    return [
        "from opgate.impls.heap_watch import watched_heap",
        "with watched_heap():",
        *(f"    {line}" for line in setup + call),
    ]


def _require_plain_names(finding: Finding, witness: Witness, impl: ImplementationInfo) -> None:
    """Results may come from anyone, and these few strings become code."""
    expression, is_signature = witness.expression, finding.kind == "signature"
    # The script assigns each of these before the call, so none can stand for a built-in.
    arguments = [*finding.args, *witness.defaults]
    if is_signature:
        arguments = list(parse_signature(str(finding.want)).parameters)
    names = [*arguments, *witness.tensors, *witness.needs_grad, *witness.views]
    names += filter(None, [witness.along])
    if not all(name.isidentifier() and not keyword.iskeyword(name) for name in names):
        raise ValueError("a name in it is no identifier")
    # Scripts cut the expression at its first bracket or last dot, which must be in no string.
    backend = backend_of(impl.adapter)
    is_cut = impl.kind == "kernel" or (backend.takes_numpy and witness.grad_out is not None)
    form = r"[\w.]+" if is_signature else r"[\w.]+\([^#]*\)" if is_cut else r"[\w.]*\([^#]*"
    if not re.fullmatch(form, expression) or not expression.isprintable():
        raise ValueError(f"cannot read '{expression}' as a function's name or a call")
    modules = backend.modules if impl.kind == "framework" else modules_for(backend)
    roots = {"subject", "subject_", *arguments, *modules, *glue_names(backend.glue)}
    check_expression(expression, roots)
    if "getattr" in names_in(expression):
        raise ValueError("only a spec may use getattr")


def _signature_lines(finding: Finding, witness: Witness, impl: ImplementationInfo) -> list[str]:
    promised = parse_signature(str(finding.want))
    function, names, exists = "subject", list(promised.parameters), []
    if impl.kind == "framework":
        owner = witness.expression.rpartition(".")[0]
        if owner in names:
            owner, names = (
                f"{next(iter(backend_of(impl.adapter).modules))}.Tensor",
                ["self", *names[1:]],
            )
        function = f"{owner}.{promised.function}"
        exists = [f"assert hasattr({owner}, {promised.function!r}), 'it has another name'"]
    ordered = names[: len(in_order(promised))]
    return [
        *exists,
        f"parameters = inspect.signature({function}).parameters",
        "positional = [n for n, p in parameters.items() if p.kind <= p.POSITIONAL_OR_KEYWORD]",
        f"assert positional[:{len(ordered)}] == {ordered!r}, positional",
        "defaults = {n: p.default for n, p in parameters.items() if p.default is not p.empty}",
        f"assert {promised.defaults!r}.items() <= defaults.items(), defaults",
        f"assert set(parameters) - set(defaults) <= set({names!r}), parameters",
    ]
