"""From a kernel and its reference to results, by the same engine as any check."""

import contextlib
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..cases.corpus import Entry
from ..cases.plan import Plan
from ..engine.caller import COMPILING_SECONDS
from ..engine.check import check_with
from ..engine.evaluator import GRADIENT, VALUES, Evaluator
from ..engine.gate import Gate
from ..engine.runner import Runner
from ..engine.selection import Selection
from ..errors import OpgateError, unknown_name
from ..faults.case_notes import NUMERIC
from ..faults.grouping import regroup
from ..impls.implementation import Implementation, parse_implementation
from ..impls.outcome import Outcome
from ..impls.process import Worker
from ..judge.behaviour import describe
from ..judge.judgement import Failure
from ..oracle.oracle import Oracle
from ..oracle.pool import OracleError
from ..results.model import Diagnosis, Finding, Results
from ..spec.model import CONTROL_REGION, Spec
from .examples import Example
from .patterns import pattern_of
from .plan import BUDGETS, ComparisonPlan, Material
from .promises import spec_for
from .sharpness import sharpness_of
from .sizes import Lengths, Sizes
from .traced_oracle import TracedOracle, Tracer

_MOST_COST = 1 << 26
_MOSTLY = 0.25
"""A result is that of another function if this share of it is wrong by this share."""


def kernel_beside(
    kernel: str, reference: str, inputs: str | None, python: str | None
) -> Implementation:
    for text in filter(None, (kernel, reference, inputs)):
        if parse_implementation(text, "torch").kind != "contribution":
            raise OpgateError(f"{text}: write it as FILE.py:NAME or MODULE:NAME")
    return replace(
        parse_implementation(kernel, "torch", python), reference=reference, inputs=inputs
    )


def compared(worker: Worker, selection: Selection, gate: Gate, keep: Collection[str]) -> Results:
    """`keep` are the tensors whose values no case may change. The worker is closed afterwards."""
    with _OwnRunner(worker, selection) as runner:
        comparison = _Comparison(runner, worker, selection, keep)
        specs, own = [comparison.spec], comparison.selection
        scope = gate.scope_for(specs, own)
        results = check_with(runner, specs, own, gate.known)
        for finding in results.findings:
            comparison.describe(finding)
        regroup(results)
        results.operators[comparison.spec.op].readings = comparison.remarks()
        return gate.apply(results, scope)


class _OwnRunner(Runner):
    traced: TracedOracle

    def __init__(self, worker: Worker, selection: Selection) -> None:
        super().__init__(selection.device, strict=selection.strict, tf32=selection.tf32, cores=1)
        self._workers[worker.impl] = worker

    def follow(self, spec: Spec, tracer: Tracer) -> None:
        self.traced = TracedOracle(spec, tracer, self._pool, strict=self.strict)

    def oracle(self, spec: Spec, *, for_one_call: bool = False) -> Oracle:
        return self.traced


@dataclass(frozen=True, kw_only=True)
class _OwnSelection(Selection):
    impl: Implementation
    own_plans: Sequence[Plan]

    def implementations(self) -> list[Implementation]:
        return [self.impl]

    def plans(self, spec: Spec, corpus: Sequence[Entry] = ()) -> list[Plan]:
        return list(self.own_plans)

    def require_oracles(self, specs: Sequence[Spec]) -> None:
        pass


class _Comparison:
    def __init__(
        self, runner: _OwnRunner, worker: Worker, selection: Selection, keep: Collection[str]
    ) -> None:
        self._runner, self._worker, self._reference = runner, worker, str(worker.impl.reference)
        self._outline = self._asked("outline")
        self._material = material = self._material_for(selection, keep)
        # In the narrowest, an output that follows the inputs is told from one that is float32.
        names = sorted(selection.dtypes or [material.dtype], key=_width)
        first = material.call(names[0], material.typical, np.random.default_rng(0))
        self.spec = spec_for(worker.impl, material, names, material.tracer(first))
        runner.follow(self.spec, material.tracer)
        self._keep_to_the_examples_if_it_must(names[0])
        options = selection.seed, selection.effort, material
        self._plans = {name: ComparisonPlan(self.spec, name, *options) for name in names}
        for plan in self._plans.values():
            self._require_a_faithful_trace(plan)
        given = {one.name: getattr(selection, one.name) for one in fields(selection)}
        given["impls"] = [worker.impl.name]
        self.selection = _OwnSelection(**given, impl=worker.impl, own_plans=[*self._plans.values()])

    def _asked(self, what: str, *arguments: Any) -> Any:
        if isinstance(answer := self._worker.ask_pair(what, *arguments), Outcome):
            raise OpgateError(f"{self._reference}: {describe(answer)}")
        return answer

    def _material_for(self, selection: Selection, keep: Collection[str]) -> Material:
        examples = [
            Example(**one | {"shape": tuple(one["shape"])}) for one in self._outline["tensors"]
        ]
        named = {one.name: one for one in examples}
        for name in keep:
            if name not in named:
                raise OpgateError(f"--keep: {unknown_name('tensor', name, named)}")
            named[name].is_kept = True
        for dtype in (*selection.dtypes, *(one.sample.dtype.name for one in examples)):
            if dtype not in (dtypes.FLOATS if dtype in selection.dtypes else _REAL):
                raise OpgateError(f"{self._reference}: a comparison cannot be made in {dtype}")
        sizes = Sizes(examples, lambda shapes: self._asked("cost", shapes)["cost"])
        for name in selection.dims:
            if name not in sizes.given:
                known = f"; those that can change are {', '.join(sizes.given) or 'none'}"
                raise OpgateError(f"--dims: {unknown_name('dimension', name, sizes.given)}{known}")
        sizes.fixed, budget = dict(selection.dims), BUDGETS[selection.effort]
        if sizes.fixed and sizes.cost(sizes.given) is None:
            raise OpgateError(f"--dims: {self._reference} does not take these lengths")
        typical = sizes.within(budget.example, sizes.given)
        elements = sum(map(math.prod, sizes.shapes(typical)))
        if (cost := sizes.cost(typical) or elements) > _MOST_COST:
            raise OpgateError(
                f"{self._reference}: its truth takes {cost:,} numbers at the least size that was "
                f"found, past the limit of {_MOST_COST:,}; give it smaller examples"
            )
        tracer = Tracer(self._worker, tuple(one.name for one in examples if one.needs_grad))
        usual = sizes.within(budget.usual, typical)
        dtype, names_ignored = self._outline["dtype"], self._outline["names_ignored"]
        return Material(examples, dtype, sizes, tracer, budget, typical, usual, names_ignored)

    def _keep_to_the_examples_if_it_must(self, dtype: str) -> None:
        """A kernel that refuses smaller sizes gets the hard values at the largest."""
        material, mode = self._material, self._worker.impl.backend.modes[0]
        call = material.call(dtype, material.usual, np.random.default_rng(0))
        if self._worker.run(self.spec, call, mode, COMPILING_SECONDS).status != "ok":
            material.usual = material.typical

    def _require_a_faithful_trace(self, plan: Plan) -> None:
        """What a reference does unseen by torch is not in its trace, which is then no truth."""
        self._material.tracer(plan.control)
        evaluator = self._evaluator()
        firsts = [(plan.control, VALUES, "its result is")]
        for case in self._typical_gradients(plan):
            firsts.append((case, GRADIENT, "its gradients are"))
        for call, clause, what in firsts:
            own = evaluator.judge_the_reference(call, clause)
            is_other = any(map(_is_another_function, own.failures))
            if own.outcome.status != "ok":
                raise OpgateError(
                    f"{self._reference} fails on its examples: {describe(own.outcome)}"
                )
            if is_other or (clause is VALUES and not own.says_something):
                raise OpgateError(
                    f"{self._reference}: on its examples {what} not finite, or not what its "
                    "operators give. Is it random, or has it its own kernel or backward pass?"
                )

    def _typical_gradients(self, plan: Plan) -> list[Call]:
        cases = plan.cases("gradient", graph=False) if "gradient" in plan.clauses else {}
        return [case.call for case in cases.get(CONTROL_REGION, [])[:1]]

    def _evaluator(self) -> Evaluator:
        return self._runner.evaluator(self._runner.traced, self._worker.impl)

    def describe(self, finding: Finding) -> None:
        """From the first case that fails, since a witness has been cut down past its pattern."""
        if finding.kind not in NUMERIC or finding.unsteady:
            return
        plan, evaluator = self._plans[finding.dtype], self._evaluator()
        clause = self.spec.clauses[finding.clause]
        cases = plan.cases(finding.clause, graph=False).get(finding.region, [])
        with contextlib.suppress(OracleError):
            failing = [
                (judgement, failure)
                for judgement in (evaluator.judge(case.call, clause) for case in cases)
                for failure in judgement.failures[:1]
                if failure.symptom == finding.symptom and failure.where is not None
            ]
            if failing:
                call, numbers = failing[0][0].call, self._outline["numbers"]
                criteria = evaluator.criteria(call, clause)
                finding.diagnosis = diagnosis = finding.diagnosis or Diagnosis()
                diagnosis.pattern = pattern_of(self._runner.traced, failing, criteria, numbers)
                diagnosis.occasion = plan.words.get(call.undifferentiated().values_digest)
                if finding.region == "ragged":
                    diagnosis.occasion = f"for {_shapes_of(call)}"

    def remarks(self) -> list[str]:
        material, remarks = self._material, []
        if shortened := self._outline["shortened"]:
            changes = ", ".join(f"{new} for {old:,}" for old, new in shortened)
            remarks.append(f"The modules are too large, and were built with {changes}.")
        if cut := _changes(material.sizes.given, material.typical):
            remarks.append(f"The examples are too large, and were judged with {cut}.")
        if fixed := [one.name for one in material.examples if one.structure and one.is_float]:
            remarks.append(f"The values of {', '.join(fixed)} were kept as in the examples.")
        for dtype, plan in self._plans.items():
            calls = {"result": [plan.control], "gradient": self._typical_gradients(plan)}
            for what, call in ((what, call) for what, own in calls.items() for call in own):
                if sharpness := sharpness_of(self._runner.traced, call):
                    remarks.append(f"In the {dtype} {what} it would catch an error of {sharpness}.")
        return remarks


_REAL = tuple(name for name in dtypes.NAMES if name not in dtypes.COMPLEX_PARTS)


def _is_another_function(failure: Failure) -> bool:
    if failure.where is None or failure.got is None or failure.want is None:
        return failure.kind == "shape"
    got, want = (dtypes.widen(one).astype(float) for one in (failure.got, failure.want))
    is_far = ~(np.abs(got - want) <= _MOSTLY * np.abs(want))
    return bool((failure.where & is_far).mean() > _MOSTLY)


def _width(dtype: str) -> int:
    return dtypes.numpy_dtype(dtype).itemsize


def _changes(given: Lengths, used: Lengths) -> str:
    return ", ".join(f"{n}={used[n]} for {old:,}" for n, old in given.items() if used[n] != old)


def _shapes_of(call: Call) -> str:
    name, tensor = next(iter(call.tensors.items()))
    return f"{name} of shape {list(tensor.shape)}"
