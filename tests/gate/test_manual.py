"""The README shows what its commands print, and the manual's links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
SESSIONS = re.findall(
    r"```console\n\$ opgate (.*?)\n(.*?)```", README.read_text("utf-8"), re.DOTALL
)


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    ("position", "status"), [(0, 1), (1, 1), (2, 0)], ids=["engineer", "contributor", "reviewer"]
)
def test_a_first_command_prints_what_the_readme_shows(run_opgate, tmp_path, position, status):
    command, shown = SESSIONS[position]
    if command.startswith("compare"):
        pytest.importorskip("torch")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    done = run_opgate(*shlex.split(command))
    assert done.returncode == status, done.stderr
    pieces = [re.escape(piece.strip()) for piece in shown.split("...")]
    assert re.search(".*".join(pieces), done.stdout, re.DOTALL), done.stdout


@pytest.mark.parametrize("page", [README, *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    text = re.sub(r"`[^`\n]*`", "", prose_of(page))
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", text):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append((path, anchor))
    assert broken == []
