"""The script that a child process runs: `python boot.py MODULE` serves `MODULE.handle`.

With other modules named before that one, it imports them, and then forks a server on each request.

The interpreter need not have opgate installed: the package is mounted from this file's place,
without its `__init__`, and a module that is served imports only what it needs.
"""

from __future__ import annotations

import gc
import importlib
import os
import socket
import sys
import threading
import types
from pathlib import Path

PACKAGE = "opgate_child"
_LONGEST_PATH = 4096


def main() -> None:
    *imports, module = sys.argv[1:]
    del sys.argv[1:]
    gc.set_threshold(20_000)  # importing a framework makes a million objects, and no garbage
    here = Path(__file__).resolve().parent
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != here]
    package = sys.modules[PACKAGE] = types.ModuleType(PACKAGE)
    package.__path__ = [str(here.parent)]
    if imports:
        for name in [f"{PACKAGE}.{module}", *imports]:
            importlib.import_module(name)
        _return_in_each_fork()
    _serve(module)


def _return_in_each_fork() -> None:
    if sys.platform == "win32":
        raise OSError("Windows cannot fork")
    channel = socket.socket(fileno=os.dup(0))
    gc.freeze()  # or a collection would copy every page
    while True:
        folder, streams, *_ = socket.recv_fds(channel, _LONGEST_PATH, 3)
        if not streams:
            os._exit(0)
        if (pid := os.fork()) == 0:
            os.setsid()
            os.chdir(folder)
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
                os.close(stream)
            channel.send(b"%d" % os.getpid())
            channel.close()
            return
        for stream in streams:
            os.close(stream)
        channel.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))


def _serve(module: str) -> None:
    # Frameworks and contributions print, and some read: keep the channel to ourselves.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr  # which has no buffer for a crash to lose
    wire = importlib.import_module(f"{PACKAGE}.ipc.wire")
    served = importlib.import_module(f"{PACKAGE}.{module}")
    sending = threading.Lock()

    def send(data: bytes) -> None:
        with sending:
            wire.send(replies, data)

    wire.remark = lambda text: send(wire.REMARK + text.encode())  # type: ignore[attr-defined]
    replies.write(wire.GREETING)
    while (data := wire.receive(requests)) is not None:
        send(wire.encode(served.handle(wire.decode(data))))
    os._exit(0)


if __name__ == "__main__":
    main()
