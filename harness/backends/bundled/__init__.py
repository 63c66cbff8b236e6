"""Our own back ends. Each folder here is one, which it calls BACKEND."""

import importlib
import pkgutil
from typing import Any


def __getattr__(name: str) -> Any:
    """`ALL`, which a worker, needing one back end, does not pay for."""
    if name != "ALL":
        raise AttributeError(name)
    folders = (one for one in pkgutil.iter_modules(__path__) if one.ispkg)
    return [importlib.import_module(f"{__name__}.{one.name}").BACKEND for one in folders]
