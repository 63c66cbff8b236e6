"""The script that a child process runs: `python boot.py MODULE` serves `MODULE.handle`.

The interpreter need not have opgate installed: the package is mounted from this file's place,
without its `__init__`, and a module that is served imports only what it needs.
"""

from __future__ import annotations

import gc
import importlib
import os
import sys
import threading
import types
from pathlib import Path

PACKAGE = "opgate_child"


def main() -> None:
    # Frameworks and contributions print, and some read: keep the channel to ourselves.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr  # which has no buffer for a crash to lose
    gc.set_threshold(20_000)  # importing a framework makes a million objects, and no garbage

    here = Path(__file__).resolve().parent
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != here]
    package = sys.modules[PACKAGE] = types.ModuleType(PACKAGE)
    package.__path__ = [str(here.parent)]
    wire = importlib.import_module(f"{PACKAGE}.ipc.wire")
    served = importlib.import_module(f"{PACKAGE}.{sys.argv.pop()}")

    sending = threading.Lock()

    def send(data: bytes) -> None:
        with sending:
            wire.send(replies, data)

    wire.say_compiling = lambda: send(wire.COMPILING)  # type: ignore[attr-defined]
    replies.write(wire.GREETING)
    while (data := wire.receive(requests)) is not None:
        send(wire.encode(served.handle(wire.decode(data))))
    os._exit(0)


if __name__ == "__main__":
    main()
