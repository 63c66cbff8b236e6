"""A run in words, the same in every kind of report."""

import json
import re
from collections import Counter
from typing import Any

from ..cases.call import OF_A_PAIR
from ..faults.grouping import grouped
from ..results.model import Cell, Fault, Finding, Gap, Results


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def brief(value: Any, width: int = 70) -> str:
    """A JSON value on one line."""
    text = (
        value if isinstance(value, str) else json.dumps(value, ensure_ascii=False).replace('"', "")
    )
    return text if len(text) <= width else text[: width - 3] + "..."


def arguments(finding: Finding, width: int = 70) -> str:
    parts = [f"{name}={brief(value, width)}" for name, value in finding.args.items()]
    if witness := finding.witness:
        laid_out = {"contiguous": [], "refilled": ["updated in place since the last call"]}
        laid_out |= {one: [f"{' and '.join(witness.views)} in one memory"] for one in OF_A_PAIR}
        parts += laid_out.get(witness.layout, [f"{witness.layout} view"])
        parts += [f"{witness.form} form"] * (witness.form != "function")
        parts += ["first axis -1"] * bool(witness.unknown_dims)
        parts += [f"at {witness.at}"] * bool(witness.at)
    return ", ".join(parts)


def verdict(results: Results) -> str:
    if results.unfinished:
        left = plural(len(results.unfinished), "operator")
        return f"UNFINISHED: the run has not checked {left}, from {results.unfinished[0]} on"
    if not results.judged_anything and not results.stopped and not results.incomplete:
        return "NOTHING JUDGED: no implementation could run what was asked"
    gating = sum(fault.gating for fault in results.faults)
    others = len(results.faults) - gating
    faults = plural(gating, "gating fault")
    faults += f" ({plural(len(results.gating), 'finding')})" if gating else ""
    points = plural(sum(cell.points for cell in results.cells), "point")
    rest = f", and {others:,} not gating" if others else ""
    if cases := sum(len(places) for cell in results.cells for places in cell.declined.values()):
        rest += f"; {plural(cases, 'case')} not supported"
    if dims := results.environment.dims:
        rest += f"; only at {', '.join(f'{name}={length}' for name, length in dims.items())}"
    rest += "; with TF32" * bool(results.environment.tf32)
    if results.stopped:
        stopped = f"{plural(len(results.stopped), 'check')} of the baseline no longer run"
        stopped += "s" * (len(results.stopped) == 1)
        return f"FAILED: {stopped}; {faults}{rest}; {points} judged"
    if gating:
        return f"FAILED: {faults}{rest}; {points} judged"
    if results.incomplete:
        cells = plural(len({cell.key for cell, _ in results.incomplete}), "cell")
        return f"INCOMPLETE: {cells} left something unjudged{rest}; {points} judged"
    if results.broken:
        return f"INCOMPLETE: {plural(len(results.broken), 'cell')} could not run; {points} judged"
    return f"PASSED: no gating fault{rest}; {points} judged"


def summary(cells: list[Cell], faults: list[Fault]) -> str:
    """What became of one operator on one implementation, in a word or two."""
    statuses = Counter(cell.status for cell in cells)
    if gating := sum(fault.gating for fault in faults):
        return f"FAIL {gating}"
    if any(gap.gating for cell in cells for gap in cell.gaps):
        return "INCOMPLETE"
    if statuses["fail"]:
        return f"fail {len(faults)}"
    if statuses["incomplete"]:
        return "incomplete"
    if not statuses["pass"]:
        return "not run" if statuses["not-run"] else "-"
    return "pass" if statuses["pass"] == len(cells) else f"pass {statuses['pass']}/{len(cells)}"


def matrix(results: Results) -> dict[str, list[str]]:
    """By operator, an entry for each implementation."""
    cells = grouped(results.cells, lambda cell: (cell.op, cell.impl))
    faults = grouped(results.faults, lambda fault: (fault.op, fault.impl))
    stopped = {(change.op, change.impl) for change in results.stopped}

    def entry(subject: tuple[str, str]) -> str:
        text = summary(cells.get(subject, []), faults.get(subject, []))
        return "STOPPED" if subject in stopped and not text.startswith("FAIL") else text

    impls = results.environment.implementations
    return {op: [entry((op, impl)) for impl in impls] for op in results.operators}


def incomplete(results: Results) -> list[str]:
    """A line for each gap that fails the run, told once for all its cells."""
    groups: dict[tuple[object, ...], list[tuple[Cell, Gap]]] = {}
    for cell, gap in results.incomplete:
        place = (
            ()
            if gap.cause in ("oracle-error", "internal-error")
            else (cell.impl, gap.clause, gap.region)
        )
        groups.setdefault((cell.op, gap.cause, *place), []).append((cell, gap))
    return [describe_gap(*group[0], len(group) - 1) for group in groups.values()]


def describe_gap(cell: Cell, gap: Gap, others: int = 0) -> str:
    place = "/".join(filter(None, (gap.clause, gap.region)))
    also = f", +{others} like it" if others else ""
    where = ", ".join(filter(None, (f"{cell.op} on {cell.impl}", place)))
    return f"{where} ({cell.dtype}, {cell.mode}{also}): {gap.cause}: {brief(gap.message, 600)}"


def declined(results: Results) -> list[str]:
    """A line for each reason for which a contribution raised NotImplementedError."""
    groups: dict[tuple[str, str, str], list[tuple[str, str]]] = {}
    for cell in results.cells:
        for reason, places in cell.declined.items():
            # A message may quote the size that it declines.
            key = cell.op, cell.impl, re.sub(r"\d+", "", reason)
            groups.setdefault(key, []).extend((reason, f"{at} {cell.dtype}") for at in places)
    lines = []
    for (op, impl, _), cases in groups.items():
        clauses, dtypes = (
            ", ".join(dict.fromkeys(place.split()[part].split("/")[0] for _, place in cases))
            for part in (0, 1)
        )
        where = f"{plural(len(cases), 'case')} in {dtypes}, of {brief(clauses)}"
        lines.append(f"{op} on {impl}: {where}: {brief(cases[0][0], 160)}")
    return lines


def not_run(results: Results) -> dict[tuple[str, str], list[str]]:
    """By implementation and reason: what binds it and yet did not run."""
    gaps: dict[tuple[str, str], dict[str, None]] = {}
    for cell in results.cells:
        if cell.status == "not-run":
            gaps.setdefault((cell.impl, str(cell.reason)), {})[cell.op] = None
            continue
        for name, clause in cell.clauses.items():
            if clause.status == "not-run":
                gaps.setdefault((cell.impl, str(clause.reason)), {})[f"{cell.op} {name}"] = None
    for impl, info in results.environment.implementations.items():
        for op, operator in results.operators.items():
            for region in operator.left_out:
                gaps.setdefault((impl, "left out at these --dims"), {})[f"{op} {region}"] = None
        # Only one that is called like a framework can differ: it may lack a gradient, say.
        for one in results.differences if info.kind == "contribution" else ():
            if one.impl == impl:
                gaps.setdefault((impl, brief(one.message, 160)), {})[f"{one.op} {one.clause}"] = (
                    None
                )
    return {key: list(names) for key, names in gaps.items()}
