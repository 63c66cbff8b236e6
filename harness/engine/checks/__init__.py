"""One small class for each kind of check, and the choice among them."""

from ...spec.model import Clause
from .base import CellState, Check
from .derived import IllegalCallsCheck, OptionalWaysCheck, PythonNumbersCheck, StructureCheck
from .regions import ErrorCheck, GradientCheck, OutputCheck, ValuesCheck
from .whole_cell import ControlCheck, SignatureCheck, UnchangedCheck

_CHECKS: dict[str, type[Check]] = {
    "signature": SignatureCheck,
    "dtypes": ControlCheck,
    "graph": ControlCheck,
    "unchanged": UnchangedCheck,
    "output": OutputCheck,
    "values": ValuesCheck,
    "gradient": GradientCheck,
    "seeded": ErrorCheck,
    "rejects": ErrorCheck,
    "survives": ErrorCheck,
    "structure": StructureCheck,
    "ways": StructureCheck,
    "unpromised-ways": OptionalWaysCheck,
    "range-ends": OptionalWaysCheck,
    "equal-elements": OptionalWaysCheck,
    "python-numbers": PythonNumbersCheck,
    "meaningless": IllegalCallsCheck,
    "illegal": IllegalCallsCheck,
}


def check_for(state: CellState, name: str, clause: Clause) -> Check:
    return _CHECKS[clause.derived or clause.check](state, name, clause)
