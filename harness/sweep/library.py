"""Compiles the screen."""

import functools
import os
from collections.abc import Sequence
from pathlib import Path

from .. import native
from ..errors import OpgateError

_HERE = Path(__file__).parent


@functools.cache
def screen_library() -> Path:
    flags = ["-ffp-contract=fast", "-fno-strict-aliasing", "-Wno-psabi"]
    return _build("cpu", "screen.cc", flags)


@functools.cache
def triage_library(device: str) -> Path | None:
    """The GPU's part. Without it, as when there is no nvcc, the CPU does all the screening."""
    if device != "cuda" or native.toolchain().unavailable(device):
        return None
    return _build(device, "triage.cu")


def visible_gpus() -> list[str]:
    """As CUDA_VISIBLE_DEVICES would name each alone."""
    count: int = native.toolchain().gpu_count()
    named = [name.strip() for name in os.environ.get("CUDA_VISIBLE_DEVICES", "").split(",")]
    return named[:count] if any(named) else list(map(str, range(count)))


def _build(device: str, name: str, flags: Sequence[str] = ()) -> Path:
    try:
        return native.build(device, _HERE / name, flags, _HERE / "screen.h")
    except OpgateError as error:
        raise OpgateError(f"a float32 sweep has to compile its screen: {error}") from None
