"""Which line of a test file a check belongs to."""

from types import FrameType
from typing import Any, NamedTuple

from .records import Place

# Frames in these packages are part of a checker, however it was reached.
_MACHINERY = (
    f"{__package__}.",
    "unittest.case",
    "unittest.mock",
    "numpy.testing._private.",
    "numpy._core.numeric",
    "torch.testing._comparison",
    "torch.testing._deprecated",
    "torch.testing._internal.common_utils",
    "torch.autograd.gradcheck",
    "jax._src.public_test_util",
    "typing_extensions",
    "paddle.tensor.",
    "paddle.utils.decorator_utils",
    "tensorflow.python.framework.test_util",
)


class Context(NamedTuple):
    """The test that is running, or the module that is being collected."""

    file: str
    namespace: dict[str, Any] | None
    function: str
    # Stands in when no frame is in the file, as for a test inherited from another file.
    definition_line: int
    # The test's `self`.
    instance: object = None


def caller_of_checker(frame: FrameType) -> FrameType:
    while frame.f_back and str(frame.f_globals.get("__name__")).startswith(_MACHINERY):
        frame = frame.f_back
    return frame


def in_test_file(frame: FrameType, context: Context) -> bool:
    return frame.f_globals is context.namespace or frame.f_code.co_filename == context.file


def frames_to_site(caller: FrameType, context: Context) -> list[FrameType]:
    """From the checker's caller outwards to the test's own line.

    That is the innermost line written inside a test function; failing that (a fixture, `setUp`),
    the outermost line in the test's file.
    """
    frames: list[FrameType] = []
    count = 1
    frame: FrameType | None = caller
    while frame is not None:
        frames.append(frame)
        if in_test_file(frame, context):
            count = len(frames)
            name = f".{frame.f_code.co_qualname}."
            if ".test" in name or f".{context.function}." in name:
                break
        elif frame.f_code.co_name == context.function and count == 1:  # an inherited test
            count = len(frames)
        frame = frame.f_back
    return frames[:count]


def locate(frames: list[FrameType], context: Context) -> tuple[Place, Place | None]:
    """The site, and the line of the helper that called the checker for it, if any."""
    caller, is_in_file = frames[0], in_test_file(frames[-1], context)
    site = Place(context.file, frames[-1].f_lineno if is_in_file else context.definition_line)
    is_direct = is_in_file and len(frames) == 1
    return site, None if is_direct else Place(caller.f_code.co_filename, caller.f_lineno)
