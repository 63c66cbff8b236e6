"""All that opgate knows of one framework."""

from __future__ import annotations

import importlib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, Callable, TypeVar

from .adapter import Adapter
from .script import Script

Result = TypeVar("Result")


class Backend:
    """The main process makes one of each, so only `adapter`, `version` and `watcher`, which run
    in a worker, may import the framework."""

    name: str
    """What --impl, --framework and --like call it."""
    other_names: tuple[str, ...] = ()
    argument: str | None = None
    """If it is named as `NAME:ARGUMENT`: what that stands for, such as MODULE."""
    rank: int = 50
    """Its place among the columns of a report."""
    extra: str | None = None
    """The extra of opgate that installs the framework."""

    modules: Mapping[str, str] = {}
    """The names that bindings and scripts start from, each with the module that it stands for."""
    bindings: Mapping[str, Any] | Path = {}
    """By operator, as in a spec, or a YAML file of them. A spec's own binding comes first."""
    public_modules: tuple[str, ...] = ()
    """Those whose functions `opgate coverage` counts."""
    glue: tuple[Path, ...] = ()
    """Python files whose public functions a binding may call."""
    spelt_like: str | None = None
    """The back end whose bindings in specs serve this one too."""

    modes: tuple[str, ...] = ("eager",)
    """The eager mode, then the graph modes."""
    costly_modes: tuple[str, ...] = ()
    """Those that run only if --mode names them, or with --effort deep."""
    devices: tuple[str, ...] = ("cpu",)
    compiles: bool = False
    """Whether an eager call on a new shape may spend seconds compiling."""
    forks: bool = False
    """Whether a process that has only imported `modules` may be forked, so that workers on the CPU
    start at once."""
    needs_heap_watch: bool = False
    """Whether its workers on the CPU get an allocator that shows stray reads and writes."""
    compilers: tuple[str, ...] = ()
    """Parts of the paths of Python files that run only while something is being compiled."""
    watches: tuple[str, ...] = ()
    """Modules that need a `watcher` once any subject has imported them."""

    is_competitor: bool = True
    """It never signed the RFCs, so only mathematics binds it."""
    has_operators: bool = True
    """Whether --impl may name it."""
    lends_tensors: str | None = ""
    """For --framework: empty for its own, another back end's name, or None for none."""
    takes_numpy: bool = False
    """Its tensors are NumPy's, and so a gradient can only come from a `NAME_grad`."""
    has_gradients: bool = True
    no_backward_pass: tuple[str, ...] = ()
    """Parts of the messages with which it says that a function has no gradient at all."""
    borrowed_dtypes: tuple[str, ...] = ()
    """It runs these through another package, and does not answer for those never promised."""
    switches: tuple[str, ...] = ()
    """Expressions for the settings that change precision on a GPU. Results record their values."""
    device_refusals: tuple[str, ...] = ("device-side assert triggered",)
    """Parts of the messages with which a kernel on the device refuses its input on purpose."""
    script: Script = Script()

    def __init__(self, given: str = "") -> None:
        self.given = given
        """The ARGUMENT."""

    @property
    def full_name(self) -> str:
        return f"{self.name}:{self.given}" if self.given else self.name

    def adapter(self, device: str) -> Adapter:
        """Raises Unsupported if the device is not there."""
        raise NotImplementedError

    def environment(self, device: str) -> dict[str, str]:
        """Variables for its workers and scripts. The user's own come first."""
        return {}

    def set_up(self, device: str, tf32: bool) -> list[str]:
        """Statements over `modules`. Workers run them, and scripts begin with them."""
        return []

    def before_call(
        self, device: str, tf32: bool, dtypes: Collection[str], is_contribution: bool
    ) -> list[str]:
        """As `set_up`, for the settings that depend on the call. `dtypes` are its tensors'."""
        return []

    def after_loading(self, device: str) -> list[str]:
        """Statements for a script that has imported a contribution, in place of a `watcher`."""
        return []

    def version(self) -> str:
        versions: dict[str, str] = {}
        for module in self.modules.values():
            package = module.partition(".")[0]
            holders = [importlib.import_module(name) for name in (package, module)]
            stated = (one.__version__ for one in holders if hasattr(one, "__version__"))
            versions.setdefault(package, next(stated, "unversioned"))
        return ", ".join(f"{package} {version}" for package, version in versions.items())

    def watcher(self, module: str) -> Watcher:
        raise NotImplementedError


class Watcher:
    """Sees every call of a subject that uses some compiler, to keep that compiler honest."""

    has_compiled = False
    """Whether code that is compiled anew for new shapes has run."""

    def run(self, call: Callable[[], Result]) -> Result:
        """`call` builds its tensors afresh, so it may be made again."""
        raise NotImplementedError

    def forget(self) -> None:
        """The next operator begins."""
