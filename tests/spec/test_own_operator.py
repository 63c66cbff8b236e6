"""Runs the commands of the pages on own operators in copies of their examples."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ARRAY_EXAMPLE = ROOT / "examples" / "array_oracle"
DOC = "".join(
    (ROOT / "docs" / name).read_text("utf-8") for name in ("own-operator.md", "oracles.md")
)
SESSIONS = re.findall(r"^\$ opgate (.*?) +# exits (\d)\n((?:(?!\$|```).*\n)*)", DOC, re.MULTILINE)


def test_every_command_is_found():
    assert len(SESSIONS) == DOC.count("$ opgate") > 0


@pytest.mark.parametrize(("command", "status", "shown"), SESSIONS, ids=[s[0] for s in SESSIONS])
def test_command(edited, run_opgate, tmp_path, command, status, shown):
    if "gated_softmax" in command:
        shutil.copytree(ARRAY_EXAMPLE, tmp_path, dirs_exist_ok=True)
    done = run_opgate(*shlex.split(command))
    assert done.returncode == int(status), done.stderr
    output = " ".join((done.stdout + done.stderr).split())
    for piece in re.split(r"\.\.\.|\n", shown):
        assert " ".join(piece.split()) in output


def test_the_code_shown_is_the_examples(edited):
    folder = edited().parent
    files = "".join((folder / name).read_text("utf-8") for name in ("oracle.py", "softplus.yaml"))
    for name in ("oracle.py", "gated_softmax.yaml", "kernels.py"):
        files += (ARRAY_EXAMPLE / name).read_text("utf-8")
    listings = re.findall(r"```(?:python|yaml)\n(.*?)```", DOC, re.DOTALL)
    assert listings
    assert [listing for listing in listings if listing not in files] == []
