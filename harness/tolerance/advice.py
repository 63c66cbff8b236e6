"""What rtol and atol a test should use, measured on this machine."""

import math
import platform
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from .. import dtypes
from ..engine.selection import Selection, start_workers, try_workers
from ..engine.witness import build_finding
from ..errors import OpgateError
from ..impls.bindings import binding_for
from ..impls.implementation import parse_implementation
from ..results.model import SEVERITY, Finding
from . import recommending
from .domain import Domain
from .model import Advice, Measured, Proposal, Recommendation, RegionAdvice
from .recommending import Pair
from .sampling import Sample, Sampler

# A small domain is drawn with more seeds, until it has about this many points.
POINTS_PER_ROUND = 1500
MOST_SEEDS_PER_ROUND = 8
MOST_FRESH_ROUNDS = 3
YARDSTICK = "scipy"


def advise(
    domain: Domain, selection: Selection, peer_names: Sequence[str], proposed: Pair | None
) -> Advice:
    spec = domain.spec
    others_named = dict.fromkeys(parse_implementation(name) for name in peer_names)
    with selection.runner() as runner:
        oracle = runner.oracle(spec)
        (worker,), _ = start_workers(runner, selection)
        mode = worker.impl.modes_among(tuple(selection.modes))[0]
        subject = Sampler(runner.evaluator(oracle, worker.impl, mode), domain)
        seeds, fresh = _sample_until_confirmed(subject, domain, selection.seed)
        wanted = [impl for impl in others_named if impl.name != worker.impl.name]
        # Starting a framework takes seconds, and one with no binding has nothing to say.
        bound = [i for i in wanted if i.kind != "framework" or binding_for(spec, i.backend).call]
        workers, unavailable = try_workers(runner, bound)
        samplers = [Sampler(runner.evaluator(oracle, each.impl), domain) for each in workers]
        with ThreadPoolExecutor() as threads:
            list(threads.map(lambda sampler: sampler.draw(seeds + fresh), samplers))
        fault = _worst_fault(subject, domain)

    own, name = subject.whole, worker.impl.name
    peers = {sampler.evaluator.impl.name: sampler.whole for sampler in samplers}
    unavailable |= {n: peer.skipped or "it raises" for n, peer in peers.items() if not peer.points}
    peers = {peer_name: peer for peer_name, peer in peers.items() if peer.points}
    sound = [peer for peer in peers.values() if not peer.failures]
    others = [_measured(peer_name, peer, proposed) for peer_name, peer in peers.items()]
    measured = _measured(name, own, proposed)
    frameworks = [each for each in others if each.name != "reference"]
    frameworks += [measured] * (worker.impl.kind == "framework")
    faultless = (each for each in frameworks if not each.faulty_points)
    best = min(faultless, key=lambda each: each.normwise, default=None)
    roughest = max(sound, key=lambda peer: peer.joined().normwise, default=None)
    yardstick = peers.get(YARDSTICK, Sample())
    return Advice(
        op=spec.op,
        impl=name,
        dtype=domain.dtype,
        platform=f"{platform.system()} {platform.machine()} {selection.device}, {worker.version}",
        domain=domain.description,
        seeds=seeds,
        fresh_seeds=fresh,
        measured=measured,
        set_aside=own.set_aside,
        faulty=fault is not None,
        fault=fault,
        recommended=_recommend(own, domain, seeds, fresh),
        once_mended=_recommend(roughest, domain, seeds, fresh) if fault and roughest else None,
        against_scipy=_recommend(_summed(own, yardstick), domain, seeds, fresh),
        proposal=proposed and _judge(proposed, own, sound, domain),
        others=others,
        best_framework=best.name if best else None,
        regions=[
            RegionAdvice(
                **_measured(region, sample, proposed).model_dump(),
                recommended=_recommend(sample, domain, seeds, fresh),
            )
            for region, sample in subject.regions.items()
            if sample.points or sample.failures
        ],
        not_measured=[f"{other}: {reason}" for other, reason in unavailable.items()]
        + [f"region {n}: {each.skipped}" for n, each in subject.regions.items() if each.skipped],
    )


def _sample_until_confirmed(
    subject: Sampler, domain: Domain, first: int
) -> tuple[list[int], list[int]]:
    """The seeds that a recommendation rests on, and the fresh ones that tested it."""
    subject.draw([first])
    whole = subject.whole
    if not whole.points and not any(f.kind != "raises" for _, f in whole.failures):
        reason = whole.failures[0][1].message if whole.failures else whole.skipped
        raise OpgateError(
            f"{subject.evaluator.impl.name} gave no result that could be judged for "
            f"{domain.spec.op} in {domain.dtype}: "
            f"{reason or 'the domain is empty, or too ill-conditioned'}"
        )
    step = min(math.ceil(POINTS_PER_ROUND / max(whole.points, 1)), MOST_SEEDS_PER_ROUND)
    subject.draw(range(first + 1, first + step))
    for start in range(first + step, first + step * (MOST_FRESH_ROUNDS + 1), step):
        seeds, fresh = list(range(first, start)), list(range(start, start + step))
        subject.draw(fresh)
        recommended = _recommend(subject.whole, domain, seeds, fresh)
        if recommended is None or recommended.confirmed:
            break
    return seeds, fresh


def _recommend(
    sample: Sample, domain: Domain, seeds: list[int], fresh: list[int]
) -> Recommendation | None:
    """None for a faulty sample: any tolerance that it passed would hide the fault."""
    if sample.failures or not sample.points:
        return None
    clause = domain.clause_for(domain.regions[0])[1]
    if (clause.accuracy or domain.spec.accuracy).contract == "exact" or not sample.joined().count:
        return recommending.exact(confirmed=True)
    return recommending.recommend(
        sample.joined(seeds),
        sample.joined(fresh),
        _output_dtype(domain),
        matrices=domain.spec.kind == "matrix",
    )


def _output_dtype(domain: Domain) -> str:
    spec = domain.spec
    outputs = [spec.resolve_dtype(r, domain.dtype, domain.args) for r in spec.outputs.values()]
    return next(filter(dtypes.is_inexact, outputs), outputs[0])


def _summed(own: Sample, yardstick: Sample) -> Sample:
    """Two results can differ by both their errors."""
    errors = {
        key: replace(mine, error=mine.error + theirs.error)
        for key, mine in own.errors.items()
        if (theirs := yardstick.errors.get(key)) and theirs.error.shape == mine.error.shape
    }
    return Sample(errors, own.failures + yardstick.failures, own.points * bool(errors))


def _share(sample: Sample, pair: Pair) -> float:
    """No tolerance admits a false NaN, an exception or a crash."""
    if any(f.error is None and f.kind != "value" for _, f in sample.failures):
        return math.inf
    errors = sample.joined()
    return errors.share_used(*pair) if errors.count or not sample.failures else math.inf


def _judge(pair: Pair, own: Sample, sound: list[Sample], domain: Domain) -> Proposal:
    needed = recommending.share_needed(own.joined(), pair, _output_dtype(domain))
    return recommending.judge_proposal(
        pair,
        max(_share(own, pair), needed),
        faulty=bool(own.failures),
        others_meet_it=not sound or any(_share(peer, pair) <= 1 for peer in sound),
    )


def _measured(name: str, sample: Sample, proposed: Pair | None) -> Measured:
    errors = sample.joined()
    return Measured(
        name=name,
        points=sample.points,
        faulty_points=sum(failure.count for _, failure in sample.failures),
        elementwise=errors.elementwise,
        normwise=errors.normwise,
        absolute=float(np.fmax.reduce(errors.error, initial=0.0)),
        meets_proposal=None if proposed is None else _share(sample, proposed) <= 1,
    )


def _worst_fault(subject: Sampler, domain: Domain) -> Finding | None:
    failures = [(region, *pair) for region, s in subject.regions.items() for pair in s.failures]
    if not failures:
        return None
    region, _, worst = min(failures, key=lambda f: (SEVERITY.index(f[2].kind), -f[2].excess))
    alike = [pair for pair in subject.regions[region].failures if pair[1].kind == worst.kind]
    return build_finding(subject.evaluator, *domain.clause_for(region), region, alike)[0]
