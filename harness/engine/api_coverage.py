"""Which of a framework's public functions have a spec."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ..backends import Backend
from ..documents import read_document
from ..impls.bindings import binding_for
from ..impls.call_text import operator_in
from ..impls.process import Worker
from ..spec.loader import MAX_SPEC_BYTES, OUT_OF_SCOPE, bundled_dir
from ..spec.model import Spec
from .rfc_coverage import OutOfScope


@dataclass
class ApiCoverage:
    specified: dict[str, str] = field(default_factory=dict)
    """By function, its operator."""
    missing: list[str] = field(default_factory=list)
    excluded: dict[str, str] = field(default_factory=dict)
    """By function, why it computes nothing."""

    @property
    def share(self) -> float:
        return len(self.specified) / max(len(self.specified) + len(self.missing), 1)


def functions_bound(spec: Spec, backend: Backend) -> Iterator[str]:
    for part in spec.all_parts:
        binding = binding_for(part, backend)
        if found := operator_in(binding.function or binding.call or "", backend):
            yield found[0]


def api_coverage(worker: Worker, specs: Iterable[Spec]) -> ApiCoverage:
    """An alias has the spec of its function. The in-place form of one is not counted again."""
    bound = [(name, one.op) for one in specs for name in functions_bound(one, worker.impl.backend)]
    bound.sort(key=lambda pair: pair[0].endswith(f".{pair[1]}"))  # a function's own spec wins
    public, identities = worker.public_functions([name for name, _ in bound])
    operators = {identities[name]: op for name, op in bound if name in identities}
    document = read_document(bundled_dir() / OUT_OF_SCOPE, MAX_SPEC_BYTES)
    stated = document.validate(OutOfScope, document.data).functions
    reasons = {name: reason for reason, names in stated.items() for name in names}
    coverage = ApiCoverage()
    for name in sorted(one for one in public if not one.endswith("_")):
        if op := operators.get(identities[name]):
            coverage.specified[name] = op
        elif reason := reasons.get(name.rpartition(".")[2]):
            coverage.excluded[name] = reason
        else:
            coverage.missing.append(name)
    return coverage
