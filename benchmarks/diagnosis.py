"""How well findings are grouped into faults and ranked, and what the diagnosis costs.

LABELS.json maps each operator to its true faults: `{"fault": NAME, "class": "serious" or anything
else, "ids": [findings]}`. Exit status 1: a target was missed.
"""

import argparse
import json
import sys
import time
from collections import Counter
from itertools import combinations
from pathlib import Path

import opgate
from opgate.engine import share as engine
from opgate.results.storage import write_results

TOP = 15


def timed_check(ops, impl):
    """The results, and the time of the diagnosis over that of the rest of the same run."""
    spent, diagnose = 0.0, engine.diagnose

    def timed(*arguments):
        nonlocal spent
        started = time.perf_counter()
        diagnose(*arguments)
        spent += time.perf_counter() - started

    engine.diagnose = timed
    started = time.perf_counter()
    results = opgate.check(*ops, impl=impl)
    return results, spent / (time.perf_counter() - started - spent)


def pairwise(results, truths):
    """Precision and recall over the pairs of one operator. Copies in other cells count once."""
    ours = {one: fault.id for fault in results.faults for one in fault.findings}
    units = {
        (one.op, one.clause, one.kind, one.region, frozenset(truths[one.id])): one
        for one in reversed(results.findings)
        if one.id in truths
    }
    pairs = Counter(
        (ours[a.id] == ours[b.id], bool(truths[a.id] & truths[b.id]))
        for a, b in combinations(units.values(), 2)
        if a.op == b.op
    )
    right = pairs[True, True]
    return right / (right + pairs[True, False]), right / (right + pairs[False, True])


def serious_among_first(results, truths, serious):
    """A fault counts by the label of most of its findings. One with no label is not serious."""
    votes = (
        Counter(label for one in fault.findings for label in truths.get(one, ()))
        for fault in results.faults[:TOP]
    )
    return sum(bool(vote) and vote.most_common(1)[0][0] in serious for vote in votes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, metavar="LABELS.json")
    parser.add_argument("--impl", default="paddle")
    parser.add_argument("--keep", type=Path, metavar="RESULTS.json")
    options = parser.parse_args()
    labels = json.loads(options.labels.read_text("utf-8"))
    truths, serious = {}, set()
    for op, faults in labels.items():
        for fault in faults:
            serious |= {(op, fault["fault"])} if fault["class"] == "serious" else set()
            for finding in fault["ids"]:
                truths.setdefault(finding, set()).add((op, fault["fault"]))
    results, overhead = timed_check(labels, options.impl)
    if options.keep:
        write_results(results, options.keep)
    precision, recall = pairwise(results, truths)
    first = serious_among_first(results, truths, serious)
    print(f"{len(results.findings)} findings in {len(results.faults)} faults")
    print(f"pairwise precision {precision:.2f} and recall {recall:.2f}; the target is 0.80")
    print(f"{first} of the first {TOP} faults are serious; the target is 12")
    print(f"diagnosis adds {overhead:.0%}; the target is at most 30%")
    return int(min(precision, recall) < 0.8 or first < 12 or overhead > 0.3)


if __name__ == "__main__":
    sys.exit(main())
