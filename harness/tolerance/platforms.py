"""What rtol and atol a test should use on each platform, from the results of `opgate check`."""

from collections.abc import Sequence
from pathlib import PurePath

from .. import dtypes
from ..errors import OpgateError, unknown_name
from ..report.merging import platform_names
from ..results.model import RegionStats, Results
from ..rounding import round_up
from . import recommending
from .domain import Domain, is_about_values
from .model import PlatformAdvice, Platforms, Proposal, Recommendation
from .recommending import Pair

# Twice the usual, since stored results cannot be tried on fresh seeds.
MARGIN = 2 * recommending.MARGIN
SYSTEMS = ("Linux", "Windows", "Darwin")


def advise_platforms(
    domain: Domain, impl: str, runs: Sequence[Results], proposed: Pair | None
) -> Platforms:
    spec, impl = domain.spec, PurePath(impl).name
    known = {cell.impl for run in runs for cell in run.cells}
    if impl not in known:
        raise OpgateError(f"--results: {unknown_name('implementation', impl, known)}")
    clauses = {name for name, clause in spec.clauses.items() if is_about_values(clause)}
    platforms, needs, gaps, covered = [], [], [], set()
    for name, run in zip(platform_names(runs), runs, strict=True):
        cells = [c for c in run.cells if (c.op, c.impl, c.dtype) == (spec.op, impl, domain.dtype)]
        regions = [
            stats
            for cell in cells
            for stats in cell.regions
            if stats.clause in clauses and stats.region in domain.regions
        ]
        faulty = {
            finding.region
            for finding in run.findings
            if finding.cell_key in {cell.key for cell in cells}
            and finding.clause in clauses
            and finding.region in domain.regions
        }
        if not regions and not faulty:
            gaps.append(f"{name}: its results hold nothing on this")
            continue
        covered.add((run.environment.system, run.environment.device))
        if missing := set(domain.regions) - {stats.region for stats in regions} - faulty:
            gaps.append(f"{name}: region {', '.join(sorted(missing))}")
        if spec.op in run.operators and run.operators[spec.op].digest != spec.digest:
            gaps.append(f"{name}: today's spec, since its results were made with another")
        needs += regions
        platforms.append(
            PlatformAdvice(
                platform=name,
                points=sum(stats.points for stats in regions),
                faulty_regions=sorted(faulty),
                recommended=None if faulty else _recommend(regions, domain.dtype),
                proposal=proposed and _judge(proposed, regions, domain.dtype, bool(faulty)),
            )
        )
    if not platforms:
        raise OpgateError(f"--results: none measures {spec.op} on {impl} in {domain.dtype}")
    gaps += [
        f"{system} {device}"
        for system in SYSTEMS
        for device, promised in spec.dtypes.items()
        if domain.dtype in promised
        and (system, device) not in covered
        and (system, device) != ("Darwin", "cuda")
    ]
    is_faulty = any(each.faulty_regions for each in platforms)
    return Platforms(
        op=spec.op,
        impl=impl,
        dtype=domain.dtype,
        domain=domain.description,
        platforms=platforms,
        everywhere=None if is_faulty else _recommend(needs, domain.dtype),
        not_measured=gaps,
    )


def _needed(regions: Sequence[RegionStats], dtype: str) -> Pair:
    inexact = [stats for stats in regions if stats.contract != "exact"]
    if any(stats.max is not None and stats.rtol is None for stats in inexact):
        raise OpgateError("--results: they hold no rtol for their regions; run the check again")
    if not inexact:
        return 0, 0
    roundoff = dtypes.unit_roundoff(dtype if dtypes.is_inexact(dtype) else "float32")
    rtol = max(roundoff, *(stats.rtol or 0 for stats in inexact))
    return rtol, max(stats.atol or 0 for stats in inexact)


def _recommend(regions: Sequence[RegionStats], dtype: str) -> Recommendation:
    rtol, atol = (round_up(MARGIN * least) for least in _needed(regions, dtype))
    line = recommending.assertion(rtol, atol)
    return Recommendation(rtol=rtol, atol=atol, margin=MARGIN, confirmed=False, line=line)


def _judge(pair: Pair, regions: Sequence[RegionStats], dtype: str, faulty: bool) -> Proposal:
    """Results keep one sufficient pair per region, so each half is compared with its own."""
    halves = zip(_needed(regions, dtype), pair, strict=True)
    share = max(need / given if given else float("inf") if need else 0 for need, given in halves)
    if faulty and (not regions or any(b.special for stats in regions for b in stats.bins)):
        share = float("inf")
    return recommending.judge_proposal(pair, share, faulty=faulty, others_meet_it=True)
