"""Says where a baseline was recorded under other conditions than the run's, and what follows."""

from collections.abc import Iterator

from ..errors import OpgateError
from ..results.model import Cell, Results
from .model import (
    RECORDED,
    Baseline,
    Conditions,
    Entry,
    EntryKey,
    Place,
    Precision,
    Record,
    Scope,
    Variant,
    by_subject,
)

MOST_NAMES = 4
_OTHER_CASES = "where the inputs differ only p90 is compared, and a new finding may be an old fault"
_OTHER_CHECKS = "recorded with other cases; a finding on those makes the run incomplete"
_UNRECORDED = "every finding there is new, and precision is not compared"


def require_same_options(
    baseline: Baseline, scope: Scope, file: str, *, strict: bool, effort: str, dims: str, tf32: bool
) -> None:
    """Each of these makes a run measure something else."""
    for subject in scope.subjects:
        for record in scope.covered(subject, baseline.get(subject, Entry())).values():
            if record.conditions.strict != strict:
                was, now = ("without", "with") if strict else ("with", "without")
                raise OpgateError(
                    f"{file}: {subject.op} on {subject.impl} was recorded {was} --strict, which "
                    f"measures other points; run {was} it, or keep another baseline for runs "
                    f"{now} it"
                )
            if record.conditions.effort != effort:
                raise OpgateError(
                    f"{file}: {subject.op} on {subject.impl} was recorded with --effort "
                    f"{record.conditions.effort}, which draws other inputs; run with that, or keep "
                    f"another baseline for --effort {effort}"
                )
            then = record.conditions
            if then.dims not in (None, dims):
                how = (
                    f"with --dims {then.dims.replace(' ', ',')}" if then.dims else "without --dims"
                )
                raise OpgateError(
                    f"{file}: {subject.op} on {subject.impl} was recorded {how}, which draws other "
                    "inputs; run in that way, or keep another baseline for these lengths"
                )
            if then.tf32 not in (None, tf32):
                raise OpgateError(
                    f"{file}: {subject.op} on {subject.impl} was recorded "
                    f"{'with' if then.tf32 else 'without'} --tf32, which changes its precision; "
                    "run in that way, or keep another baseline"
                )


def notices(results: Results, baseline: Baseline) -> list[str]:
    """One line for each cause, naming the subjects that it concerns."""
    concerned: dict[str, dict[str, None]] = {}
    for subject, (cells, _) in by_subject(results).items():
        ran = [cell for cell in cells if cell.status in RECORDED]
        for notice in _of_subject(results, baseline, subject, ran):
            concerned.setdefault(notice, {})[f"{subject.op} on {subject.impl}"] = None
    return [f"{_some(list(names))}: {notice}" for notice, names in concerned.items()]


def _of_subject(
    results: Results, baseline: Baseline, subject: EntryKey, cells: list[Cell]
) -> Iterator[str]:
    if not cells:
        return
    if subject not in baseline:
        yield f"not in the baseline{_nearest(baseline, subject)}; {_UNRECORDED}"
        return
    records, now = baseline[subject].records, Conditions.of(results, subject.op, subject.impl)
    missing = []
    for cell in cells:
        if record := records.get(Variant(cell.dtype, cell.mode)):
            yield from _other_conditions(record.conditions, now)
            if record.conditions.seed == now.seed and record.cases != set(cell.cases.split()):
                yield _OTHER_CHECKS
            yield from _other_regions(record, now, cell)
        else:
            missing.append(f"{cell.dtype} {cell.mode}")
    if missing:
        yield f"the baseline lacks {_some(missing)}; {_UNRECORDED}"


def _nearest(baseline: Baseline, subject: EntryKey) -> str:
    others = [other for other in sorted(baseline) if other.op == subject.op]
    if devices := [other.device for other in others if other.impl == subject.impl]:
        return f", which has it for device {devices[0]} and not {subject.device}"
    impls = list(dict.fromkeys(other.impl for other in others))
    return f", which has this operator on {_some(impls)}" if impls else ""


def _other_conditions(then: Conditions, now: Conditions) -> Iterator[str]:
    if then.strict != now.strict:
        yield f"recorded {'with' if then.strict else 'without'} --strict, so nothing was compared"
    if not now.has_kernels_of(then):
        yield (
            f"recorded on another platform, {then.platform} ({then.simd}) and not {now.platform} "
            f"({now.simd}); kernels may differ, so a known finding may spread further, and a "
            "small region may lose more precision, before it gates"
        )
    if then.seed != now.seed:
        yield f"recorded with seed {then.seed} and not {now.seed}; {_OTHER_CASES}"
    if then.spec != now.spec:
        yield "the spec has changed since; where the inputs differ only p90 is compared"
    if then.version != now.version:
        yield f"recorded with {then.version}, and run with {now.version}"


def _other_regions(record: Record, now: Conditions, cell: Cell) -> Iterator[str]:
    same_cases = (record.conditions.seed, record.conditions.spec) == (now.seed, now.spec)
    for stats in cell.regions:
        old, new = record.precision.get(Place(stats.clause, stats.region)), Precision.of(stats)
        if old and new and old.contract != new.contract:
            yield f"the contract was '{old.contract}', whose unit is another: nothing to compare"
        elif old and new and same_cases and old.inputs != new.inputs:
            yield "some regions were measured on other inputs; only their p90 is compared"


def _some(names: list[str]) -> str:
    rest = len(names) - MOST_NAMES
    return ", ".join(names[:MOST_NAMES]) + (f" and {rest} more" if rest > 0 else "")
