"""The precision report: one self-contained HTML file, and Markdown with a page for each family."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ..errors import OpgateError
from ..faults.grouping import grouped
from ..files import write_atomically
from ..results.model import SEVERITIES, Results
from . import plots, wording
from .explanation import explanation
from .fault_view import FaultView, fault_views, finding_line
from .merging import merge
from .pages import inline_script, render_html, render_markdown
from .precision_view import sections, set_aside
from .repro import repro_script

_MOST_SERIOUS_FAULTS = 60
"""For each implementation on the first page."""


def write_precision_report(runs: Sequence[Results], out: Path) -> Path:
    """Returns the file to open."""
    merged = merge(runs)
    views = fault_views(merged.results)
    operators = sections(merged, views)
    for section in operators:
        for plot in section.plots:
            picture = render_html("plots.svg.jinja", op=section.op, plot=plot, geometry=plots)
            write_atomically(out / _plot_file(section.op, plot.dtype), picture, durable=False)
    families = grouped(operators, lambda section: _file_name(section.operator.family))
    view = {
        "merged": merged,
        "views": views,
        "sections": operators,
        "families": dict(sorted(families.items())),
        "family_of": {one.op: name for name, own in families.items() for one in own},
        "severities": SEVERITIES,
        "counts": Counter((fault.impl, fault.severity) for fault in merged.results.faults),
        "most_serious": _MOST_SERIOUS_FAULTS,
        "wording": wording,
        "geometry": plots,
        "set_aside": set_aside,
        "finding_line": finding_line,
        "handouts": lambda one: _handouts(merged.results, one),
        "anchors": _anchors(views),
        "unjudged": grouped(merged.results.incomplete, lambda pair: (pair[0].op, pair[0].impl)),
        "plot_file": _plot_file,
    }
    for name, own in families.items():
        page = render_markdown("family.md.jinja", **view | {"family": name, "sections": own})
        write_atomically(out / "families" / f"{name}.md", page, durable=False)
    write_atomically(out / "precision.md", render_markdown("precision.md.jinja", **view))
    page = render_html("precision.html.jinja", behaviour=inline_script("filters.js"), **view)
    write_atomically(out / "precision.html", page)
    return out / "precision.html"


def _anchors(views: list[FaultView]) -> dict[tuple[str, str], str]:
    """A fault's id, with a number where runs on several machines have the same fault."""
    return {
        (name, one.fault.impl): name + f"-{at + 1}" * bool(at)
        for name, alike in grouped(views, lambda one: one.fault.id).items()
        for at, one in enumerate(alike)
    }


def _handouts(results: Results, view: FaultView) -> dict[str, str]:
    """The script and the bug report, or why there is none. The page joins the two for a copy."""
    try:
        script = repro_script(results, view.example) if view.example.witness else ""
        report = explanation(results, view.fault, view.example, with_script=False)
    except OpgateError as error:
        return {"script": "", "report": "", "lack": str(error)}
    return {"script": script, "report": report, "lack": "" if script else "no single call shows it"}


def _plot_file(op: str, dtype: str) -> str:
    return f"plots/{_file_name(f'{op}-{dtype}')}.svg"


def _file_name(name: str) -> str:
    # The names come from a file that anyone may have written.
    return re.sub(r"[^\w-]", "_", name)
