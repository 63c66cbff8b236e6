"""What `--impl` names, and what each kind of implementation can express."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..errors import OpgateError, unknown_name


@dataclass(frozen=True)
class Framework:
    modes: tuple[str, ...]
    """The eager mode, then the graph modes."""
    extra: str | None = None
    compiles: bool = False
    """Whether an eager call on a new shape may spend seconds compiling."""


FRAMEWORKS = {
    "paddle": Framework(("dynamic", "static", "to_static"), "paddle"),
    "torch": Framework(("eager",), "torch"),
    "tensorflow": Framework(("eager", "tf.function"), "tensorflow"),
    "jax": Framework(("eager", "jit"), "jax", compiles=True),
    "scipy": Framework(("eager",)),
    "reference": Framework(("eager",)),
    "numpy": Framework(("eager",)),
}
BUILT_IN = ("paddle", "torch", "tensorflow", "jax", "scipy", "reference")
COMPETITORS = ("torch", "tensorflow", "jax", "scipy")
TENSOR_LIBRARIES = ("numpy", "paddle", "torch", "tensorflow", "jax")
MODES = tuple(dict.fromkeys(mode for known in FRAMEWORKS.values() for mode in known.modes))

_OTHER_NAMES = {"numpy": "scipy", "pytorch": "torch", "tf": "tensorflow", "paddlepaddle": "paddle"}
_KERNEL_SUFFIXES = (".cc", ".cpp", ".cu")


@dataclass(frozen=True)
class Implementation:
    name: str
    """Holds no folder, so that findings keep their ids from one checkout to the next."""
    kind: Literal["framework", "reference", "contribution", "kernel"]
    adapter: str
    source: str | None = None
    function: str | None = None
    python: str | None = None
    like: str | None = None
    """For a contribution that is called as this framework's own function is."""

    @property
    def framework(self) -> Framework:
        return FRAMEWORKS[self.adapter]

    @property
    def is_competitor(self) -> bool:
        return self.name in COMPETITORS or self.like is not None

    @property
    def model(self) -> "Implementation | None":
        """The framework that it is called like, if it takes that framework's tensors too."""
        is_at_hand = self.like is not None and self.like.replace("scipy", "numpy") == self.adapter
        return Implementation(str(self.like), "framework", self.adapter) if is_at_hand else None

    @property
    def is_on_numpy(self) -> bool:
        return self.adapter in ("numpy", "scipy", "reference")

    def is_graph(self, mode: str) -> bool:
        return mode != self.framework.modes[0]

    def modes_among(self, wanted: tuple[str, ...]) -> list[str]:
        """`eager` and `dynamic` are two names for the first mode."""
        eager = not wanted or "eager" in wanted or "dynamic" in wanted
        return [
            mode
            for mode in self.framework.modes
            if (not wanted or mode in wanted if self.is_graph(mode) else eager)
        ]


def parse_implementation(
    text: str, framework: str | None = None, python: str | None = None, like: str | None = None
) -> Implementation:
    source, colon, function = text.rpartition(":")
    if not colon or not function.isidentifier():
        name = _OTHER_NAMES.get(text.lower(), text.lower())
        if Path(source or text).suffix in (".py", *_KERNEL_SUFFIXES):
            raise OpgateError(f"{text}: name the function too, as in {source or text}:NAME")
        if name not in BUILT_IN:
            raise OpgateError(unknown_name("implementation", text, BUILT_IN))
        if name == "reference":
            return Implementation(name, "reference", name, "opgate.reference_impls")
        return Implementation(name, "framework", name, python=python)
    path = Path(source)
    if path.suffix in (".py", *_KERNEL_SUFFIXES):
        if not path.is_file():
            raise OpgateError(f"{source}: no such file")
    elif not all(part.isidentifier() for part in source.split(".")):
        raise OpgateError(f"{source}: neither a module's name nor a .py, .cc or .cu file")
    name = f"{path.name}:{function}"
    if path.suffix in _KERNEL_SUFFIXES:
        return Implementation(name, "kernel", "reference", source, function)
    if like:
        like = _OTHER_NAMES.get(like.lower(), like.lower())
        if like not in ("paddle", *COMPETITORS):
            raise OpgateError(
                f"--like: {unknown_name('framework', like, ('paddle', *COMPETITORS))}"
            )
    library = (framework or like or "numpy").lower().replace("scipy", "numpy")
    if library not in TENSOR_LIBRARIES:
        raise OpgateError(unknown_name("framework", library, TENSOR_LIBRARIES))
    return Implementation(name, "contribution", library, source, function, python, like)
