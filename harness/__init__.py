"""opgate checks tensor operators against their RFCs and against high-precision oracles.

The names below load on first use: pytest imports this package in every run, for the plugin.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import assert_conforms, assert_matches, check, compare, read_results
    from .errors import OpgateError
    from .results.model import Cell, Finding, Results

__all__ = [
    "Cell",
    "Finding",
    "OpgateError",
    "Results",
    "assert_conforms",
    "assert_matches",
    "check",
    "compare",
    "read_results",
]

if not TYPE_CHECKING:  # so that a type checker still refuses a misspelt name

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from importlib import import_module

        models = dict.fromkeys(("Cell", "Finding", "Results"), ".results.model")
        home = (models | {"OpgateError": ".errors"}).get(name, ".api")
        return getattr(import_module(home, __name__), name)

    def __dir__():
        return sorted({*globals(), *__all__})
