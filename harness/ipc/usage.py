"""How much CPU time and memory a process and its descendants have taken since a given moment."""

import contextlib
import re
import time

import psutil

# Finding descendants reads the whole process table, so it is done seldom.
_SEARCH_SECONDS = 1
_COMPILERS = re.compile(r"cc1(plus)?|clang.*|nvcc|cicc|ptxas|ninja|rustc|f951|ld(\..+)?")


class Usage:
    def __init__(self, pid: int) -> None:
        self._family: list[psutil.Process] = []
        with contextlib.suppress(psutil.Error):
            self._family.append(psutil.Process(pid))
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
