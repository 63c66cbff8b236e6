"""What a process and its descendants are doing, and what they have taken since a given moment."""

import contextlib
import re
import sys
import time
from collections.abc import Collection

import psutil

# Finding descendants reads the whole process table, so it is done seldom.
_SEARCH_SECONDS = 1
_COMPILERS = re.compile(r"cc1(plus)?|clang.*|nvcc|cicc|ptxas|ninja|rustc|f951|ld(\..+)?")
_NOT_ASLEEP = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP, psutil.STATUS_STOPPED)


class Usage:
    def __init__(self, pid: int, ignored_threads: Collection[int] = ()) -> None:
        self._family: list[psutil.Process] = []
        with contextlib.suppress(psutil.Error):
            self._family.append(psutil.Process(pid))
        self._ignored_threads = ignored_threads
        self._searched = time.monotonic()
        self._first: dict[int, tuple[float, int]] = {}
        self._cpu: dict[int, float] = {}
        self.growth()

    def runs_a_compiler(self) -> bool:
        for process in self._family[1:]:
            with contextlib.suppress(psutil.Error):
                if _COMPILERS.fullmatch(process.name()) and process.status() != "zombie":
                    return True
        return False

    def is_kept_waiting(self) -> bool:
        """Whether a thread has work, and may lack only a core, a disk or a signal to go on.

        Only Linux tells the state of a thread.
        """
        for process in self._family if sys.platform == "linux" else ():
            with contextlib.suppress(psutil.Error):
                threads = (one.id for one in process.threads())
                own = (psutil.Process(one) for one in threads if one not in self._ignored_threads)
                if any(thread.status() in _NOT_ASLEEP for thread in own):
                    return True
        return False

    def growth(self) -> tuple[float, int]:
        """Seconds and bytes. Each process counts from when it was first seen."""
        if self._family and time.monotonic() - self._searched > _SEARCH_SECONDS:
            self._searched = time.monotonic()
            with contextlib.suppress(psutil.Error):
                self._family[1:] = self._family[0].children(recursive=True)
        memory = 0
        for process in self._family:
            with contextlib.suppress(psutil.Error):
                cpu, resident = sum(process.cpu_times()[:4]), process.memory_info().rss
                first_cpu, first_resident = self._first.setdefault(process.pid, (cpu, resident))
                self._cpu[process.pid] = cpu - first_cpu
                memory += resident - first_resident
        return sum(self._cpu.values()), memory


def resident_bytes(pid: int) -> int:
    try:
        return psutil.Process(pid).memory_info().rss
    except psutil.Error:
        return 0


def usable_cores() -> int:
    process = psutil.Process()
    if hasattr(process, "cpu_affinity"):
        return len(process.cpu_affinity() or [0])
    return psutil.cpu_count() or 1
