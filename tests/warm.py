"""Spares the tests their start-up: most would spend longer importing than checking."""

import contextlib
import functools
import io
import select
import subprocess
import sys
import threading
from unittest import mock

import psutil
from opgate.cli.app import main
from opgate.ipc.launching import Template
from opgate.spec.loader import find_specs

_MOST_KEPT = 5


class KeptTemplate(Template):
    """Outlives its run, so a framework is imported once. Each worker is still a fresh fork.

    opgate itself keeps none, since a framework may be upgraded between two runs of a program.
    """

    kept = []
    _taking = threading.Lock()

    @classmethod
    def take(cls, command, environment, imports):
        if "PYTHONPATH" in environment or command[0] != sys.executable:  # a test's own framework
            return Template(command, environment, imports)
        key = command, environment | {"PYTEST_CURRENT_TEST": ""}, imports
        with cls._taking:
            for template in cls.kept:
                if template.key == key and template._is_idle():
                    cls.kept.remove(template)
                    return template
        template = cls(command, environment, imports)
        template.key = key
        return template

    def close(self):
        with self._taking:
            self.kept.append(self)
            if len(self.kept) > _MOST_KEPT:
                Template.close(self.kept.pop(0))

    def _is_idle(self):
        has_spoken = select.select([self.channel], [], [], 0)[0]
        return not has_spoken and not psutil.Process(self._process.pid).children()


def run_here(arguments, folder):
    """As `subprocess.run` of the program, in this process."""
    stdout, stderr = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    status = 0
    with (
        contextlib.chdir(folder),
        contextlib.redirect_stdout(stdout),
        contextlib.redirect_stderr(stderr),
        mock.patch.object(sys, "argv", ["opgate", *map(str, arguments)]),
    ):
        try:
            main()
        except SystemExit as ending:
            status = ending.code or 0
    written = (stream.buffer.getvalue().decode() for stream in (stdout, stderr))
    return subprocess.CompletedProcess(arguments, status, *written)


@functools.cache
def bundled_specs():
    """All of them, which take seconds to read. A test must not change them."""
    return find_specs([])
