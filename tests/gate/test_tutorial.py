"""Runs the commands of docs/tutorial.md, and holds the page to what they print."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.warm import run_here

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
PROGRAMS = {"opgate": [sys.executable, "-m", "opgate"], "python": [sys.executable]}


def run(command: str, folder: Path) -> tuple[int, str]:
    command, _, target = command.partition(" > ")
    program, *arguments = shlex.split(command)
    if program == "cp":
        shutil.copy(*(folder / name for name in arguments))
        return 0, ""
    if program == "rm":
        for name in arguments:
            (folder / name).unlink()
        return 0, ""
    if program == "opgate" and arguments[0] != "audit":  # which hands its streams on to pytest
        done = run_here(arguments, folder)
    else:
        command = PROGRAMS[program] + arguments
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if target:
        (folder / target).write_text(done.stdout, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


def first_line_missing(shown: str, output: str) -> str | None:
    """Each line must be printed whole and in its turn. `...` stands for anything within a line."""
    printed = (line.rstrip() for line in output.splitlines())
    for line in shown.splitlines():
        pattern = ".*".join(map(re.escape, line.split("...")))
        if not any(re.fullmatch(pattern, one) for one in printed):
            return line
    return None


@pytest.mark.parametrize(
    ("shown", "missing"),
    [
        ("FAILED: ...\nmax 6.3 ULP", None),
        ("max 6.4 ULP", "max 6.4 ULP"),
        ("max 6", "max 6"),
        ("max ...\nFAILED: ...", "FAILED: ..."),
    ],
)
def test_a_page_is_held_to_its_figures_and_their_order(shown, missing):
    assert first_line_missing(shown, "FAILED: 1 fault\nnot shown\nmax 6.3 ULP\n") == missing


@pytest.mark.parametrize(
    ("page", "failures"), [("tutorial.md", 3), ("kernels.md", 2), ("compare.md", 1)]
)
def test_the_commands_do_what_the_page_shows(tmp_path, page, failures):
    for folder in ("examples", "specs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    session = "".join(re.findall(r"```console\n(.*?)```", text, re.DOTALL))
    steps = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)(?:\$ echo \$\?\n(\d)\n)?", session, re.MULTILINE)
    assert [status for *_, status in steps].count("1") == failures
    for command, shown, expected in steps:
        status, output = run(command, tmp_path)
        assert status == int(expected or 0), f"{command}\n{output}"
        assert first_line_missing(shown, output) is None, f"{command}\n{output}"


def test_the_quoted_lines_are_those_of_the_mended_file():
    (quoted,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    source = (ROOT / "examples" / "tutorial" / "mended.py").read_text()
    assert set(quoted.splitlines()) <= {line.strip() for line in source.splitlines()}
