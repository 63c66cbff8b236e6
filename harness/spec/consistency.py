"""What a spec's parts must say of one another: every name refers to something."""

import builtins
import difflib
import math
from typing import Any

from .. import dtypes
from ..documents import Place, PlacedError
from ..errors import unknown_name
from .binding import all_glue, bindable, check_expression
from .domain_consistency import check_domain
from .model import CONTROL_REGION, SEED, Accuracy, Clause, Region, Spec, checked_shape
from .sizing import sizings

MAX_SPEC_ELEMENTS = 1 << 28

_DTYPE_RULES = ("same", "real", "complex", "float")
_EXCEPTIONS = [
    name
    for name, value in vars(builtins).items()
    if isinstance(value, type) and issubclass(value, Exception)
]


def check_consistency(spec: Spec) -> None:
    function = spec.api.function
    if spec.op != function and spec.op.lower() == function.lower() and not spec.call:
        raise spec.error(("op",), f"'{spec.op}' is spelt '{function}' in the signature")
    spec.require_known(("tensors",), "parameter", spec.tensors, spec.promised.parameters)
    for key, rules in (("tensors", spec.tensors), ("outputs", spec.outputs)):
        for name, rule in rules.items():
            try:
                spec.resolve_dtype(rule, "float32", dict.fromkeys(spec.promised.parameters))
            except ValueError:
                valid = (*_DTYPE_RULES, *dtypes.NAMES, *spec.promised.parameters)
                raise spec.error((key, name), unknown_name("dtype", rule, valid)) from None
    for device, names in spec.dtypes.items():
        _refuse_repeats(spec, ("dtypes", device), names)
    promised = {name for names in spec.dtypes.values() for name in names}
    spec.require_known(("optional_dtypes",), "dtype", spec.optional_dtypes, promised)
    spec.require_known(("updates",), "tensor", spec.updates, spec.tensors)
    spec.require_known(("shares",), "tensor", spec.shares, spec.tensors)
    _check_accuracy(spec, ("accuracy",), spec.accuracy)
    _check_bindings(spec)
    _check_call(spec)
    if CONTROL_REGION not in spec.regions or spec.regions[CONTROL_REGION].dtypes:
        message = f"needs a region '{CONTROL_REGION}' of easy inputs, for all dtypes"
        raise spec.error(("regions",), message)
    if spec.domain:
        check_domain(spec, spec.domain)
    for name, region in spec.regions.items():
        _check_region(spec, name, region)
    for name, clause in spec.clauses.items():
        _check_clause(spec, name, clause)
    for index, waiver in enumerate(spec.waivers):
        spec.require_known(("waivers", index), "clause", [waiver.clause], spec.clauses)
        _check_dtypes(spec, ("waivers", index), waiver.dtypes)
    _check_total_size(spec)


def _refuse_repeats(spec: Spec, place: Place, names: list[str]) -> None:
    """The second of two equal names is a slip for another, which would go unchecked."""
    seen = set()
    for index, name in enumerate(names):
        if name in seen:
            raise spec.error((*place, index), f"'{name}' is listed twice")
        seen.add(name)


def _check_total_size(spec: Spec) -> None:
    """Refuses before anything is allocated. Each region has limits of its own as well."""
    total, cases = 0, {}
    for name, region in spec.regions.items():
        choices = (len(value) for value in region.arguments.values() if isinstance(value, list))
        draws = math.prod(choices) * region.repeat
        entries = [one.shapes for one in sizings(spec, name)] if region.dims else region.shapes
        cases[name] = draws * len(entries or [[]])
        for entry in entries or []:
            shapes = entry.values() if isinstance(entry, dict) else [entry] * len(spec.tensors)
            total += draws * sum(map(math.prod, shapes))
        for parameter, value in region.arguments.items():
            place, listed = (
                ("regions", name, parameter),
                value if isinstance(value, list) else [value],
            )
            total += cases[name] * max(
                (_written_size(spec, place, one) for one in listed), default=0
            )
        _refuse_past_limit(spec, ("regions", name), total)
    for name, clause in spec.clauses.items():
        count = sum(min(cases[region], clause.sample or cases[region]) for region in clause.regions)
        total += count * len(spec.tensors) * sum(map(math.prod, clause.shapes or []))
        for index, call in enumerate(clause.calls):
            at = ("clauses", name, "calls", index)
            total += sum(_written_size(spec, (*at, key), value) for key, value in call.items())
        _refuse_past_limit(spec, ("clauses", name), total)


def _written_size(spec: Spec, place: Place, value: Any) -> int:
    """Of a tensor written as `{shape: ...}`, whose few bytes can stand for any number."""
    if not isinstance(value, dict) or "shape" not in value:
        return 0
    try:
        return math.prod(checked_shape(value["shape"]))
    except ValueError as error:
        raise spec.error(place, str(error)) from None


def _refuse_past_limit(spec: Spec, place: Place, total: int) -> None:
    if total > MAX_SPEC_ELEMENTS:
        raise spec.error(place, f"takes the spec past its limit of {MAX_SPEC_ELEMENTS:,} elements")


def _check_accuracy(spec: Spec, place: Place, accuracy: Accuracy) -> None:
    if accuracy.is_accumulated and not spec.accuracy.is_accumulated:
        message = "a clause can have this contract only if the spec has, whose oracle is array code"
        raise spec.error((*place, "contract"), message)
    if accuracy.contract == "scaled" and spec.accuracy.is_accumulated:
        raise spec.error((*place, "contract"), "for array code, 'accumulated' takes its place")
    if accuracy.roots:
        spec.require_known((*place, "roots"), "tensor", [accuracy.roots], spec.tensors)


def _check_bindings(spec: Spec) -> None:
    frameworks = bindable()
    spec.require_known(("bindings",), "framework", spec.bindings, frameworks)
    for name, binding in spec.bindings.items():
        try:
            binding.check(frameworks[name], spec.promised.parameters, spec.outputs)
        except PlacedError as error:
            raise spec.error(("bindings", name, *error.place), str(error)) from None


def _check_call(spec: Spec) -> None:
    if spec.declares and not spec.call:
        raise spec.error(("declares",), "it needs a 'call', to say how that is used")
    if spec.draws and (SEED not in spec.promised.defaults or len(spec.outputs) > 1):
        raise spec.error(("draws",), f"it needs one output, and {SEED}=0 in the signature")
    if not spec.call:
        return
    try:
        roots = [spec.api.function, *spec.promised.parameters, *sorted(all_glue())]
        check_expression(spec.call, roots)
    except ValueError as error:
        raise spec.error(("call",), str(error)) from None


def _check_shape(spec: Spec, place: Place, shape: list[int]) -> None:
    _written_size(spec, place, {"shape": shape})
    if len(shape) < (spec.core_dims or 0):
        raise spec.error(place, f"shape {shape} has too few axes for a {spec.kind} operator")


def _check_dtypes(spec: Spec, place: Place, names: list[str] | None) -> None:
    _refuse_repeats(spec, (*place, "dtypes"), names or [])
    promised = {name for names in spec.dtypes.values() for name in names}
    if names and not promised.intersection(names):
        raise spec.error((*place, "dtypes"), "none of these is among the spec's dtypes")


def _check_region(spec: Spec, name: str, region: Region) -> None:
    place = ("regions", name)
    parameters = spec.promised.parameters
    spec.require_known(place, "key", region.arguments, (*parameters, *Region.model_fields))
    _check_dtypes(spec, place, region.dtypes)
    if region.dims and (region.shapes or not spec.domain):
        raise spec.error((*place, "dims"), "it needs a 'domain', and takes the place of 'shapes'")
    sized = sizings(spec, name) if region.dims else []
    given = {*region.arguments, *spec.promised.defaults, *(sized[0].arguments if sized else ())}
    for parameter in parameters:
        if parameter not in given:
            raise spec.error(place, f"gives no value for '{parameter}'")
    if not (region.shapes or sized) and spec.tensors and spec.kind != "elementwise":
        raise spec.error(place, "'shapes' is missing")
    for index, entry in enumerate(region.shapes or [one.shapes for one in sized]):
        at = (*place, "dims" if sized else "shapes", index)
        if isinstance(entry, dict):
            spec.require_known(at, "tensor", entry, spec.tensors)
        for shape in entry.values() if isinstance(entry, dict) else [entry]:
            _check_shape(spec, at, shape)
    if not any(name in clause.regions for clause in spec.clauses.values()):
        raise spec.error(place, "no clause checks this region")


def _check_clause(spec: Spec, name: str, clause: Clause) -> None:
    place = ("clauses", name)
    spec.require_known((*place, "regions"), "region", clause.regions, spec.regions)
    _refuse_repeats(spec, (*place, "regions"), clause.regions)
    in_graphs = clause.graph_regions or []
    spec.require_known((*place, "graph_regions"), "region", in_graphs, clause.regions)
    _check_dtypes(spec, place, clause.dtypes)
    what, valid = (
        ("tensor", spec.tensors) if clause.check == "gradient" else ("output", spec.outputs)
    )
    spec.require_known((*place, "outputs"), what, clause.outputs or [], valid)
    for shape in clause.shapes or []:
        _check_shape(spec, (*place, "shapes"), shape)
    for index, call in enumerate(clause.calls):
        spec.require_known((*place, "calls", index), "parameter", call, spec.promised.parameters)
    if clause.accuracy:
        _check_accuracy(spec, (*place, "accuracy"), clause.accuracy)
    if clause.source == "rfc" and not (spec.rfc and clause.section):
        raise spec.error(place, "a clause from the RFC needs a 'section', and the spec an 'rfc'")
    if clause.derived and not spec.domain:
        raise spec.error((*place, "derived"), "the spec has no 'domain' to derive cases from")
    has_calls = bool(clause.calls) or clause.derived in ("meaningless", "illegal")
    if has_calls != (clause.check in ("rejects", "survives")):
        raise spec.error(place, "'calls' goes with 'check: rejects' or 'check: survives'")
    if clause.passes != "reverse" and (clause.check != "gradient" or not clause.is_plain):
        message = "'passes' goes with 'check: gradient', and not with 'via', 'shapes' or 'derived'"
        raise spec.error((*place, "passes"), message)
    if spec.draws and clause.check == "gradient":
        raise spec.error(place, "the draws of a random operator have no gradient to judge")
    if (clause.check == "uniform") != (clause.derived == "equal-elements"):
        raise spec.error(place, "'check: uniform' goes with 'derived: equal-elements'")
    if clause.check == "seeded" and not spec.draws:
        raise spec.error(place, "'check: seeded' is for a spec with 'draws'")
    if clause.raises and clause.check != "rejects":
        raise spec.error((*place, "raises"), "'raises' goes with 'check: rejects'")
    for index, raised in enumerate(clause.raises):
        # A framework has exception classes of its own, so only a near miss is taken for a typo.
        if raised not in _EXCEPTIONS and difflib.get_close_matches(raised, _EXCEPTIONS, 1, 0.85):
            message = unknown_name("exception", raised, _EXCEPTIONS)
            raise spec.error((*place, "raises", index), message)
    if "alone" in clause.variations and spec.core_dims is None:
        raise spec.error((*place, "via"), "an operator of kind 'array' has no batch members")
