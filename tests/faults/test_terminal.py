from opgate import Results
from opgate.faults.grouping import regroup
from opgate.report.changes_terminal import print_comparison
from opgate.report.terminal import print_results
from rich.console import Console

MARKUP = "[/bold][link=x]:smile:\x1b[2J"
SHOWN = "[/bold][link=x]:smile:\\x1b[2J"


def test_markup_and_escape_codes_are_shown_and_not_obeyed(stored_results):
    results = Results.model_validate(stored_results)
    environment, finding = results.environment, results.findings[0]
    environment.implementations = {MARKUP: environment.implementations["scipy"]}
    environment.unavailable = {"absent": MARKUP}
    finding.message = MARKUP
    results.findings = [finding]
    regroup(results)
    results.baseline.known, results.baseline.notices = [], [MARKUP]
    results.baseline.updated = False
    console = Console(width=200, color_system=None)
    with console.capture() as capture:
        print_results(console, results)
        print_comparison(console, results)
    assert capture.get().count(SHOWN) == 4
    assert "\x1b" not in capture.get()
