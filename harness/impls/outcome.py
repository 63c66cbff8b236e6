"""What came of one call."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ..dtypes import Array

OutcomeStatus: TypeAlias = Literal[
    "ok", "raised", "malformed", "overrun", "crash", "hang", "unsupported", "not-run",
    "incomplete",
]  # fmt: skip
Cause: TypeAlias = Literal[
    "ill-conditioned", "undecided", "no-point", "oracle-time", "too-slow", "worker-error",
    "oracle-error", "required", "compile-time", "not-compiled", "interpreter",
    "internal-error", "declined", "too-large", "newly-checked", "binding",
]  # fmt: skip
"""Why something that was promised could not be judged."""


@dataclass(frozen=True)
class Outcome:
    status: OutcomeStatus
    message: str = ""
    outputs: dict[str, Array] = field(default_factory=dict)
    """By output; for a gradient, by argument."""
    target: str | None = None
    """The tensor that an in-place call was to overwrite; by default, the first."""
    changed: tuple[str, ...] = ()
    """Tensors that the call modified."""
    shared: tuple[str, ...] = ()
    """Tensors whose memory an output shares."""
    reused: tuple[str, ...] = ()
    """Outputs that lie in the memory of the previous call's."""
    classes: tuple[str, ...] = ()
    """The exception's class and its bases."""
    cause: Cause = "worker-error"
    """If it is incomplete, or was not run for want of compiling."""
    is_declined: bool = False
    """It is unsupported because a contribution raised NotImplementedError."""
    missing: str | None = None
    """It is malformed because this tensor got no gradient."""
    is_misbuilt: bool = False
    """It is malformed because glue has found the result's structure broken."""
    refusal: tuple[str, ...] = ()
    """For a crash that was a deliberate assertion on the device: the exception's classes."""
    is_unsteady: bool = False
    """For a crash or a hang: the call alone, in a fresh process, does not show it."""
    printed: str = ""
    """What a process that crashed or hung had last written."""

    @property
    def is_fatal(self) -> bool:
        return self.status in ("crash", "hang")

    @property
    def is_skipped(self) -> bool:
        return self.status in ("unsupported", "not-run", "incomplete")

    def is_like(self, other: "Outcome") -> bool:
        """The same exception, or the same bits."""

        def contents(outcome: Outcome) -> object:
            arrays = [(one.shape, one.dtype, one.tobytes()) for one in outcome.outputs.values()]
            return outcome.status, outcome.classes, arrays

        return self is other or contents(self) == contents(other)


def incomplete(cause: Cause, message: str) -> Outcome:
    return Outcome("incomplete", message, cause=cause)


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: str
    """As `inspect.Parameter` names it."""
    default: str | None
    """The default's repr, if there is one."""


@dataclass(frozen=True)
class Description:
    """Of a function."""

    parameters: list[Parameter]
    doc: str
    module: str
