"""Runs `opgate audit` as a user does, on copies of the suites in suites/.

In those suites, a comment `# site: DTYPE [FLAG], ...` states all that its line must be recorded as.
"""

import json
import re
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest

SUITES = Path(__file__).with_name("suites")


@dataclass
class AuditRun:
    folder: Path
    status: int
    stdout: str
    stderr: str

    @property
    def result(self):
        return json.loads((self.folder / "opgate-out/audit.json").read_text(encoding="utf-8"))

    def sites(self, test):
        return [site for site in self.result["sites"] if (site["test"] or "").endswith(test)]

    def apply_patch(self):
        """The suite's files afterwards, ready for another run."""
        subprocess.run(["git", "apply", "opgate-out/audit.patch"], cwd=self.folder, check=True)
        return {file.name: file.read_bytes() for file in self.folder.glob("*.py")}

    def recorded(self):
        return {(s["file"], s["line"], s["dtype"], *s["flags"]) for s in self.result["sites"]}

    def planted(self):
        return {
            (file.name, number, *site.split())
            for file in self.folder.glob("test_*.py")
            for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
            if (comment := re.search("# site: (.*)", line))
            for site in comment[1].split(",")
        }


@pytest.fixture(scope="session")
def run_audit(tmp_path_factory):
    def run(files, *arguments):
        """`files` maps each name to its text or bytes, or to the name of a file in suites/."""
        folder = tmp_path_factory.mktemp("suite")
        for name, source in files.items():
            if isinstance(source, bytes):
                (folder / name).write_bytes(source)
                continue
            text = source if "\n" in source else (SUITES / source).read_text(encoding="utf-8")
            (folder / name).write_text(textwrap.dedent(text), encoding="utf-8")
        command = [sys.executable, "-m", "opgate", "audit", *map(str, arguments)]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        return AuditRun(folder, done.returncode, done.stdout, done.stderr)

    return run
