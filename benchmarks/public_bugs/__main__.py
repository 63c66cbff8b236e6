"""Sets each public bug report beside the faults that `check` finds in its operator today.

    python -m benchmarks.public_bugs [OP...]

It first sees that the bug lasts, in a process of its own. Whether a fault has the report's cause
takes a reader to say, so the closing table is of the labels from each set's first run.
"""

import sys
from collections import Counter

import opgate
from opgate.spec.loader import find_specs

from .sets import SETS, lasts


def faults_of(report):
    listed = find_specs([report.op])[0].dtypes_on("cpu")
    dtype = report.dtype if report.dtype in listed else listed[0]
    impl = report.impl.replace("numpy", "scipy")
    return opgate.check(report.op, impl=impl, mode="eager", dtype=dtype).faults


def main(ops):
    for report in (one for own in SETS.values() for one in own if not ops or one.op in ops):
        state = "lasts" if lasts(report) else "IS GONE"
        print(f"{report.issue} {state}, and was {report.first_run}: {report.lasts.__doc__}")
        for fault in faults_of(report):
            print(f"  {'gates' if fault.gating else 'shown'}: {fault.title}", flush=True)
    print("\n| set | reports | gated | shown | missed |\n|---|--:|--:|--:|--:|")
    for name, reports in SETS.items():
        counts = Counter(one.first_run for one in reports)
        row = name, len(reports), counts["gated"], counts["shown"], counts["missed"]
        print("|", " | ".join(map(str, row)), "|")


if __name__ == "__main__":
    main(sys.argv[1:])
