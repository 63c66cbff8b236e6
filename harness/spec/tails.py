"""The clauses that show what a `scale` excuses, where that is the whole of a small result."""

from .model import TAILS, Accuracy, Clause, Spec

_SOME_DIGITS = Accuracy(
    contract="scaled", budget=1 << 16, reason="That leaves two digits of a float32."
)


def tail_clauses(spec: Spec) -> dict[str, Clause]:
    """A half type has too few digits to tell a lost tail from a rounding."""
    keys = {
        "says": "A result that is far below the usual size still has some right digits.",
        "accuracy": _SOME_DIGITS,
        "strict": True,
        "optional": True,
        "sample": 1,
        "graph_sample": 0,
    }
    promised = {one for names in spec.dtypes.values() for one in names}
    tails = {}
    for name, clause in spec.clauses.items():
        is_excused = (
            clause.check in ("values", "gradient") and (clause.accuracy or spec.accuracy).scale
        )
        wide = [one for one in ("float32", "float64") if one in (clause.dtypes or promised)]
        if is_excused and wide and clause.is_usual and not spec.draws:
            tails[name + TAILS] = clause.model_copy(update=keys | {"dtypes": wide})
    return {name: one for name, one in tails.items() if name not in spec.clauses}
