"""A run held against a baseline file, or recorded in it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..baseline.comparison import compare
from ..baseline.model import Baseline, Scope, dims_text, record_run
from ..baseline.notices import require_same_options
from ..baseline.storage import load_baseline, store_baseline
from ..baseline.writing import locked
from ..errors import OpgateError
from ..faults.threshold import failing_on, require_severity
from ..files import require_writable
from ..impls.implementation import Implementation
from ..results.model import Results
from ..spec.model import Spec
from .selection import Selection


class Gate:
    """Call `scope_for` before the run, so that a baseline that cannot serve costs no time.

    With no file, and no least severity, it lets results through as they are.
    """

    def __init__(
        self,
        path: Path | None,
        update: bool = False,
        fail_on: str | None = None,
        specs: Sequence[Spec] | None = None,
    ) -> None:
        """`specs`, if they are known, spare it reading about other operators."""
        require_severity(fail_on)
        self._path, self._update, self._fail_on = path, update, fail_on
        self._baseline: Baseline = {}
        if path is None:
            if update:
                raise OpgateError("--update-baseline needs --baseline FILE, the file to write")
        elif path.exists():
            ops = None if update or specs is None else {spec.op for spec in specs}
            self._baseline = load_baseline(path, ops)
        elif not update:
            raise OpgateError(f"{path}: no such baseline; add --update-baseline to record one")

    @property
    def known(self) -> Baseline:
        """What the run is to tell its failures from. An update records them as they come."""
        return {} if self._update else self._baseline

    def scope_for(self, specs: Sequence[Spec], selection: Selection) -> Scope:
        scope = Scope(
            specs={spec.op: spec for spec in selection.in_shard(specs)},
            modes={
                impl.name: _modes_covered(selection, impl) for impl in selection.implementations()
            },
            dtypes=selection.dtypes,
            device=selection.device,
            named=bool(selection.impls),
        )
        if self._path and self._update:
            is_made = self._path.is_dir()
            require_writable(self._path.resolve() / "any" if is_made else self._path.resolve())
        else:
            require_same_options(
                self._baseline,
                scope,
                str(self._path),
                strict=selection.strict,
                effort=selection.effort,
                dims=dims_text(selection.dims),
                tf32=selection.tf32,
            )
        return scope

    def preview(self, so_far: Results, scope: Scope) -> Results:
        """An unfinished run is compared with the baseline, but never recorded in it."""
        if self._path and not self._update:
            so_far = compare(so_far, self._baseline, scope, str(self._path))
        return failing_on(so_far, self._fail_on)

    def preview_of_one(self, impl: str, results: Results, scope: Scope) -> Results:
        """For the results of one operator on one implementation."""
        specs = {op: scope.specs[op] for op in results.operators}
        return self.preview(results, replace(scope, specs=specs, modes={impl: scope.modes[impl]}))

    def apply(self, results: Results, scope: Scope) -> Results:
        if self._path and self._update and not results.errors:
            results = _updated(results, scope, self._path)
        elif self._path:
            results = compare(results, self._baseline, scope, str(self._path))
        return failing_on(results, self._fail_on)


def _modes_covered(selection: Selection, impl: Implementation) -> list[str]:
    """None stands for all, and so also for those that it no longer has."""
    modes = selection.modes_of(impl)
    return [] if not selection.modes and len(modes) == len(impl.backend.modes) else modes


def _updated(results: Results, scope: Scope, path: Path) -> Results:
    if not results.judged_anything:
        raise OpgateError(f"nothing could be judged, so {path} is left as it was")
    # What is not installed here keeps its entries.
    running = results.environment.implementations
    scope = replace(scope, modes={impl: scope.modes[impl] for impl in running})
    with locked(path):
        # Read again: another update may have finished during this run.
        baseline = load_baseline(path)
        before = compare(results, baseline, scope, str(path)).baseline
        record_run(baseline, results, scope)
        store_baseline(baseline, path)
    results = compare(results, baseline, scope, str(path))
    assert before is not None
    assert results.baseline is not None
    results.baseline.updated = True
    results.baseline.changes = [c.model_copy(update={"gating": False}) for c in before.changes]
    results.baseline.notices = before.notices
    return results


def record_results(results: Results, path: Path) -> None:
    """As --update-baseline would have, had the run been given it."""
    if results.baseline and not results.baseline.updated:
        raise OpgateError(f"a run that was compared with a baseline cannot be recorded in {path}")
    if results.unfinished or results.errors or not results.judged_anything:
        raise OpgateError(f"the run did not judge all that it was to, so {path} is left as it was")
    with locked(path):
        baseline = load_baseline(path)
        record_run(baseline, results)
        store_baseline(baseline, path)
