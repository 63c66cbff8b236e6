"""What a run was made on, and what its specs said."""

import os
import platform
from importlib.metadata import version

import numpy as np

from ..impls.process import Worker
from ..results.model import ClauseInfo, Environment, ImplementationInfo, Operator
from ..spec.loader import bundled_dir
from ..spec.model import Spec
from .selection import Selection


def describe_environment(
    workers: list[Worker], unavailable: dict[str, str], selection: Selection
) -> Environment:
    # The instruction sets decide which kernels run, and so the last bits of their results.
    simd = np.show_config("dicts")["SIMD Extensions"]
    return Environment(
        opgate=version("opgate"),
        python=platform.python_version(),
        system=platform.system(),
        machine=platform.machine(),
        processor=" ".join(simd.get("found") or simd.get("baseline") or []),
        cores=os.cpu_count() or 1,
        device=selection.device,
        seed=selection.seed,
        strict=selection.strict,
        effort=selection.effort,
        dims=dict(selection.dims),
        tf32=None if selection.device == "cpu" else selection.tf32,
        implementations={
            worker.impl.name: ImplementationInfo(
                kind=worker.impl.kind,
                adapter=worker.impl.adapter,
                competitor=worker.impl.is_competitor,
                version=worker.version,
                source=worker.impl.source,
                function=worker.impl.function,
                pair=worker.impl.pair,
                switches=worker.switches,
            )
            for worker in workers
        },
        unavailable=unavailable,
    )


def _family(spec: Spec) -> str:
    """The folder of a bundled spec. That of anyone else's may have any name."""
    folder = spec.document.path.resolve().parent
    return folder.name if folder.parent == bundled_dir().resolve() else "operators"


def describe_operator(spec: Spec, signatures: dict[str, str]) -> Operator:
    return Operator(
        summary=spec.summary,
        rfc=spec.rfc,
        follows=spec.follows,
        signature=spec.api_text,
        kind=spec.kind,
        family=_family(spec),
        digest=spec.digest,
        accuracy=spec.accuracy,
        readings=spec.readings,
        left_out=spec.left_out,
        devices=list(spec.dtypes),
        clauses={name: ClauseInfo.of(clause) for name, clause in spec.clauses.items()},
        regions=list(spec.regions),
        signatures=signatures,
        notes={name: binding.note for name, binding in spec.bindings.items() if binding.note},
    )
