"""Checks the random operators again and again, on other seeds. Exits 1 on a false alarm.

A false alarm is a statistical test that fails on half of the seeds or fewer. A draw outside the
support is no matter of chance, however rare. Every failure is printed, for a person to read.
"""

import argparse
import sys
from collections import defaultdict

from opgate.engine.check import check_with
from opgate.engine.selection import Selection
from opgate.spec.loader import find_specs
from opgate.spec.parts import whole_of


def random_specs(targets):
    """With only the clauses that hold draws to their law, in the regions that the spec lists."""
    for spec in find_specs(targets):
        parts = [part for part in spec.all_parts if part.draws]
        for part in parts:
            clauses = part.clauses.items()
            part.clauses = {n: c for n, c in clauses if c.check == "values" and c.is_plain}
        if parts:
            yield whole_of(parts)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="OP")
    parser.add_argument("--impl", action="append", default=[])
    parser.add_argument("--dtype", action="append", default=[])
    parser.add_argument("--effort", default="normal")
    parser.add_argument("--seeds", type=int, nargs=2, default=[1, 20], metavar=("FIRST", "LAST"))
    options = parser.parse_args()
    specs, seeds = (
        list(random_specs(options.targets)),
        range(options.seeds[0], options.seeds[1] + 1),
    )
    chosen = {"impls": options.impl, "dtypes": options.dtype, "effort": options.effort}
    failed = defaultdict(dict)
    with Selection(**chosen).runner() as runner:
        for seed in seeds:
            results = check_with(runner, specs, Selection(seed=seed, **chosen))
            for one in results.findings:
                if one.witness and one.witness.tally:
                    place = one.impl, one.full_name, one.region, one.witness.tally.of
                    failed[place][seed] = f"{one.args} {one.message}"
            judged = sum(cell.points for cell in results.cells)
            print(f"seed {seed}: {judged} elements judged", flush=True)
    for place, by_seed in failed.items():
        print(*place, f"fails on {len(by_seed)} of {len(seeds)}:", next(iter(by_seed.values())))
    counts = [len(by_seed) for place, by_seed in failed.items() if place[-1] != "strays"]
    return int(any(2 * count <= len(seeds) for count in counts))


if __name__ == "__main__":
    sys.exit(main())
