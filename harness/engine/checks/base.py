"""What every check is, and what the checks of one cell share."""

import enum
from dataclasses import dataclass, field

from ...cases.plan import Cases, Plan
from ...judge.judgement import Judgement
from ...results.model import Cell
from ...spec.model import Clause
from ..account import Account
from ..evaluator import Evaluator
from ..finding_log import FindingLog
from ..measuring import CellStatistics


class Stage(enum.IntEnum):
    """When a check runs."""

    LISTED = 0
    DERIVED = 1
    """After the regions, so that it knows which of their values fail by themselves."""
    LOOKING_BACK = 2
    RISKY = 3
    """After every cell of the operator: it may leave the worker's memory damaged."""


@dataclass
class CellState:
    evaluator: Evaluator
    plan: Plan
    cell: Cell
    log: FindingLog
    account: Account
    statistics: CellStatistics | None
    fatal_regions: set[str] = field(default_factory=set)
    dtype_clause: str | None = None
    """If even the control case has the wrong dtype: the one clause that reports it."""
    side_effects: list[Judgement] = field(default_factory=list)
    """For the clause on unchanged inputs: one call that passed it, and all that did not."""
    repeated: dict[tuple[str, bool], tuple[str, Judgement] | None] = field(default_factory=dict)
    """The kinds of call that have been made again and again, by derivative and if in place: with
    the clause and the call, if more repeats may be due."""
    unsteady: dict[tuple[str, bool], tuple[str, Judgement]] = field(default_factory=dict)
    """For each kernel, the clause and the first call that failed, and not always alike."""
    right_calls: dict[tuple[str, bool], set[object]] = field(default_factory=dict)
    accepted_illegal_call: bool = False


class Check:
    stage = Stage.LISTED

    def __init__(self, state: CellState, name: str, clause: Clause) -> None:
        is_of_shapes = clause.derived == "structure" or clause.check == "output"
        self.follows_the_model = is_of_shapes and bool(state.evaluator.impl.model)
        self.follows_the_model &= clause.source != "math"
        """It binds a contribution on the calls where the framework that it imitates meets it."""
        clause = clause.model_copy(update={"source": "math"}) if self.follows_the_model else clause
        self.state, self.name, self.clause = state, name, clause
        self.evaluator, self.log, self.spec = state.evaluator, state.log, state.evaluator.spec
        self.account = state.account
        self.binds = self.log.policy.binds(clause.source)
        self.stage = Stage.RISKY if clause.risky else self.stage

    def applies(self) -> bool:
        """Whether it belongs in this cell."""
        # A difference is the same in every cell, so it is looked for in one.
        return (self.binds or self.is_first_cell()) and bool(self.cases())

    def run(self) -> None:
        """Tells the log what fails, and the account what became of each case."""
        raise NotImplementedError

    def look_back(self) -> None:
        """For what can only be done once the cell's other checks have run."""

    def is_first_cell(self) -> bool:
        promised = self.spec.dtypes_on(self.state.cell.device)
        first = next(one for one in promised if one in (self.clause.dtypes or [one]))
        return not self.evaluator.is_graph and self.state.plan.dtype == first

    def is_sampled(self) -> bool:
        """Whether each new call costs so much that a graph mode's sample has to do."""
        return self.evaluator.is_graph or (self.evaluator.caller.compiles and not self.binds)

    def cases(self) -> Cases:
        plan = self.state.plan
        cases = plan.cases(self.name, graph=self.evaluator.is_graph)
        if self.is_sampled():
            return (cases and plan.cases(self.name, graph=True)) or cases
        return cases
