"""Runs the commands of docs/tutorial.md, and holds the page to what they print."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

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
    done = subprocess.run(
        PROGRAMS[program] + arguments,
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if target:
        (folder / target).write_text(done.stdout, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


def pattern(shown: str) -> str:
    """`...` stands for anything, and a measured figure for any other."""
    parts = re.split(r"(\.\.\.|-?\d+\.\d+|-?\d+e[-+]\d+)", shown)
    return "".join(
        re.escape(part) if index % 2 == 0 else ".*" if part == "..." else r"[-+.e\d]+"
        for index, part in enumerate(parts)
    )


@pytest.mark.parametrize(("page", "failures"), [("tutorial.md", 3), ("kernels.md", 2)])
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
        for line in shown.splitlines():
            assert re.search(pattern(line), output), f"{command}\n{line}\n{output}"


def test_the_quoted_lines_are_those_of_the_mended_file():
    (quoted,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    source = (ROOT / "examples" / "tutorial" / "mended.py").read_text()
    assert set(quoted.splitlines()) <= {line.strip() for line in source.splitlines()}
