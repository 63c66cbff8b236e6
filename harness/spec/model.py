"""The typed form of a spec. docs/specs.md describes the file."""

import hashlib
import math
from collections.abc import Collection, Iterable
from typing import Annotated, Any, Literal, TypeAlias

import pydantic
from pydantic import Field

from .. import dtypes
from ..backends.registry import known_device
from ..documents import Document, Place, Strict
from ..dtypes import USUAL_BUDGET
from ..errors import OpgateError, unknown_name
from .binding import Binding
from .domain import Domain
from .signature import Signature, parse_signature

CONTROL_REGION = "typical"
CALLED_AGAIN = "called-again"
"""Stands for the region in a finding of a call that had passed before."""
TAILS = "-tails"
"""Ends the name of the clause that shows what another one's `scale` excuses."""
SEED = "seed"
"""The parameter of a random operator's spec that opgate fills in."""
MAX_ELEMENTS = 1 << 25
MAX_AXES = 8
ONE_ROUNDING = 0.5
"""In ULP. A half type is computed in float32, and may be rounded once on the way."""
_WORDING: dict[str, Any] = {
    **dict.fromkeys(("summary", "also_rfcs", "follows", "readings", "sources"), True),
    "accuracy": {"reason"},
    "clauses": {"__all__": {"says": True, "section": True, "accuracy": {"reason"}}},
    "waivers": {"__all__": {"reason"}},
    "bindings": {"__all__": {"note"}},
}

Contract: TypeAlias = Literal["exact", "ulp", "scaled", "accumulated"]
Source: TypeAlias = Literal["rfc", "review", "math", "convention"]
Check: TypeAlias = Literal[
    "signature", "dtypes", "graph", "output", "values", "gradient", "rejects", "survives",
    "unchanged", "seeded", "uniform",
]  # fmt: skip
Variation: TypeAlias = Literal[
    "method", "inplace", "strided", "inplace-method", "inplace-strided", "broadcast",
    "unknown-dims", "alone",
]  # fmt: skip

Passes: TypeAlias = Literal[
    "reverse", "every-gradient", "forward", "reverse-twice", "forward-twice"
]

Dtype: TypeAlias = Annotated[str, pydantic.AfterValidator(dtypes.canonical)]
Device: TypeAlias = Annotated[str, pydantic.AfterValidator(known_device)]
Name: TypeAlias = Annotated[str, Field(pattern=r"^\w[\w.-]*$", max_length=80)]
Length: TypeAlias = Annotated[int, Field(ge=0)]
Shape: TypeAlias = Annotated[list[Length], Field(max_length=MAX_AXES)]


def checked_shape(shape: Any) -> list[int]:
    """A shape as a file gives it. Raises ValueError if it is none, or is past the limits."""
    if not isinstance(shape, list | tuple) or any(type(n) is not int or n < 0 for n in shape):
        raise ValueError("a shape is a list of whole numbers, none of them negative")
    if len(shape) > MAX_AXES:
        raise ValueError(f"a shape of {len(shape)} axes is past the limit of {MAX_AXES}")
    if math.prod(max(length, 1) for length in shape) > MAX_ELEMENTS:
        raise ValueError(f"shape {shape} is past the limit of {MAX_ELEMENTS:,} elements")
    return list(shape)


class Accuracy(Strict):
    contract: Contract
    budget: Annotated[float, Field(gt=0, allow_inf_nan=False)] = USUAL_BUDGET
    """In ULP, or in units of u x max(1, condition) for the scaled contract. For the accumulated
    contract it is what the result's own rounding may cost, and is 1/2 by default."""
    reason: str | None = None
    """Why this budget. Required for any but the default."""
    condition: Literal["normwise", "entrywise"] = "normwise"
    roots: str | None = None
    """The argument in which the function has roots, for the near-a-root rule."""
    signed_zero: bool = False
    """Whether the sign of a zero result counts."""
    scale: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0
    """An error that is within the budget at this size fails only under --strict."""

    @pydantic.model_validator(mode="before")
    @classmethod
    def _one_rounding(cls, data: Any) -> Any:
        is_accumulated = isinstance(data, dict) and data.get("contract") == "accumulated"
        return {"budget": ONE_ROUNDING} | data if is_accumulated else data

    @pydantic.model_validator(mode="after")
    def _needs_reason(self) -> "Accuracy":
        usual = ONE_ROUNDING if self.is_accumulated else USUAL_BUDGET
        if self.budget != usual and not self.reason:
            raise ValueError("a budget other than the default needs a 'reason'")
        if self.scale and not (self.reason and self.contract in ("ulp", "scaled")):
            raise ValueError("a 'scale' needs the ulp or scaled contract, and a 'reason'")
        return self

    @property
    def is_accumulated(self) -> bool:
        return self.contract == "accumulated"

    @property
    def limit(self) -> float:
        """The largest error that passes, in the unit in which errors are reported."""
        return 1 if self.is_accumulated else self.budget

    def in_dtype(self, dtype: str, *, of_gradient: bool = False) -> "Accuracy":
        """The usual budget in ULP gives way to the format's own."""
        own = dtypes.FORMATS[dtype]
        if not own.is_narrow or (self.contract, self.budget) != ("ulp", USUAL_BUDGET):
            return self
        if of_gradient:  # a slope has up to three factors that were kept in this type
            return self.model_copy(update={"budget": 3 * own.budget})
        # The scale excuses what the accumulator loses, and no more.
        finer = dtypes.unit_roundoff(own.accumulator) / dtypes.unit_roundoff(dtype)
        scale = self.scale * finer * USUAL_BUDGET / own.budget
        return self.model_copy(update={"budget": own.budget, "scale": scale})


class Region(Strict):
    """A family of inputs. Every other key is a parameter: a generator, a value or a list."""

    model_config = pydantic.ConfigDict(extra="allow")

    shapes: Annotated[list[Shape | dict[str, Shape]], Field(min_length=1)] | None = None
    """Each is the shape of all tensors, or one shape per tensor."""
    dims: Annotated[list[dict[str, Length | Shape]], Field(min_length=1)] | None = None
    """In place of `shapes`: lengths by the domain's names, with `batch` for its `...`."""
    repeat: Annotated[int, Field(ge=1, le=10_000)] = 1
    dtypes: Annotated[list[Dtype], Field(min_length=1)] | None = None

    @property
    def arguments(self) -> dict[str, Any]:
        return self.model_extra or {}


Derived: TypeAlias = Literal[
    "structure", "ways", "unpromised-ways", "range-ends", "equal-elements", "python-numbers",
    "meaningless", "illegal",
]  # fmt: skip


class Clause(Strict):
    says: str
    source: Source
    section: str | None = None
    """The heading in the RFC, for a clause whose source is `rfc`."""
    check: Check = "values"
    regions: Annotated[list[str], Field(min_length=1)] = [CONTROL_REGION]
    outputs: Annotated[list[str], Field(min_length=1)] | None = None
    """The outputs to judge, if not all; for a gradient, the arguments to differentiate by."""
    passes: Passes = "reverse"
    """For a gradient: which derivatives are asked for."""
    optional: bool = False
    """Nobody has promised these calls. They may be refused, and an answer is judged."""
    accuracy: Accuracy | None = None
    via: Variation | Annotated[list[Variation], Field(min_length=1, max_length=3)] | None = None
    """Makes the regions' calls in another way, or in several ways at once."""
    shapes: Annotated[list[Shape], Field(min_length=1)] | None = None
    """Repeats or cuts the regions' tensors to each of these shapes."""
    sample: Annotated[int, Field(ge=1)] | None = None
    """How many cases to take from each region, if not all."""
    graph_sample: Annotated[int, Field(ge=0)] = 2
    """How many of those to run in graph modes."""
    graph_regions: Annotated[list[str], Field(min_length=1)] | None = None
    """The regions to run in graph modes, if not all. Each new shape costs a compilation."""
    dtypes: Annotated[list[Dtype], Field(min_length=1)] | None = None
    risky: bool = False
    """Its calls may damage the process's memory, so they are made after all others."""
    strict: bool = False
    """Gates only under --strict."""
    calls: list[dict[str, Any]] = []
    """For `rejects` and `survives`: arguments that replace those of the control case."""
    raises: list[str] = []
    """The exception classes that `rejects` accepts; any, if empty."""
    unless_right: bool = False
    """For `rejects`: where the oracle has an answer, giving that is as good as refusing."""
    derived: Derived | None = None
    """Takes these cases from the domain, in place of `regions` or `calls`."""

    @property
    def variations(self) -> list[Variation]:
        return [self.via] if isinstance(self.via, str) else self.via or []

    @property
    def is_plain(self) -> bool:
        """Whether it makes its regions' calls as they are."""
        return not (self.via or self.shapes or self.calls or self.derived)

    def applies_in(self, dtype: str) -> bool:
        is_meaningful = self.check != "gradient" or dtypes.is_inexact(dtype)
        # Each pass rounds what it keeps, which leaves a half type too few digits to judge.
        is_meaningful &= self.passes == "reverse" or dtype not in dtypes.NARROW_FLOATS
        return is_meaningful and dtype in (self.dtypes or [dtype])

    @property
    def is_usual(self) -> bool:
        """Plain, promised, and gating without --strict."""
        return self.is_plain and self.passes == "reverse" and not (self.strict or self.optional)


class Waiver(Strict):
    clause: str
    reason: str
    dtypes: list[Dtype] | None = None
    devices: list[Device] | None = None


class Spec(Strict):
    format: Literal[1] = 1
    op: Annotated[str, Field(pattern=r"^[A-Za-z]\w*$")]
    summary: str
    rfc: str | None = None
    """The file name of the RFC."""
    also_rfcs: list[str] = []
    """Other RFCs that propose the same operator."""
    follows: str | None = None
    """Where there is no RFC: the section of a standard, or the page of a manual."""
    family: str | None = None
    """A bundled partial spec, which gives whatever this one leaves out."""
    signature: str
    declares: str | None = None
    """The signature that the RFC promises, if `signature` only lists what a `call` needs."""
    call: str | None = None
    """How the declared function or class is used, as in `hstack([a, b])`."""
    parts: dict[str, dict[str, Any]] = {}
    """The methods of a class, or a function's layer: each gives the keys in which it differs."""
    draws: Literal["independent", "dependent"] | None = None
    """It is random, and the elements of one draw are independent of one another, or are not."""
    graphs: bool = True
    """Whether it is checked in graph modes too."""
    kind: Literal["elementwise", "matrix", "array"]
    """What is computed on its own: each element, each matrix of a batch, or the whole call."""
    tensors: dict[str, str]
    """Each tensor parameter and its dtype: `same` as the cell's, `real`, or a dtype's name."""
    outputs: Annotated[dict[Name, str], Field(min_length=1)] = {"out": "same"}
    """Each output and its dtype: as for tensors, `complex`, `float`, or a parameter's name."""
    factors: Literal["qr", "eigh", "svd", "lu", "eig"] | None = None
    """The operator returns these factors, and `outputs` are their residuals."""
    dtypes: Annotated[
        dict[Device, Annotated[list[Dtype], Field(min_length=1)]], Field(min_length=1)
    ]
    optional_dtypes: list[Dtype] = []
    """Those of `dtypes` that no framework has promised: one may lack them, wholly or in part."""
    updates: list[str] = []
    """Tensors that a call may overwrite, as batch_norm does its running statistics."""
    shares: list[str] = []
    """Tensors of which a result may be a view."""
    oracle: str
    """`FAMILY:NAME` for one of ours, `FILE.py:NAME` for a file beside the spec."""
    accuracy: Accuracy
    readings: list[str] = []
    """Where the RFC contradicts itself or the mathematics: the reading taken, and why."""
    excludes: dict[str, Annotated[str, Field(min_length=1)]] = {}
    """What Paddle accepts and the spec leaves out, each with why: a parameter, a dtype, or a
    documented form such as `padding=SAME`."""
    bindings: dict[str, Binding] = {}
    domain: Domain | None = None
    """What is legal. Structural cases, legal shrinking and illegal calls follow from it."""
    regions: dict[Name, Region]
    use: list[str] = []
    """Shared clause sets. A clause below with the same id overrides the keys that it gives."""
    sources: dict[str, list[str]] = {}
    """Gives clauses their source: by `review`, `math`, `convention`, or a section of the RFC."""
    clauses: Annotated[dict[Name, Clause], Field(min_length=1)]
    waivers: list[Waiver] = []

    _document: Document = pydantic.PrivateAttr()
    _left_out: list[str] = pydantic.PrivateAttr(default=[])
    _too_large: dict[str, list[str]] = pydantic.PrivateAttr(default={})
    _parts: list["Spec"] = pydantic.PrivateAttr(default=[])
    _part: str = pydantic.PrivateAttr(default="")
    _companion: str | None = pydantic.PrivateAttr(default=None)

    @pydantic.field_validator("signature", "declares")
    @classmethod
    def _readable(cls, text: str | None, info: pydantic.ValidationInfo) -> str | None:
        if text is not None and parse_signature(text).starred and info.field_name == "signature":
            raise ValueError("'*' and '/' have no place here; 'declares' may have *inputs")
        return text

    @pydantic.field_validator("tensors", mode="before", json_schema_input_type=Any)
    @classmethod
    def _same_dtype(cls, value: Any) -> Any:
        return dict.fromkeys(map(str, value), "same") if isinstance(value, list) else value

    @pydantic.field_validator("dtypes", mode="before", json_schema_input_type=Any)
    @classmethod
    def _both_devices(cls, value: Any) -> Any:
        return {"cpu": value, "cuda": value} if isinstance(value, list) else value

    @pydantic.field_validator("tensors", "dtypes", mode="before", json_schema_input_type=Any)
    @classmethod
    def _not_bare(cls, value: Any) -> Any:
        if isinstance(value, str):
            raise ValueError(f"expected a list, as in [{value[:80]}]")
        return value

    @property
    def document(self) -> Document:
        return self._document

    @property
    def left_out(self) -> list[str]:
        """The regions that --dims has taken away."""
        return self._left_out

    @property
    def too_large(self) -> dict[str, list[str]]:
        """Those of them that only could not be afforded, each with its dtypes."""
        return self._too_large

    @property
    def all_parts(self) -> list["Spec"]:
        """The specs whose calls are made. That of a plain function is its own only part."""
        return self._parts or [self]

    @property
    def part(self) -> str:
        return self._part

    @property
    def full_name(self) -> str:
        return f"{self.op}.{self.part}" if self.part else self.op

    @property
    def companion(self) -> str | None:
        """For a part that declares something of its own: what a contribution must call that."""
        return self._companion

    @property
    def api_text(self) -> str:
        return self.declares or self.signature

    @property
    def api(self) -> Signature:
        """What a user calls. `promised` has the parameters of one case."""
        return parse_signature(self.api_text)

    def error(self, place: Place, message: str) -> OpgateError:
        return self._document.error(place, message)

    def require_known(
        self, place: Place, what: str, names: Iterable[str], valid: Collection[str]
    ) -> None:
        for index, name in enumerate(names):
            if name not in valid:
                raise self.error((*place, name, index), unknown_name(what, name, valid))

    def accuracy_of(self, clause: Clause, dtype: str) -> Accuracy:
        accuracy = clause.accuracy or self.accuracy
        return accuracy.in_dtype(dtype, of_gradient=clause.check == "gradient")

    def plain_clauses(self, check: Check, dtype: str | None = None) -> list[tuple[str, Clause]]:
        """Those that hold ordinary calls to this check, and gate without --strict."""
        return [
            (name, clause)
            for name, clause in self.clauses.items()
            if clause.check == check and clause.is_usual
            if dtype is None or clause.applies_in(dtype)
        ]

    @property
    def promised(self) -> Signature:
        return parse_signature(self.signature)

    @property
    def operands(self) -> list[str]:
        """The parameters that say what is computed: not `name`, nor a random operator's seed."""
        others = ["name", *[SEED] * bool(self.draws)]
        return [name for name in self.promised.parameters if name not in others]

    @property
    def updates_all(self) -> bool:
        """Then no tensor can be a broadcast view, in which nothing can be stored."""
        return bool(self.updates) and set(self.updates) == set(self.tensors)

    @property
    def core_dims(self) -> int | None:
        """How many trailing axes make one independent member of a batch."""
        return {"elementwise": 0, "matrix": 2, "array": None}[self.kind]

    @property
    def digest(self) -> str:
        """Changes with what is checked, and not with the wording."""
        if self._parts:
            content = "".join(part.digest for part in self._parts)
        else:
            content = self.model_dump_json(exclude=_WORDING, exclude_defaults=True)
        return hashlib.sha256(content.encode()).hexdigest()[:12]

    @property
    def dtypes_on_first_device(self) -> list[str]:
        """Those of the CPU, or of CUDA for an operator that runs only there."""
        return self.dtypes_on("cpu") or self.dtypes_on("cuda")

    def dtypes_on(self, device: str) -> list[str]:
        """An accelerator that the spec does not name is held to what it promises of CUDA."""
        return self.dtypes.get(device, [] if device == "cpu" else self.dtypes.get("cuda", []))

    def with_defaults(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """The arguments in the signature's order, with those left out filled in."""
        given = self.promised.defaults | arguments
        return {name: given[name] for name in self.promised.parameters if name in given}

    def resolve_dtype(self, rule: str, dtype: str, arguments: dict[str, Any]) -> str:
        """The dtype that a rule of `tensors` or `outputs` stands for in one call."""
        if rule in self.promised.parameters:
            return str(self.with_defaults(arguments)[rule] or dtype)
        complex_of = {part: whole for whole, part in dtypes.COMPLEX_PARTS.items()}
        derived = {
            "same": dtype,
            "real": dtypes.COMPLEX_PARTS.get(dtype, dtype),
            "complex": complex_of.get(
                dtype, "complex64" if dtype in dtypes.NARROW_FLOATS else dtype
            ),
            "float": dtype if dtypes.is_inexact(dtype) else "float32",
        }
        return derived.get(rule) or dtypes.canonical(rule)

    def waiver_for(self, clause: str, dtype: str, device: str) -> Waiver | None:
        names = {clause, clause.removesuffix(TAILS)}
        for waiver in self.waivers:
            if (
                waiver.clause in names | {f"{self.part}.{name}" for name in names}
                and (waiver.dtypes is None or dtype in waiver.dtypes)
                and (waiver.devices is None or device in waiver.devices)
            ):
                return waiver
        return None
