"""Adds the measurements of each region to a cell."""

import numpy as np

from ..cases.json_args import to_json
from ..judge.judgement import Judgement
from ..oracle.oracle import Oracle
from ..oracle.truth import State
from ..results.model import Cell
from ..spec.model import Clause
from .statistics import least_tolerance, region_stats


class CellStatistics:
    def __init__(self, oracle: Oracle, cell: Cell) -> None:
        self._oracle, self._cell = oracle, cell
        self._counted: set[tuple[object, ...]] = set()

    def measure(self, name: str, clause: Clause, region: str, judgements: list[Judgement]) -> None:
        spec, cell = self._oracle.spec, self._cell
        judgements = [one for one in judgements if not one.unsteady]  # chance is no measurement
        stats = region_stats(spec, name, region, spec.accuracy_of(clause, cell.dtype), judgements)
        if stats is None:
            return
        cell.regions.append(stats)
        if clause.check == "gradient":
            return
        if clause.accuracy is None and stats.max is not None:
            cell.max_ulp = max(cell.max_ulp or 0, stats.max)
            stats.rtol, stats.atol = least_tolerance(self._oracle, judgements)
        for judgement in judgements:
            # Several clauses may judge the outputs of one call.
            if judgement.points and clause.via is None and judgement.call.key not in self._counted:
                self._counted.add(judgement.call.key)
                cell.points += int(next(iter(judgement.points.values())).judged.sum())
                if spec.kind == "elementwise":
                    self._note_poles(judgement)

    def _note_poles(self, judgement: Judgement) -> None:
        truths = self._oracle.truths(judgement.call) or {}
        for name in judgement.points:
            got, state = judgement.outcome.outputs[name], truths[name].state
            if got.shape == state.shape and (state == State.NONFINITE).any():
                values = to_json(np.unique(got[state == State.NONFINITE].astype(float)))
                seen = {value if isinstance(value, str) else "finite" for value in values}
                self._cell.at_poles = sorted(seen.union(self._cell.at_poles))
