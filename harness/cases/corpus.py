"""Calls that `opgate fuzz` has kept: one JSON file each, in a folder for the operator."""

import hashlib
from pathlib import Path
from typing import Annotated, Any, Literal

import pydantic

from ..documents import Strict, explain
from ..errors import OpgateError, unknown_name
from ..files import read_text, write_atomically
from ..spec.model import Accuracy, Dtype, Spec
from .call import Call, Form, Layout
from .case import Case
from .json_args import args_from_json, args_to_json

CORPUS_REGION = "corpus"
MAX_ENTRY_BYTES = 16 << 20


class Manner(pydantic.BaseModel):
    """How a call is made, as `Call.manner` gives it."""

    form: Form = "function"
    layout: Layout = "contiguous"
    views: list[str] = []
    """The tensors that have the layout, if not all."""
    inplace_method: bool = False
    unknown_dims: list[str] = []
    needs_grad: list[str] = []
    grad_out: list[float] | None = None
    of: str = ""
    along: str = ""
    tangent: Annotated[list[float], pydantic.Field(min_length=1)] | None = None
    twice: bool = False
    imaginary: bool = False


class Entry(Strict):
    format: Literal[1] = 1
    dtype: Dtype
    clause: str
    """The clause that replays it."""
    region: str
    """The region that its values descend from."""
    outputs: list[str] | None = None
    accuracy: Accuracy | None = None
    """For a structural call: what its region's clause asks at its size."""
    args: dict[str, Any]
    manner: Manner = Manner()

    @classmethod
    def of(cls, spec: Spec, clause: str, case: Case) -> "Entry":
        held_to = case.clause if spec.clauses[clause].derived else None
        accuracy = held_to.accuracy if held_to else None
        return cls(
            dtype=case.call.dtype,
            clause=clause,
            region=str(case.values),
            outputs=held_to.outputs if held_to else None,
            accuracy=accuracy and accuracy.model_copy(update={"reason": "as for its size"}),
            args=args_to_json(spec, case.call),
            manner=Manner(**case.call.manner),
        )

    def case(self, spec: Spec) -> Case:
        """Raises ValueError if it is no call of this operator."""
        if self.clause not in spec.clauses:
            raise ValueError(unknown_name("clause", self.clause, spec.clauses))
        args = args_from_json(spec, self.dtype, self.args)
        call = Call.made(self.dtype, args, self.manner.model_dump())
        for name in set(spec.promised.parameters) - set(spec.with_defaults(args)):
            raise ValueError(f"the argument '{name}' is missing")
        if call.of and call.of not in spec.outputs:
            raise ValueError(unknown_name("output", call.of, spec.outputs))
        moved = [call.along] if call.tangent else []
        for name in {*call.views, *call.unknown_dims, *call.needs_grad, *moved} - set(call.tensors):
            raise ValueError(unknown_name("tensor", name, call.tensors))
        own = self.model_dump(include={"outputs"}, exclude_none=True)
        own |= {"accuracy": self.accuracy} if self.accuracy else {}
        return Case(
            call, values=self.region, clause=spec.clauses[self.clause].model_copy(update=own)
        )


def read_corpus(folder: Path, spec: Spec) -> list[Entry]:
    if not folder.is_dir():
        raise OpgateError(f"--corpus {folder}: no such folder; `opgate fuzz` makes one")
    return [_read_entry(path, spec) for path in sorted((folder / spec.full_name).glob("*.json"))]


def _read_entry(path: Path, spec: Spec) -> Entry:
    try:
        entry = Entry.model_validate_json(read_text(path, MAX_ENTRY_BYTES))
        entry.case(spec)
    except pydantic.ValidationError as error:
        place, cause = explain(error)
        raise OpgateError(f"{path}: {'.'.join(map(str, place)) or 'top level'}: {cause}") from None
    except ValueError as error:
        raise OpgateError(f"{path}: {error}") from None
    return entry


def keep(folder: Path, spec: Spec, entry: Entry) -> None:
    """The name comes from the contents, so that a call is kept once and runs may share a folder."""
    text = entry.model_dump_json(exclude_defaults=True)
    name = f"{entry.dtype}-{hashlib.sha256(text.encode()).hexdigest()[:12]}.json"
    write_atomically(folder / spec.full_name / name, text + "\n")
