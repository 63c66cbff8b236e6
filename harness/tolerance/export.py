"""Writes a unittest file that needs only NumPy and the framework."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from .. import dtypes
from ..cases.backward import backward
from ..cases.call import Call
from ..cases.json_args import args_to_json, to_json
from ..cases.regions import region_calls
from ..engine.environment import describe_environment
from ..engine.evaluator import Evaluator
from ..engine.selection import Selection, start_workers
from ..errors import OpgateError, printable
from ..impls.call_text import binding_of
from ..judge.policy import Policy
from ..report.repro_calls import call_lines, import_lines, literal, to_numpy
from ..results.model import ImplementationInfo, Witness
from ..results.witness import StoredCall, witness_of
from ..spec.model import CONTROL_REGION, Clause, Spec
from .domain import is_about_gradients, is_about_values
from .expectation import MOST_MARGIN, Expectation
from .hard_cases import HardCase, hard_cases

_CHECK = """
def check(got, want, rtol=0.0, atol=0.0):
    np.testing.assert_equal(np.shape(got), np.shape(want))
    if rtol == atol == 0:
        np.testing.assert_array_equal(got, want)
    else:
        np.testing.assert_allclose(got, want, rtol, atol)
"""
_CHECK_EACH = """
def check_each(got, want, allowed):
    np.testing.assert_equal(np.shape(got), np.shape(want))
    got = np.asarray(got)
    is_right = np.isclose(got, want, rtol=0, atol=allowed, equal_nan=True)
    assert is_right.all(), f"got {got[~is_right]}, want {want[~is_right]}"
"""
_JUSTIFICATIONS = {
    "accumulated": "Each element may be off by {budget:g} ULP, and by what rounding in a float32 "
    "accumulator (for float64, a float64 one) explains.",
    "exact": "Results must be exact.",
    "ulp": "rtol is the budget of {budget:g} ULP, or a half type's own. An atol appears only near "
    "a root, where a rounding of the input matters more, and among subnormals.",
    "scaled": "atol is {budget:g} x unit roundoff x the input's condition number x the norm of "
    "the result.",
}


@dataclass(frozen=True)
class Export:
    source: str
    tests: int
    known_faults: int


def export_tests(spec: Spec, selection: Selection) -> Export:
    promised = spec.dtypes_on(selection.device)
    for dtype in set(selection.dtypes) - set(promised):
        raise OpgateError(f"{dtype} is not a dtype of {spec.op} on {selection.device}")
    body: list[str] = []
    left_out: list[str] = []
    with selection.runner() as runner:
        workers, _ = start_workers(runner, selection)
        evaluator = runner.evaluator(runner.oracle(spec), workers[0].impl)
        environment = describe_environment(workers, {}, selection)
        impl = environment.implementations[evaluator.impl.name]
        for dtype in selection.dtypes or promised:
            if reason := _why_not(evaluator, dtype, selection.seed):
                left_out.append(f"{dtype} ({reason})")
            else:
                body += _test_class(evaluator, impl, dtype, selection.seed, left_out)
    text = "\n".join(body)
    tests = text.count("\n    def test_")
    if not tests:
        raise OpgateError(f"nothing to export for {evaluator.impl.name}: {'; '.join(left_out)}")
    imports = import_lines(
        StoredCall(
            spec.op, selection.device, evaluator.mode, {}, Witness(expression=""), selection.tf32
        ),
        impl,
        text,
    )
    lines = [
        *_header(spec, evaluator.impl.name, impl, selection.seed, left_out),
        "import unittest",
        "",
        *imports,
        "",
        _CHECK.rstrip(),
        *(["", _CHECK_EACH.rstrip()] if "check_each(" in text else []),
        text,
        "\n\nif __name__ == '__main__':\n    unittest.main()\n",
    ]
    return Export("\n".join(lines), tests, text.count("\n    @unittest."))


def _why_not(evaluator: Evaluator, dtype: str, seed: int) -> str | None:
    if not dtypes.FORMATS[dtype].in_numpy and evaluator.impl.backend.takes_numpy:
        return "NumPy has no such dtype"
    outcome = evaluator.run(region_calls(evaluator.spec, CONTROL_REGION, dtype, seed)[0])
    return None if outcome.status == "ok" else outcome.message[:200]


def _comment(text: str, indent: str = "") -> list[str]:
    return [f"{indent}# {line}" for line in textwrap.wrap(printable(text), 96 - len(indent))]


def _header(
    spec: Spec, name: str, impl: ImplementationInfo, seed: int, left_out: list[str]
) -> list[str]:
    accuracy = spec.accuracy
    paragraphs = [
        f"Tests of {spec.op} on {name} ({impl.version}), from opgate export with seed {seed}.",
        "Expected values are correctly rounded from an arbitrary-precision oracle. Tolerances come "
        f"from the operator's accuracy budget, but are at most {MOST_MARGIN} times the error seen. "
        f"{_JUSTIFICATIONS[accuracy.contract].format(budget=accuracy.budget)} "
        f"{accuracy.reason or ''}",
        "A known fault is an expected failure, which starts to fail once the fault is mended.",
        *([f"Left out: {'; '.join(left_out)}."] if left_out else []),
    ]
    # Python looks for an encoding in the first two lines, so users' text stays out of them.
    return ["# Generated file.", *(line for text in paragraphs for line in ["#", *_comment(text)])]


def _test_class(
    evaluator: Evaluator, impl: ImplementationInfo, dtype: str, seed: int, left_out: list[str]
) -> list[str]:
    spec, methods, taken = evaluator.spec, [], set[str]()
    for clause in spec.clauses.values():
        is_backward = is_about_gradients(clause) and _has_gradients(evaluator, clause, dtype, seed)
        binds = Policy(evaluator.impl.is_competitor).binds(clause.source)
        if not (binds and clause.applies_in(dtype) and (is_backward or is_about_values(clause))):
            continue
        for region in clause.regions:
            calls = region_calls(spec, region, dtype, seed)
            if is_backward:
                calls = [backward(spec, call, clause) for call in calls]
            label = "gradient " * is_backward + region
            cases = hard_cases(evaluator, clause, calls)
            if calls and not cases:
                left_out.append(f"{label} in {dtype} (no small case whose answer can be checked)")
            passing = [case for case in cases if not case.fault]
            for group in filter(None, [passing, *([case] for case in cases if case.fault)]):
                name = re.sub(r"[^0-9A-Za-z]", "_", label) + "_known_fault" * bool(group[0].fault)
                while name in taken:
                    name += "_again"
                taken.add(name)
                methods += _method(evaluator, impl, name, clause.says, group)
    title = re.sub(r"[^0-9A-Za-z]", "", f"{spec.op}_{dtype}".title())
    # `opgate audit` reads `dtype`, since results in bfloat16 reach NumPy as float32.
    head = ["", "", f"class Test{title}(unittest.TestCase):", f"    dtype = {dtype!r}"]
    return [*head, *methods] if methods else []


def _has_gradients(evaluator: Evaluator, clause: Clause, dtype: str, seed: int) -> bool:
    control = region_calls(evaluator.spec, CONTROL_REGION, dtype, seed)[0]
    call = backward(evaluator.spec, control, clause)
    return clause.applies_in(dtype) and bool(call.needs_grad) and evaluator.run(call).status == "ok"


def _method(
    evaluator: Evaluator, impl: ImplementationInfo, name: str, says: str, cases: list[HardCase]
) -> list[str]:
    lines, first = [""], cases[0]
    if first.is_wild:
        lines.append(f"    @unittest.skip({f'known fault: {first.fault}'!r})")
    elif first.fault:
        lines += [*_comment(f"Known fault: {first.fault}", "    "), "    @unittest.expectedFailure"]
    lines += [f"    def test_{name}(self):", *_comment(says, " " * 8)]
    return lines + [" " * 8 + line for case in cases for line in _statements(evaluator, impl, case)]


def _statements(evaluator: Evaluator, impl: ImplementationInfo, case: HardCase) -> Iterator[str]:
    spec, call = evaluator.spec, case.call
    if call.derivative != "none":
        for each in case.expectations:
            setup, run = call_lines(_stored(evaluator, call, each.output), impl)
            yield from [*setup, *run, _assertion("got", impl, each)]
        return
    returned = list(binding_of(spec, evaluator.impl).outputs or spec.outputs)
    stored = _stored(evaluator, call)
    # The test keeps all of the outputs.
    setup, run = call_lines(
        replace(stored, witness=stored.witness.model_copy(update={"outputs": 1})), impl
    )
    yield from setup + run
    for each in case.expectations:
        output = f"got[{returned.index(each.output)}]" if len(returned) > 1 else "got"
        yield _assertion(output, impl, each)


def _assertion(output: str, impl: ImplementationInfo, each: Expectation) -> str:
    got = to_numpy(output, impl.adapter, each.dtype) + (str(list(each.at)) if each.at else "")
    want = f"np.array({literal(to_json(each.want))}, {dtypes.widen(each.want).dtype.name!r})"
    want += f".reshape({each.want.shape})" if not each.want.size else ""
    if isinstance(each.atol, np.ndarray) and each.atol.size:
        return f"check_each({got}, {want}, np.array({literal(to_json(each.atol))}))"
    tolerance = (
        f", rtol={each.rtol:g}, atol={each.atol:g}" if each.rtol or np.any(each.atol) else ""
    )
    return f"check({got}, {want}{tolerance})"


def _stored(evaluator: Evaluator, call: Call, output: str | None = None) -> StoredCall:
    spec = evaluator.spec
    witness = witness_of(spec, evaluator.impl, call, output)
    device = evaluator.worker.device
    args = args_to_json(spec, call)
    return StoredCall(spec.op, device, evaluator.mode, args, witness, evaluator.worker.tf32)
