"""The messages of a failed `assert_conforms` and `assert_matches`."""

from collections.abc import Iterator

import numpy as np

from ..cases.json_args import to_json
from ..judge.judgement import Failure, Judgement
from ..results.model import Results
from ..spec.model import Spec
from .fault_view import fault_views
from .wording import brief, incomplete, plural, verdict

_MOST_FAULTS = 4


def describe_faults(results: Results) -> str:
    lines = [verdict(results)]
    for view in fault_views(results)[:_MOST_FAULTS]:
        lines += [
            f"{view.fault.severity}: {view.fault.title}",
            *map("  {}".format, view.lines(110)),
        ]
    lines += [f"incomplete: {line}" for line in incomplete(results)]
    return "\n".join(lines + [line for one in results.operators.values() for line in one.readings])


def describe_mismatch(spec: Spec, judgement: Judgement) -> str:
    kinds = {"reverse": "gradient", "forward": "derivative", "second": "second derivative"}
    kind = kinds.get(judgement.call.derivative)
    what = f"the {kind} of {spec.op}" if kind else spec.op
    title = f"not {what} in {judgement.call.dtype}, by its '{spec.accuracy.contract}' contract"
    lines = [line for one in judgement.failures for line in _failure_lines(spec, judgement, one)]
    return "\n".join([title, *lines])


def _failure_lines(spec: Spec, judgement: Judgement, failure: Failure) -> Iterator[str]:
    yield f"{failure.output}: {failure.message}"
    if failure.kind in ("shape", "dtype") or failure.got is None or failure.want is None:
        return
    call, at = judgement.call, failure.at
    args = dict(call.args)
    is_summed = any(call.tensors[name].size != call.size for name in call.needs_grad)
    if spec.core_dims is not None and not is_summed:
        batch = call.batch_shape(spec.core_dims)
        for name, tensor in call.tensors.items():
            core = tensor.shape[tensor.ndim - spec.core_dims :]
            args[name] = np.broadcast_to(tensor, batch + core)[at[: len(batch)]]
    total = judgement.points[str(failure.output)].judged.size
    yield f"  at {failure.count:,} of {plural(total, 'point')}; the worst is at {list(at)}"
    yield "  input " + ", ".join(f"{name}={_shown(value)}" for name, value in args.items())
    yield f"  got   {_shown(failure.got[at])}"
    yield f"  want  {_shown(failure.want[at])}"


def _shown(value: object) -> str:
    if isinstance(value, np.ndarray) and value.size > 256:
        return f"<shape {list(value.shape)}>"
    return brief(to_json(value), 200)
