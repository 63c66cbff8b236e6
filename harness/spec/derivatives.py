"""The clauses on further derivatives, which follow from a spec's clause on the gradient."""

import copy
from typing import Any

from .model import CONTROL_REGION


def derivative_clauses(
    data: dict[str, Any], others: list[dict[str, Any]], shared: dict[str, Any]
) -> dict[str, Any]:
    """`data` has not been validated yet."""
    plain = (one for one in others if not one.keys() & {"via", "shapes", "passes"})
    if (gradient := next((one for one in plain if one.get("check") == "gradient"), None)) is None:
        return {}
    clauses = copy.deepcopy(shared)
    accuracy = gradient.get("accuracy") or data.get("accuracy")
    contract, budget = (
        accuracy.get(key) if isinstance(accuracy, dict) else None for key in ("contract", "budget")
    )
    for clause in clauses.values():
        if CONTROL_REGION not in (regions := gradient.get("regions", [CONTROL_REGION])):
            clause["regions"] = regions
        if contract == "accumulated":
            del clause["accuracy"]
        elif contract == "scaled" and isinstance(budget, int | float):
            clause["accuracy"]["budget"] *= max(
                1, budget / shared["forward-mode"]["accuracy"]["budget"]
            )
        if isinstance(accuracy, dict) and contract == "scaled" and "scale" in accuracy:
            clause["accuracy"]["scale"] = accuracy["scale"]
    if "outputs" in gradient:
        clauses["second-derivative"]["outputs"] = gradient["outputs"]
    return clauses
