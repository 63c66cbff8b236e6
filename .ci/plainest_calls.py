"""Makes each spec's plainest call in another interpreter, and lists the bindings that fail there
and not here: `plainest_calls.py PYTHON FRAMEWORK...`. It is for the frameworks' lowest versions."""

import sys

from opgate.cases.plan import Plan
from opgate.engine.selection import Selection
from opgate.impls.call_text import Inexpressible
from opgate.spec.loader import find_specs

python, *frameworks = sys.argv[1:]
plans = [
    Plan(part, dtype, 0, "quick")
    for spec in find_specs([])
    for part in spec.all_parts[:1]
    for dtype in part.dtypes_on("cpu")[:1]
]
broken = 0
for name in frameworks:
    [old], [new] = (Selection(impls=[name], python=one).implementations() for one in (python, None))
    with Selection().runner() as there, Selection().runner() as here:
        ran = 0
        for plan in plans:
            oracle = here.oracle(plan.spec)
            try:
                outcome = there.evaluator(oracle, old).run(plan.control)
            except Inexpressible:
                continue
            ran += outcome.status == "ok"
            if (
                outcome.status != "ok"
                and here.evaluator(oracle, new).run(plan.control).status == "ok"
            ):
                broken += 1
                print(f"{name}: {plan.spec.op}: {outcome.message[:150]!r}")
        print(f"{name} {there.worker(old).version}: {ran} operators ran", flush=True)
sys.exit(bool(broken))
