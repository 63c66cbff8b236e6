"""What the judge says of one call."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from ..cases.call import Call
from ..dtypes import Array
from ..impls.outcome import Outcome
from ..spec.model import Clause
from .contracts import Points
from .digits import Distance
from .tally import Tally

Kind: TypeAlias = Literal[
    "crash", "hang", "memory", "value", "special-value", "gradient", "shape", "aliasing", "raises",
    "accuracy", "dtype", "error-handling", "signature",
]  # fmt: skip
"""In the order of severity: crash or hang, silently wrong, raises, imprecise, cosmetic."""


@dataclass(frozen=True)
class Failure:
    """All that is wrong with one call in one way, and the worst point of it."""

    kind: Kind
    message: str
    symptom: str = ""
    """Tells faults of one kind apart, so that shrinking does not slide from one to another."""
    excess: float = math.inf
    count: int = 1
    output: str | None = None
    at: tuple[int, ...] = ()
    got: Array | None = None
    """The whole output, like `want`."""
    want: Array | None = None
    error: float | None = None
    distance: Distance = field(default_factory=Distance)
    """From the truth, at the worst point."""
    allowed: float = 0
    all_judged: bool = True
    """False if `want` has places where anything would do."""
    where: Array | None = None
    """Which of the output's points fail in this way. None if it concerns the whole call."""
    tally: Tally | None = None


@dataclass(frozen=True)
class Judgement:
    call: Call
    outcome: Outcome
    failures: list[Failure] = field(default_factory=list)
    points: dict[str, Points] = field(default_factory=dict)
    """By output."""
    skipped: Outcome | None = None
    """Why nothing was judged, if nothing was."""
    clause: Clause | None = None
    """What it was held to."""
    shared: list[Failure] = field(default_factory=list)
    """Failures that another call has too, and whose finding is that call's."""
    rest: "Judgement | None" = None
    """If the call raised: that of the same call without the members that made it raise."""
    raising: Array | None = None
    """Which members those are."""
    unsteady: bool = False
    """The same call gave something else when it was made again."""

    @property
    def parts(self) -> Iterator["Judgement"]:
        yield self
        if self.rest:
            yield self.rest

    @property
    def is_wild(self) -> bool:
        """What it does is a matter of chance: the same call may crash, hang or give anything."""
        return self.unsteady or self.outcome.is_fatal or self.outcome.status == "overrun"

    @property
    def says_something(self) -> bool:
        """Whether it could have failed."""
        if self.skipped:
            return False
        points = self.points.values()
        return not points or any(one.judged.any() or not one.judged.size for one in points)

    def keeping(self, wanted: Callable[["Judgement", Failure], bool]) -> "Judgement":
        """With only some of its failures."""
        return replace(
            self,
            failures=[one for one in self.failures if wanted(self, one)],
            shared=[one for one in self.shared if wanted(self, one)],
            rest=self.rest and self.rest.keeping(wanted),
        )

    def lightened(self) -> "Judgement":
        """Without the arrays of a long call that has passed."""
        is_short = all(one.judged.size <= 4096 for one in self.points.values())
        if self.failures or self.shared or is_short:
            return self
        points = {name: one.summed_up() for name, one in self.points.items()}
        return replace(self, points=points, outcome=replace(self.outcome, outputs={}))

    @property
    def excess(self) -> float:
        """How near to failing the worst point is, whether or not it fails."""
        return max((float(p.excess.max(initial=0)) for p in self.points.values()), default=0)

    def failure_like(self, other: Failure) -> Failure | None:
        alike = (f for f in self.failures if (f.kind, f.symptom) == (other.kind, other.symptom))
        return next(alike, None)
