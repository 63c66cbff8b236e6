import subprocess
import sys
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from opgate.report.precision import write_precision_report
from opgate.report.precision_view import _where
from opgate.results.model import Cell
from opgate.results.storage import read_results, write_results

MARKUP = "<script>alert(1)</script>|[a](b)`*"
CONTRIBUTIONS = """
import numpy as np
import scipy.special

def sound(x, name=None):
    return scipy.special.digamma(x.astype("float64")).astype(x.dtype)

def banded(x, name=None):
    return np.where((x > 10) & (x < 20), sound(x) * np.float32(1.01), sound(x))

twin = banded
"""


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("check")
    (folder / "mine.py").write_text(CONTRIBUTIONS)
    impls = [f"--impl=mine.py:{name}" for name in ("banded", "twin", "sound")]
    command = [sys.executable, "-m", "opgate", "check", "digamma", "--dtype=float32", *impls]
    subprocess.run([*command, "--out=."], cwd=folder, capture_output=True, check=False)
    return folder


@pytest.fixture
def results(out):
    return read_results(out / "results.json")


def test_page(out, open_page):
    page = open_page(out / "precision.html")
    assert page.inner_text(".verdict").startswith("FAILED")
    assert "FAIL" in page.locator("#matrix td").first.inner_text()
    assert "there is no banded_grad beside it" in page.inner_text("main")
    fault = page.locator(".fault", has_text="mine.py:banded: float32 digamma is wrong by 1%").first
    assert "shared with mine.py:twin" in fault.inner_text()
    script = fault.locator(".script").text_content()
    done = subprocess.run([sys.executable, "-c", script], cwd=out, capture_output=True, check=False)
    assert b"AssertionError" in done.stderr


def test_faults_can_be_searched_and_filtered(out, results, open_page):
    page = open_page(out / "precision.html")
    shown = page.locator(".fault:visible")
    assert shown.count() == len(results.faults) >= 2
    assert "wrong" in shown.first.locator(".tag").inner_text()
    page.select_option("[name=severity]", "api")
    assert shown.count() == sum(fault.severity == "api" for fault in results.faults)
    page.select_option("[name=severity]", "wrong")
    assert shown.count() == sum(fault.severity == "wrong" for fault in results.faults) == 2
    page.select_option("[name=impl]", "mine.py:twin")
    page.select_option("[name=dtype]", "float32")
    page.select_option("[name=op]", "digamma")
    page.fill("[name=search]", "1% WRONG")
    assert page.inner_text("output") == f"1 of {len(results.faults)} faults"
    page.fill("[name=search]", "no such words")
    assert shown.count() == 0


def test_a_link_opens_its_section_and_no_script_is_needed(out, browser):
    page = browser.new_page()
    page.goto((out / "precision.html").as_uri())
    page.locator(".operator li a").last.click()
    assert "opgate explain" in page.inner_text(".fault[open]")
    plain = browser.new_page(java_script_enabled=False)
    plain.goto((out / "precision.html").as_uri())
    assert plain.locator("svg.plot").first.is_visible()


def test_the_planted_band_stands_above_the_budget_where_it_lies(out, open_page):
    panels = open_page(out / "precision.html").locator("svg.plot")
    box = "node => { const {x, y, width} = node.getBBox(); return {x, y, width} }"
    banded = panels.first
    stems, budget = (banded.locator(name).evaluate(box) for name in (".stems", ".budget"))
    one, ten, hundred = (
        int(banded.locator("g").first.get_by_text(tick, exact=True).get_attribute("x"))
        for tick in ("1", "10", "100")
    )
    # A region that spans the whole exponent range has bins of several octaves.
    assert one < stems["x"] < (ten + hundred) / 2
    assert ten < stems["x"] + stems["width"] < hundred
    assert stems["y"] < budget["y"] - 50
    assert panels.last.locator(".stems").get_attribute("d") == ""


def test_markdown_tables_are_tables_and_its_plots_exist(out):
    front = MarkdownIt().enable("table").render((out / "precision.md").read_text("utf-8"))
    assert (front.count("<table>"), front.count("<h2>Serious faults of")) == (1, 2)
    assert 'href="families/special.md#digamma"' in front
    text = (out / "families/special.md").read_text(encoding="utf-8")
    html = MarkdownIt().enable("table").render(text)
    assert html.count("<table>") == text.count("\n|---|") == 4
    assert 'src="../plots/digamma-float32.svg"' in html
    assert ElementTree.parse(out / "plots/digamma-float32.svg").getroot().tag.endswith("svg")


def test_report_repeats_the_files_of_check_byte_for_byte(out, run_opgate, tmp_path):
    assert run_opgate("report", out / "results.json", "--out=.").returncode == 0
    for name in (
        "precision.html",
        "precision.md",
        "families/special.md",
        "plots/digamma-float32.svg",
    ):
        assert (tmp_path / name).read_bytes() == (out / name).read_bytes()


def test_machines_stand_side_by_side(out, results, run_opgate, tmp_path):
    here = results.environment.system
    results.environment.system, results.findings, results.faults = "Elsewhere", [], []
    results.operators["digamma"].digest = "another"
    write_results(results, tmp_path / "other.json")
    run_opgate("report", out / "results.json", "other.json", "--out=.")
    text = (tmp_path / "families/special.md").read_text(encoding="utf-8")
    header = next(line for line in text.splitlines() if line.startswith("| |"))
    assert [name.split()[:2] for name in header.split("|")[2:4]] == [
        ["mine.py:banded", f"({here}"],
        ["mine.py:banded", "(Elsewhere"],
    ]
    assert "different versions of this spec" in text


def test_text_from_results_stays_text(results, open_page, tmp_path):
    op = f"../{MARKUP}"
    operator = results.operators.pop("digamma")
    results.operators[op] = operator
    operator.summary = operator.signature = operator.clauses["values"].says = MARKUP
    for each in [*results.cells, *results.findings, *results.faults]:
        each.op, each.impl = op, MARKUP
    for finding in results.findings:
        finding.message = finding.got = MARKUP
    for fault in results.faults:
        fault.title = fault.cause = f"</noscript>{MARKUP}"
    operator.family = op
    page = open_page(write_precision_report([results], tmp_path / "out"))
    assert page.inner_text(".operator summary") == op
    assert f"cause </noscript>{MARKUP}" in page.inner_text(".fault")
    pages = sorted(tmp_path.rglob("*.md"))
    assert [page.parent.name for page in pages] == ["families", "out"]
    html = MarkdownIt().enable("table").render("\n".join(one.read_text("utf-8") for one in pages))
    assert "<script" not in html
    assert 'href="b"' not in html
    (plot,) = tmp_path.rglob("*.svg")
    assert plot.parent == tmp_path / "out/plots"
    assert not ElementTree.parse(plot).findall(".//{*}script")


def test_dtypes_and_modes_are_named_only_where_they_differ():
    cells = [
        Cell(op="f", impl="i", device="cpu", dtype=dtype, mode=mode, status="pass")
        for dtype in ("float32", "float64")
        for mode in ("eager", "static")
    ]
    assert _where(cells, cells) == ""
    assert _where(cells[1::2], cells) == "static"
    assert _where(cells[:3], cells) == "float32; float64 in eager"


@pytest.fixture
def crowded(results, tmp_path):
    """A page with more faults than are shown at first."""
    many = [results.faults[0].model_copy(update={"id": f"digamma-F{at:06}"}) for at in range(40)]
    return write_precision_report([results.model_copy(update={"faults": many})], tmp_path).as_uri()


def test_the_address_keeps_the_filters_and_the_open_fault(out, browser):
    page = browser.new_page()
    page.goto((out / "precision.html").as_uri())
    shown = page.locator(".fault:visible")
    everything = shown.count()
    page.select_option("[name=impl]", "mine.py:twin")
    filtered = shown.count()
    shown.first.locator("summary").first.click()
    opened = shown.first.get_attribute("id")
    page.reload()
    assert (shown.count(), page.get_attribute(".fault[open]", "id")) == (filtered, opened)
    page.go_back()
    assert shown.count() == everything > filtered
    for unseen in ("class", "igamma"):
        page.fill("[name=search]", unseen)
        assert shown.count() == 0


def test_a_fault_s_id_opens_it_and_the_keyboard_copies_its_report(crowded, browser):
    page = browser.new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    page.goto(f"{crowded}#digamma-F000035")
    page.locator(".fault[open] summary", has_text="Bug report").press("Enter")
    page.locator(".fault[open] [data-copies=report]").press("Enter")
    page.get_by_text("Copied").wait_for()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "## Versions" in copied
    assert "assert_allclose" in copied


def test_a_phone_shows_three_faults_and_more_takes_the_focus(crowded, browser):
    page = browser.new_page(viewport={"width": 375, "height": 740})
    page.goto(crowded)
    third = page.locator(".fault").nth(2).bounding_box()
    assert third["y"] + third["height"] <= 740
    page.click("#more")
    assert page.evaluate("document.activeElement.parentElement.id") == "digamma-F000030"
