import re

import pytest
from markdown_it import MarkdownIt
from opgate.audit.output import terminal_summary, write_audit
from opgate.audit.run import audit_suite

MARKUP = "<img src=x>|[a](b)`*"
SUITE = f"""
import numpy as np
import pytest
from numpy.testing import assert_allclose

@pytest.mark.parametrize("size", [1.0, 1e-9], ids=["one", {MARKUP!r}])
def test_small(size):
    assert_allclose(size * (1 + 1e-15), size, atol=1e-6)

@pytest.mark.parametrize("name", [{MARKUP!r}])
def test_nothing(name):
    assert name

def forgetful(got, rtol):
    rtol = 1e-5
    assert_allclose(got, 0.1, rtol)

def test_single():
    forgetful(np.float32(0.1), rtol=1e-6)
    assert_allclose(np.float16(0.1), 0.1, rtol=0.2)
    assert_allclose(np.float32(0.1), 0.1, rtol=1e-3)
"""


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("audit")
    (folder / "test_a.py").write_text(SUITE)
    audit = audit_suite([str(folder / "test_a.py"), f"--rootdir={folder}"], max_slack=3)
    write_audit(audit, folder)
    (folder / "terminal.txt").write_text(terminal_summary(audit))
    return folder


def test_page(out, open_page):
    page = open_page(out / "audit.html")
    assert "Gate failed" in page.inner_text(".verdict")
    assert page.inner_text("main").count(MARKUP) == 2
    assert "overwrites rtol=1e-06 with 1e-05" in page.inner_text("main")
    assert page.locator("#loosest, #overwritten").count() == 2
    assert page.locator("img").count() == 0


def test_markdown_and_terminal_say_the_same(out):
    html = MarkdownIt().enable("table").render((out / "audit.md").read_text(encoding="utf-8"))
    assert html.count("<table>") == 6
    assert html.count("&lt;img src=x&gt;|[a](b)`*") == 2
    for text in (html, (out / "terminal.txt").read_text()):
        assert "a float32 result would pass" in text
        assert "rtol=2e-15, atol=2e-14" in text
        assert "overwrites rtol=1e-06 with 1e-05" in text


def test_the_loosest_checks_of_each_dtype_are_shown_worst_first(out):
    sections = (out / "audit.md").read_text(encoding="utf-8").split("\n## ")
    (loosest,) = (each for each in sections if each.startswith("The loosest"))
    dtypes = re.findall(r"\| (float\d+) \|", loosest)
    assert dtypes == ["float64", "float32", "float16", "float32"]
    terminal = (out / "terminal.txt").read_text()
    shown = ["float32 (rtol=0.001", "float16 (rtol=0.2", "float32 (rtol=1e-05"]
    assert sorted(shown, key=terminal.index) == shown
