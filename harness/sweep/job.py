"""What is to be swept. A job is plain data, so that it can be sent to another machine."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .. import dtypes
from ..cases.call import Call
from ..cases.json_args import args_from_json
from ..dtypes import Array
from ..engine.selection import Selection
from ..errors import OpgateError, unknown_name
from ..spec.loader import find_steady_spec


@dataclass(frozen=True)
class Job:
    op: str
    selection: Selection
    """Of one implementation, one dtype and at most one mode."""
    args: dict[str, Any] = field(default_factory=dict)
    """The arguments that are fixed, as JSON."""
    bounds: tuple[float, float] | None = None
    output: str | None = None
    shard_seconds: float = 20
    search_seconds: float = 60


class SweptFunction:
    """A job's operator as a function of the tensors that are left free."""

    def __init__(self, job: Job) -> None:
        self.spec = spec = find_steady_spec(job.op)
        self.dtype = job.selection.dtypes[0]
        if spec.kind != "elementwise":
            raise OpgateError(f"{spec.op} is not elementwise, so it cannot be swept")
        if self.dtype not in dtypes.FLOATS:
            raise OpgateError(f"--dtype {self.dtype}: choose from {', '.join(dtypes.FLOATS)}")
        try:
            self.fixed = args_from_json(spec, self.dtype, job.args)
        except ValueError as error:
            raise OpgateError(f"--args: {error}") from None
        given = spec.with_defaults(self.fixed)
        self.free = [name for name in spec.promised.parameters if name not in given]
        for name in self.free:
            rule = spec.tensors.get(name)
            if rule is None or spec.resolve_dtype(rule, self.dtype, self.fixed) != self.dtype:
                raise OpgateError(f"--args: '{name}' is missing; the signature is {spec.signature}")
        if not self.free:
            raise OpgateError("--args: every tensor is fixed, so nothing is left to sweep")
        for name, value in self.fixed.items():
            if name in spec.tensors:
                if not isinstance(value, np.ndarray) or value.size != 1:
                    raise OpgateError(f"--args: '{name}' must be one number")
                self.fixed[name] = value.reshape(1)
        self.output = job.output or next(iter(spec.outputs))
        if self.output not in spec.outputs:
            raise OpgateError(unknown_name("output", self.output, spec.outputs))
        self.output_dtype = spec.resolve_dtype(spec.outputs[self.output], self.dtype, self.fixed)
        if self.output_dtype in dtypes.COMPLEX_PARTS:
            raise OpgateError(f"{spec.op} returns complex numbers, which a sweep cannot judge")

    @property
    def can_be_exhausted(self) -> bool:
        return len(self.free) == 1 and self.dtype != "float64"

    def call(self, *columns: Array) -> Call:
        args = self.fixed | dict(zip(self.free, columns, strict=True))
        order = [name for name in self.spec.promised.parameters if name in args]
        return Call(self.dtype, {name: args[name] for name in order})
