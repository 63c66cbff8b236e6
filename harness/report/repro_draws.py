"""The lines of a repro script that count the draws of a random operator."""

from ..judge.tally import Tally
from ..spec.model import SEED

_BETWEEN_CALLS = {
    "same-seed": [],
    "other-seed": [f"{SEED} += 1"],
    "next-call": ["from_seed = id  # the generator is left where it is"],
}


def tally_lines(tally: Tally, call: list[str], as_numpy: str) -> list[str]:
    """`as_numpy` reads the variable `got`, which `call` assigns."""
    if tally.of in _BETWEEN_CALLS:
        is_same = tally.of == "same-seed"
        holds = f"{'' if is_same else 'not '}np.array_equal(first, {as_numpy}, equal_nan=True)"
        between = _BETWEEN_CALLS[tally.of]
        return [*call, f"first = {as_numpy}.copy()", *between, *call, f"assert {holds}"]
    draws = f"draws = {as_numpy}.astype(float).reshape(-1, {tally.size})[:, {tally.elements}]"
    if tally.of == "strays":
        inside = f"({tally.at[0]!r} <= draws) & (draws <= {tally.at[1]!r})"
        inside += " & (draws == np.floor(draws))" * tally.whole
        return [*call, draws, f"inside = {inside}", "assert inside.all(), draws[~inside]"]
    pairing = ["draws = draws[: len(draws) // 2 * 2].reshape(-1, 2)"] * (tally.of == "successive")
    return [
        *call,
        draws,
        *pairing,
        f"count = (draws <= {tally.at!r}).all(axis=1).sum()",
        f"assert {tally.least} <= count <= {tally.most}, count",
    ]
