"""The Python API. docs/api.md describes it, and `opgate` exports it."""

import atexit
import functools
import os
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from .cases.call import Call
from .cases.derivatives import differentiable
from .cases.python_args import as_array, call_from_python
from .comparing.comparison import compared, kernel_beside
from .comparing.in_process import worker_for
from .dtypes import Array
from .engine import check as engine
from .engine.gate import Gate
from .engine.given import judge_given, judge_given_gradients, judge_given_tangent
from .engine.runner import Runner
from .engine.selection import Selection
from .engine.sharding import parse_shard
from .errors import OpgateError
from .faults.grouping import with_faults
from .impls.process import Worker
from .judge.judgement import Judgement
from .report.mismatch import describe_faults, describe_mismatch
from .results import storage
from .results.model import Results
from .spec.loader import find_spec, find_specs

PathLike: TypeAlias = str | os.PathLike[str]


class UnsoundRun(OpgateError):
    """An oracle failed, or opgate did. `results` holds all that was checked nevertheless."""

    def __init__(self, results: Results) -> None:
        super().__init__("\n".join(results.errors))
        self.results = results


def check(
    *targets: PathLike,
    impl: str | Iterable[str] = (),
    without: str | Iterable[str] = (),
    framework: str | None = None,
    python: PathLike | None = None,
    device: str = "cpu",
    dtype: str | Iterable[str] = (),
    mode: str | Iterable[str] = (),
    seed: int = 0,
    strict: bool = False,
    oracle: PathLike | Iterable[PathLike] = (),
    baseline: PathLike | None = None,
    update_baseline: bool = False,
    effort: str = "normal",
    require: str | Iterable[str] = (),
    corpus: PathLike | None = None,
    like: str | None = None,
    dims: Mapping[str, int] | None = None,
    fail_on: str | None = None,
    tf32: bool = False,
    shard: str | None = None,
    scheduler: str | None = None,
) -> Results:
    """Does what `opgate check` does with the same options, but prints and writes no report."""
    selection = Selection(
        impls=_several(impl),
        without=_several(without),
        framework=framework,
        python=None if python is None else os.fspath(python),
        device=device,
        dtypes=_several(dtype),
        modes=_several(mode),
        seed=seed,
        strict=strict,
        oracles=tuple(map(Path, _several(oracle))),
        effort=effort,
        required=_several(require),
        corpus=None if corpus is None else Path(corpus),
        like=like,
        dims=dims or {},
        tf32=tf32,
        shard=parse_shard(shard),
    )
    specs = selection.sized(find_specs(_several(targets)))
    gate = Gate(None if baseline is None else Path(baseline), update_baseline, fail_on, specs)
    scope = gate.scope_for(specs, selection)
    results = engine.check(specs, selection, baseline=gate.known, scheduler=scheduler)
    results = gate.apply(results, scope)
    if results.errors:
        raise UnsoundRun(results)
    return results


def compare(
    kernel: str,
    reference: str,
    *,
    inputs: str | None = None,
    python: PathLike | None = None,
    device: str = "cpu",
    tf32: bool = False,
    **options: Any,
) -> Results:
    """Does what `opgate compare` does with the same options, but prints and writes no report."""
    impl = kernel_beside(kernel, reference, inputs, (python and os.fspath(python)) or None)
    return _compared(Worker(impl, device, tf32), **options)


def assert_matches(kernel: Any, reference: Any, /, *inputs: Any, **options: Any) -> None:
    """Asserts that a torch function or module computes what another does, on these inputs and on
    harder ones like them. The options are those of `compare`."""
    __tracebackhide__ = True
    results = _compared(worker_for(kernel, reference, inputs), **options)
    if results.gating:
        raise AssertionError(describe_faults(results))
    if not results.passed:
        raise OpgateError(describe_faults(results))


def _compared(
    worker: Worker,
    *,
    dtype: Any = (),
    keep: str | Iterable[str] = (),
    seed: int = 0,
    strict: bool = False,
    effort: str = "normal",
    require: str | Iterable[str] = (),
    dims: Mapping[str, int] | None = None,
    baseline: PathLike | None = None,
    update_baseline: bool = False,
    fail_on: str | None = None,
) -> Results:
    names = dtype if isinstance(dtype, list | tuple) else [dtype]
    selection = Selection(
        device=worker.device,
        dtypes=[str(name).removeprefix("torch.") for name in names],
        seed=seed,
        strict=strict,
        effort=effort,
        required=_several(require),
        dims=dims or {},
        tf32=worker.tf32,
    )
    gate = Gate(None if baseline is None else Path(baseline), update_baseline, fail_on)
    results = compared(worker, selection, gate, _several(keep))
    if results.errors:
        raise UnsoundRun(results)
    return results


def read_results(path: PathLike) -> Results:
    """The contents of a results.json."""
    return with_faults(storage.read_results(Path(path)))


def assert_conforms(
    actual: Any,
    op: PathLike,
    /,
    *args: Any,
    strict: bool = False,
    flushes_subnormals: bool = False,
    oracle: PathLike | None = None,
    grad_out: Any = None,
    tangent: Any = None,
    twice: bool = False,
    **keywords: Any,
) -> None:
    """Asserts that `actual` is `op(*args, **keywords)`, to within the contract of its spec.

    `actual` is a tensor, or a sequence of them for an operator with several outputs. With
    `grad_out` it holds gradients: a dict by argument, or in the order of the float arguments.
    With `tangent` it is the derivative of either in that direction.
    """
    __tracebackhide__ = True
    target = os.fspath(op)
    spec = find_spec(target) if Path(target).exists() else _bundled_spec(target)
    call = call_from_python(spec, args, keywords)
    runner = _runner(None if oracle is None else Path(oracle).resolve(), strict)
    truth = runner.oracle(spec, for_one_call=True)
    options = {"strict": strict, "flushes": flushes_subnormals}
    moved = None if tangent is None else _one_tangent(call, tangent)
    if twice and (moved is None or grad_out is not None):
        raise OpgateError(f"{spec.op}: twice=True needs a tangent, and no grad_out")
    if grad_out is None and moved:
        derivative = as_array(actual, "the derivative")
        judgement = judge_given_tangent(truth, call, moved, derivative, twice=twice, **options)
    elif grad_out is None:
        several = len(spec.outputs) > 1 and isinstance(actual, tuple | list)
        outputs = [as_array(one, "the result") for one in (actual if several else [actual])]
        judgement = judge_given(truth, call, outputs, **options)
    else:
        weights, gradients = as_array(grad_out, "grad_out"), _by_argument(call, actual)
        judgement = judge_given_gradients(truth, call, weights, gradients, tangent=moved, **options)
    if judgement.failures:
        raise AssertionError(describe_mismatch(spec, judgement))
    _require_judged(spec.op, judgement)


def _one_tangent(call: Call, tangent: Any) -> tuple[str, Array]:
    names = differentiable(call)[:1]
    given = tangent if isinstance(tangent, Mapping) else dict.fromkeys(names, tangent)
    if len(given) != 1:
        raise OpgateError("give the tangent of just one floating-point tensor")
    [(name, steps)] = given.items()
    return name, as_array(steps, "the tangent")


def _by_argument(call: Call, gradients: Any) -> dict[str, Array]:
    names = differentiable(call)
    if not isinstance(gradients, Mapping):
        listed = gradients if isinstance(gradients, tuple | list) else [gradients]
        if len(listed) > len(names):
            raise OpgateError(f"{len(listed)} gradients are too many for {', '.join(names)}")
        gradients = dict(zip(names, listed, strict=False))
    for name in [name for name, one in gradients.items() if one is None and name in names]:
        raise AssertionError(f"the gradient by '{name}' is None; to judge only others, give a dict")
    given = {name: one for name, one in gradients.items() if one is not None}
    return {name: as_array(one, f"the gradient by '{name}'") for name, one in given.items()}


def _require_judged(op: str, judgement: Judgement) -> None:
    """An assertion that could not have failed must not pass in silence."""
    points = judgement.points.values()
    cause = "too ill-conditioned to judge, or the spec promises nothing there"
    if any(one.judged.size for one in points) and not any(one.judged.any() for one in points):
        raise OpgateError(f"no point of {op} could be judged: the input is {cause}")
    if unsure := sum(np.count_nonzero(~one.judged) for one in points):
        warnings.warn(f"{unsure} of the points of {op} could not be judged", stacklevel=3)


_bundled_spec = functools.cache(find_spec)
"""Reading one takes longer than judging a large tensor."""


@functools.cache
def _runner(oracle: Path | None, strict: bool) -> Runner:
    """Kept, so that a suite starts the oracle's process once."""
    runner = Runner(oracles=[oracle] if oracle else [], strict=strict)
    atexit.register(runner.__exit__)
    return runner


def _several(values: PathLike | Iterable[PathLike]) -> tuple[str, ...]:
    if isinstance(values, str | os.PathLike):
        return (os.fspath(values),)
    return tuple(os.fspath(value) for value in values)
