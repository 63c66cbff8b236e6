"""Prints which of the planted mistakes `opgate check` catches. Run it from the repository's root.

A mistake counts only if it is wrong on its own witness, and the same subject without it passes.
"""

import argparse
import fnmatch

from opgate.engine.evaluator import GRADIENT, VALUES, Evaluator
from opgate.engine.runner import Runner
from opgate.spec.loader import find_spec
from opgate.strength.trial import first_catch, plans_for
from opgate.strength.twin import Twin

from . import mistakes  # noqa: F401
from .catalogue import PLANTED, Planted
from .subject import InProcess, backward_of, call_of, functions_of


def evaluator_of(twin: Twin, planted: Planted | None) -> Evaluator:
    return Evaluator(twin.oracle, InProcess(functions_of(twin, planted)), "eager", strict=False)


def is_wrong_on_its_witness(twin: Twin, planted: Planted) -> bool:
    args = planted.witness()
    if any(map(callable, args.values())):
        right, wrong = (functions_of(twin, one)["subject"] for one in (None, planted))
        return repr(right(**planted.witness())) != repr(wrong(**args))
    grad_out = args.pop("grad_out", None)
    call = call_of(twin.spec, **args)
    call = backward_of(call, grad_out) if planted.backward else call
    subject = functions_of(twin, planted)["subject_grad" if planted.backward else "subject"]
    evaluator = evaluator_of(twin, planted)
    # The witness may be a view, which a Call does not keep.
    evaluator.worker._functions["subject_grad" if planted.backward else "subject"] = lambda *_: (
        subject(**planted.witness())
    )
    judgement = evaluator.judge(call, GRADIENT if planted.backward else VALUES)
    return bool(judgement.failures)


def catch(twin: Twin, planted: Planted, seed: int) -> str | None:
    for plan in plans_for(twin.spec, seed, "normal"):
        if caught := first_catch(evaluator_of(twin, planted), plan):
            place, judgement = caught
            if evaluator_of(twin, None).judge(judgement.call, judgement.clause).failures:
                raise RuntimeError(f"{planted.op} fails {'/'.join(place)} with no mistake in it")
            message = (judgement.failures or judgement.shared)[0].message
            return f"{'/'.join(place)} in {plan.dtype}: {message}"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("pattern", nargs="*", default=["*"], help="such as 'cummax:*'")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chosen = [one for one in PLANTED if any(fnmatch.fnmatch(one.name, p) for p in options.pattern)]
    caught = 0
    with Runner() as runner:
        for planted in chosen:
            twin = Twin(runner.oracle(find_spec(planted.op)))
            note = "" if is_wrong_on_its_witness(twin, planted) else " [its witness passes]"
            evidence = catch(twin, planted, options.seed)
            caught += evidence is not None
            print(
                f"{'caught  ' if evidence else 'SURVIVED'}  {planted.name}  {evidence or ''}{note}",
                flush=True,
            )
    print(f"{caught} of {len(chosen)} caught ({caught / max(len(chosen), 1):.0%})")


if __name__ == "__main__":
    main()
