"""Loads a back end in an interpreter that may have neither it nor opgate installed."""

from __future__ import annotations

import importlib
import importlib.util
import sys
from typing import Any

from ... import backends
from ...backends import Backend


def load_backend(where: dict[str, Any]) -> Backend:
    """`where` is as `impls.requests.location_of` gives it."""
    sys.modules.setdefault("opgate.backends", backends)
    package = where["module"].partition(".")[0]
    if package != "opgate" and package not in sys.modules:
        # By its own path: the folder around it holds the packages of another environment.
        found = importlib.util.spec_from_file_location(package, where["file"])
        assert found is not None
        assert found.loader is not None
        sys.modules[package] = importlib.util.module_from_spec(found)
        found.loader.exec_module(sys.modules[package])
    backend: Backend = getattr(importlib.import_module(where["module"]), where["class"])(
        where["given"]
    )
    return backend
