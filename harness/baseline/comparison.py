"""Holds a run against a baseline: excuses what is known, and adds what has been lost."""

from ..backends.registry import backend_named
from ..cases.derivatives import DERIVATIVES
from ..faults.grouping import regroup
from ..judge.marks import Marks
from ..judge.policy import Policy
from ..judge.values import PLAIN_IS_WRONG, UNITS
from ..results.model import (
    SEVERITY,
    Cell,
    Change,
    ClauseStatus,
    Comparison,
    Finding,
    Gap,
    RegionStats,
    Results,
    What,
    finding_id,
)
from . import rules
from .model import (
    FATAL,
    RECORDED,
    Baseline,
    Conditions,
    Entry,
    EntryKey,
    Extent,
    FindingKey,
    Omission,
    Place,
    Precision,
    Record,
    Scope,
    Variant,
    by_key,
    by_subject,
    declined_in,
    has_run,
)
from .notices import notices
from .novelty import has_other_cases, is_promised_since

_NOT_IN_SPEC = "the spec no longer has it"
_NOT_MARKED = "this point, or this symptom, is not in the baseline"
_NEWLY_CHECKED = "newly checked: the baseline is older than this check"
_TO_ACCEPT = "it fails a check that the baseline never saw; mend that, or add --update-baseline"


def compare(results: Results, baseline: Baseline, scope: Scope, file: str) -> Results:
    """A copy of the results in which only what is worse than the baseline gates."""
    explained = notices(results, baseline)
    results = results.copy_to_amend()
    results.baseline = comparison = Comparison(file=file, notices=explained)
    shares = by_subject(results)
    for subject in scope.subjects:
        if subject.op not in results.unfinished:
            _SubjectComparison(results, comparison, scope, subject, baseline).run(
                *shares.get(subject, ([], []))
            )
    results.findings.sort(key=lambda finding: (not finding.gating, SEVERITY.index(finding.kind)))
    entries = {key[:2]: entry for key, entry in baseline.items() if key.device == scope.device}
    regroup(results, {subject: entry.arrangement for subject, entry in entries.items()})
    _give_reasons(results, entries, set(comparison.known))
    return results


def _give_reasons(results: Results, entries: dict[tuple[str, str], Entry], known: set[str]) -> None:
    present = {fault.id for fault in results.faults}
    for fault, findings in zip(results.faults, results.findings_of(results.faults), strict=True):
        remarks = []
        for finding in (one for one in findings if one.id in known):
            note = entries[fault.op, fault.impl].note_on(fault, finding, present)
            if any(note):
                finding.excuse = f"known: {' '.join(filter(None, note))}"
                remarks.append(finding.excuse)
        if remarks and findings[0].id in known:
            fault.excuse = remarks[0]


class _SubjectComparison:
    def __init__(
        self,
        results: Results,
        comparison: Comparison,
        scope: Scope,
        subject: EntryKey,
        baseline: Baseline,
    ) -> None:
        self.results, self.comparison, self.subject = results, comparison, subject
        self.entry, self.spec = baseline.get(subject, Entry()), scope.specs[subject.op]
        backend = backend_named(subject.impl)
        is_competitor = backend is not None and backend.is_competitor
        self.policy = Policy(is_competitor, scope.named, results.environment.strict)
        self.records = {
            variant: record
            for variant, record in scope.covered(subject, self.entry).items()
            if record.conditions.strict == results.environment.strict
        }

    def run(self, cells: list[Cell], findings: list[Finding]) -> None:
        self._compare_signatures(cells, [f for f in findings if f.kind == "signature"])
        variants = {Variant(cell.dtype, cell.mode): cell for cell in cells}
        for variant in self.records:
            if variant not in variants:
                unavailable = self.results.environment.unavailable.get(self.subject.impl)
                promised = variant.dtype in self.spec.dtypes_on(self.subject.device)
                absent = "it no longer has this mode" if promised else _NOT_IN_SPEC
                self._stopped(variant, None, None, unavailable or absent)
        for variant, cell in variants.items():
            own = [f for f in findings if f.cell_key == cell.key and f.kind != "signature"]
            if cell.is_lost:  # that gates by itself, and says nothing of the code
                continue
            record = self.records.get(variant)
            self._compare_gaps(cell, record)
            if record and cell.status in RECORDED:
                self._compare_cell(cell, own, record)
            elif record:
                self._stopped(variant, None, None, cell.reason)
            elif cell.status in RECORDED:
                for finding in own:
                    self._tell("new", finding)

    def _compare_gaps(self, cell: Cell, record: Record | None) -> None:
        for gap in cell.gaps:
            if not gap.can_be_accepted:
                continue
            if record and Omission.of(gap) in record.gaps:
                gap.gating, gap.excuse = False, f"known: {gap.excuse or 'it is in the baseline'}"

    def _tell_newly_checked(self, finding: Finding) -> None:
        """Nothing says whether the fault is old or new, so the run is incomplete."""
        if finding.gating:
            cell = next(one for one in self.results.cells if one.key == finding.cell_key)
            place = FindingKey.of(finding).place._asdict()
            if (gap := Gap(**place, cause="newly-checked", message=_TO_ACCEPT)) not in cell.gaps:
                cell.gaps.append(gap)
        finding.gating, finding.excuse = False, _NEWLY_CHECKED
        self._tell("newly-checked", finding)

    def _compare_signatures(self, cells: list[Cell], findings: list[Finding]) -> None:
        known = self.entry.signatures
        for finding in findings:
            old = known.get(FindingKey.of(finding))
            if any(is_promised_since(one, self.spec, finding) for one in self.records.values()):
                self._tell_newly_checked(finding)
            elif old is None:
                self._tell("new", finding)
            elif set(finding.message.split("; ")) <= set(old.split("; ")):
                self._excuse(finding)
            else:
                self._tell("grown", finding, f"the baseline knows only: {old}")
        for key in known.keys() - set(map(FindingKey.of, findings)):
            for cell in [cell for cell in cells if has_run(cell, key.place.clause)][:1]:
                self._note("fixed", cell, key.place, "the signature is as promised")

    def _compare_cell(self, cell: Cell, findings: list[Finding], record: Record) -> None:
        variant = Variant(cell.dtype, cell.mode)
        # A clause that has become a convention no longer binds a competitor.
        unbound = {n for n, one in self.spec.clauses.items() if not self.policy.binds(one.source)}
        for name in sorted(record.clauses - unbound):
            status = cell.clauses.get(name)
            if status is None:
                absent = "it no longer applies here" if name in self.spec.clauses else _NOT_IN_SPEC
                self._stopped(variant, name, None, absent)
            elif not status.has_run and status.reason != PLAIN_IS_WRONG:
                self._stopped(variant, name, None, status.reason)
        seen = by_key(findings)
        unsteady = {key.place for key in seen if key.kind in FATAL}
        regions = {Place(stats.clause, stats.region): stats for stats in cell.regions}
        now = Conditions.on(self.results.environment, self.spec.digest, cell.impl)
        self._compare_declined(cell, record)
        wild = record.wild
        for key, own in seen.items():
            stats = regions.get(key.place)
            if key.place in wild and _is_marked(record, cell, key.place, key.place in unsteady):
                self._compare_by_marks(own)
                continue
            if key in record.findings and key.place not in unsteady & record.unsteady:
                self._compare_known(own, record, now, stats)
                continue
            for finding in own:
                may_come_and_go = key.place in unsteady & record.unsteady or (
                    finding.unsteady and (key.place in record.marks or record.is_erratic)
                )
                if may_come_and_go and not finding.worsened:
                    self._excuse(finding)
                else:
                    self._compare_new(finding, record, now, stats)
        for key in record.findings:
            if (
                key not in map(FindingKey.of, findings)
                and not _has_given_way(key, findings, record)
                and key.place not in unsteady
                and not (key.place in wild and "/".join(key.place) in cell.failing)
                and has_run(cell, key.place[0])
            ):
                same = _same_cases(record, now, key.place, regions.get(key.place))
                gone = "is gone" if same else "is not seen on these cases"
                self._note("fixed", cell, key.place, f"its {key.kind} finding {gone}")
        gating = {one.place for one in findings if one.gating or one.excuse == _NEWLY_CHECKED}
        sized = {one.place for one in findings if one.max_error is not None}
        for place, old in record.precision.items():
            if place in unsteady or place.clause in unbound or not has_run(cell, place.clause):
                continue
            if _has_wild_calls(record, cell, place) and not _has_inputs(regions.get(place), old):
                continue  # chance has picked other calls to measure
            if place in regions:
                steady = _is_steady(record, now, regions[place])
                self._compare_precision(cell, old, regions[place], place in sized | gating, steady)
            elif place not in gating:
                promised = place.region in self.spec.clauses[place.clause].regions
                absent = "no point of it was judged" if promised else _NOT_IN_SPEC
                self._stopped(variant, *place, absent)

    def _compare_declined(self, cell: Cell, record: Record) -> None:
        """Counts say something only of the same cases, in a clause that was run to its end."""
        is_cut_short = record.unsteady or any(key.kind == "raises" for key in record.findings)
        if record.declined is None or is_cut_short or record.cases != set(cell.cases.split()):
            return
        for place, more in sorted((declined_in(cell) - record.declined).items()):
            if place.clause in record.clauses and has_run(cell, place.clause):
                reason = f"it now declines {more} of the cases that it ran"
                self._stopped(Variant(cell.dtype, cell.mode), *place, reason)

    def _compare_by_marks(self, findings: list[Finding]) -> None:
        """A wild call may show any kind of finding, so only the marks can tell what is new."""
        for finding in findings:
            if finding.worsened:
                self._tell("grown", finding, _NOT_MARKED)
            else:
                self._excuse(finding)

    def _compare_known(
        self, findings: list[Finding], record: Record, now: Conditions, stats: RegionStats | None
    ) -> None:
        """The findings are those of one key, one for each symptom."""
        culprits = [finding for finding in findings if finding.worsened]
        growth = _NOT_MARKED if culprits else None
        is_chance = any(one.unsteady for one in findings) and record.is_unsteady_at(
            FindingKey.of(findings[0]).place
        )
        if not (culprits or is_chance) and (growth := self._growth(findings, record, now, stats)):
            culprits = [max(findings, key=lambda one: (one.max_error or 0, one.count))]
        for finding in findings:
            if not any(finding is culprit for culprit in culprits):
                self._excuse(finding)
            elif not finding.worsened and self._is_unseen(finding, record, now, stats):
                self._tell_newly_checked(finding)
            else:
                self._tell("grown", finding, growth)

    def _is_unseen(
        self, finding: Finding, record: Record, now: Conditions, stats: RegionStats | None
    ) -> bool:
        """Another seed or C library gives other inputs, but no other check."""
        then = record.conditions
        is_drawn_alike = (then.seed, then.platform) == (now.seed, now.platform)
        return is_promised_since(record, self.spec, finding) or (
            is_drawn_alike and has_other_cases(record, finding, stats)
        )

    def _growth(
        self, findings: list[Finding], record: Record, now: Conditions, stats: RegionStats | None
    ) -> str | None:
        key, steady = FindingKey.of(findings[0]), _is_steady(record, now, stats)
        old, new = record.findings[key], Extent.of(findings)
        pair = _comparable(record.precision.get(key.place), stats)
        if pair and new.error is not None and rules.loses_precision(*pair, steady=steady):
            return f"{_figures(pair[0])} in the baseline, {_figures(pair[1])} now"
        if record.conditions.seed != now.seed and not _same_cases(record, now, key.place, stats):
            return None
        # The clause on unchanged inputs counts the calls of all others, which faults cut short.
        same_kernels = now.has_kernels_of(record.conditions) and (
            self.spec.clauses[key.place.clause].check != "unchanged"
        )
        if rules.has_grown(old, new, same_kernels=same_kernels):
            return f"{_extent(old)} in the baseline, {_extent(new)} now"
        return None

    def _compare_new(
        self, finding: Finding, record: Record, now: Conditions, stats: RegionStats | None
    ) -> None:
        pair = _comparable(record.precision.get(FindingKey.of(finding).place), stats)
        sized, steady = finding.max_error is not None, _is_steady(record, now, stats)
        if (
            pair
            and stats
            and sized
            and rules.is_marginal(*pair, stats, finding.count, steady=steady)
        ):
            finding.gating = False
            finding.excuse = finding.excuse or (
                f"newly over budget, but within the noise of the baseline's {_figures(pair[0])}"
            )
        elif self._is_unseen(finding, record, now, stats):
            self._tell_newly_checked(finding)
            return
        self._tell("new", finding)

    def _compare_precision(
        self, cell: Cell, recorded: Precision, stats: RegionStats, has_finding: bool, steady: bool
    ) -> None:
        if not (pair := _comparable(recorded, stats)):
            return
        old, new = pair
        if rules.loses_precision(old, new, steady=steady):
            if not has_finding:
                self._add_lost_precision(cell, stats, old, new)
        elif old.inputs == new.inputs and rules.loses_precision(new, old, steady=steady):
            place = Place(stats.clause, stats.region)
            self._note("improved", cell, place, f"{_figures(old)} before, {_figures(new)} now")

    def _add_lost_precision(
        self, cell: Cell, stats: RegionStats, old: Precision, new: Precision
    ) -> None:
        clause = self.spec.clauses[stats.clause]
        is_gradient = clause.check == "gradient"
        worst = max(stats.bins, key=lambda one: one.max or 0, default=None)
        where = f", worst at a size near {2 ** min(worst.log2, 1023):.2g}" if worst else ""
        excuse = self._excuse_for(cell.dtype, stats.clause)
        finding = Finding(
            id="",
            **cell.model_dump(include={"op", "impl", "device", "dtype", "mode"}),
            clause=stats.clause,
            kind="gradient" if is_gradient else "accuracy",
            derivative=DERIVATIVES[clause.passes] if is_gradient else None,
            region=stats.region,
            gating=excuse is None,
            excuse=excuse,
            message=f"lost precision in region '{stats.region}'{where}",
            count=stats.points,
            max_error=stats.max,
            got=_figures(new),
            want=f"{_figures(old)}, as in the baseline",
        )
        finding.id = finding_id(cell.key, finding.clause, "lost-precision", finding.region)
        self.results.findings.append(finding)
        cell.clauses[stats.clause] = ClauseStatus(status="fail", reason=excuse)
        if excuse is None or not self.policy.can_gate:
            cell.status = "fail"
        self._tell("lost-precision", finding)

    def _excuse_for(self, dtype: str, clause: str | None) -> str | None:
        """What spares a finding of this clause spares a change in it."""
        return self.policy.excuse(self.spec, clause, dtype, self.subject.device)

    def _excuse(self, finding: Finding) -> None:
        finding.gating = False
        finding.excuse = f"known: {finding.excuse or 'it is in the baseline'}"
        self.comparison.known.append(finding.id)

    def _tell(self, what: What, finding: Finding, growth: str | None = None) -> None:
        if growth:
            finding.message += f"; it has grown: {growth}"
        place = FindingKey.of(finding).place
        self._note(what, finding, place, finding.message, gating=finding.gating, finding=finding.id)

    def _stopped(
        self, variant: Variant, clause: str | None, region: str | None, reason: str | None
    ) -> None:
        gating = self._excuse_for(variant.dtype, clause) is None
        self._note("stopped", variant, (clause, region), str(reason), gating=gating)

    def _note(
        self,
        what: What,
        where: Cell | Finding | Variant,
        place: tuple[str | None, str | None],
        message: str,
        *,
        gating: bool = False,
        finding: str | None = None,
    ) -> None:
        change = Change(
            what=what,
            op=self.subject.op,
            impl=self.subject.impl,
            dtype=where.dtype,
            mode=where.mode,
            clause=place[0],
            region=place[1],
            gating=gating,
            message=message,
            finding=finding,
        )
        self.comparison.changes.append(change)


def _marks_in(cell: Cell, place: Place) -> Marks:
    text = cell.failing.get("/".join(place))
    return Marks.read(text) if text else Marks()


def _is_marked(record: Record, cell: Cell, place: Place, is_fatal: bool) -> bool:
    """Whether the baseline's marks are of the very calls that have been made."""
    marks = record.marks[place]
    went_no_further = marks.last_made is None or is_fatal
    return went_no_further and _marks_in(cell, place).inputs == marks.inputs


def _has_wild_calls(record: Record, cell: Cell, place: Place) -> bool:
    return any(
        one.has_wild_calls for one in (record.marks.get(place, Marks()), _marks_in(cell, place))
    )


def _has_inputs(stats: RegionStats | None, old: Precision) -> bool:
    return stats is not None and stats.inputs.startswith(old.inputs)


def _comparable(
    old: Precision | None, stats: RegionStats | None
) -> tuple[Precision, Precision] | None:
    new = Precision.of(stats) if stats else None
    return (old, new) if old and new and old.contract == new.contract else None


def _is_steady(record: Record, now: Conditions, stats: RegionStats | None) -> bool:
    return stats is None or now.has_kernels_of(record.conditions) or rules.has_steady_p90(stats)


def _same_cases(record: Record, now: Conditions, place: Place, stats: RegionStats | None) -> bool:
    pair = _comparable(record.precision.get(place), stats)
    if pair and pair[0].inputs == pair[1].inputs:
        return True
    return (record.conditions.seed, record.conditions.spec) == (now.seed, now.spec)


def _figures(precision: Precision) -> str:
    return f"max {precision.max:g} and p90 {precision.p90:g} {UNITS[precision.contract]}"


def _extent(extent: Extent) -> str:
    points = f"{extent.points:,} point{'s' * (extent.points != 1)}"
    return points if extent.error is None else f"{points} off by up to {extent.error:g}"


def _has_given_way(key: FindingKey, findings: list[Finding], record: Record) -> bool:
    """To a failure of another kind in its place. A result that now raises has not been mended."""
    return any(
        one.place == key.place and FindingKey.of(one) not in record.findings for one in findings
    )
