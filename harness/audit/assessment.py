"""From measures to slack, flags and tighter tolerances. Pure functions."""

import math

from ..rounding import round_up
from .arguments import ATOL_OF_NO_DIGITS, PLAIN_UNITS, as_arguments
from .model import Flag, Suggestion
from .records import Check, Measure, Tolerance

# A suggestion leaves this factor above the worst error, for other seeds and machines.
ALL_EMPTY = "the arrays are empty"
MARGIN = 10
# A check is fragile when an error twice as large would fail it.
FRAGILE_SHARE = 0.5
_FLOAT32_EPSILON = 2.0**-23


def needed_share(check: Check, measure: Measure) -> float | None:
    """The share of the tolerance that is needed: the error seen, but at least one rounding."""
    if not measure.finite_elements:
        return None
    # An expected zero has no scale of its own; 1 is assumed.
    atol = check.tolerance.atol
    reach = measure.reach or (1 / atol if atol else math.inf)
    rounding = check.epsilon / 2 * reach if check.epsilon else 0.0
    return min(1.0, max(measure.used, rounding)) or None


def slack_digits(check: Check, measure: Measure) -> float | None:
    share = needed_share(check, measure)
    return None if share is None else round(abs(math.log10(share)), 2)


def flags(check: Check, measure: Measure) -> list[Flag]:
    """At most one, since their remedies exclude each other."""
    if measure.vacuous == measure.comparisons:
        return ["vacuous"]
    if check.epsilon and measure.used > FRAGILE_SHARE:
        return ["fragile"]
    if (
        check.dtype in ("float64", "complex128")
        and measure.reach > 0
        and not measure.needs_float64_range
        and measure.used + _FLOAT32_EPSILON * measure.reach <= 1
    ):
        return ["loose"]
    return []


def remark(check: Check, measure: Measure) -> str:
    reasons = {
        "an all-zero result would pass": measure.zero_would_pass,
        "a value is compared with itself": measure.with_itself,
        ALL_EMPTY: measure.empty,
    }
    cannot_fail = " or ".join(reason for reason, count in reasons.items() if count)
    remarks = []
    match flags(check, measure):
        case ["vacuous"]:
            return cannot_fail
        case ["fragile"]:
            remarks.append(f"the error uses {measure.used:.0%} of the tolerance")
        case ["loose"]:
            remarks.append("a float32 result would pass")
    if cannot_fail:
        remarks.append(f"in {measure.vacuous} of {measure.comparisons} comparisons {cannot_fail}")
    return "; ".join(remarks)


def suggest(check: Check, measure: Measure) -> Suggestion | None:
    """Scales the whole tolerance down, so every comparison seen still passes with the margin."""
    share = needed_share(check, measure)
    rtol, atol, unit = old = check.tolerance
    if share is None or not check.epsilon or not math.isfinite(rtol + atol):
        return None
    factor = MARGIN * share
    # Rounding up can add a digit, and a suggestion that a zero would still pass is no remedy.
    if factor > 0.5 or (measure.zero_would_pass and measure.reach <= 10 * factor):
        return None
    if lead := ATOL_OF_NO_DIGITS.get(unit):
        new = Tolerance(0.0, float(f"{lead}e{math.ceil(math.log10(atol * factor / lead))}"), unit)
    elif unit == "significant":
        new = Tolerance(float(f"1e{math.ceil(math.log10(rtol * factor))}"), 0.0, unit)
    elif unit in PLAIN_UNITS:
        # Where atol dominates, scaling alone would take rtol far below one rounding.
        least_rtol = MARGIN * check.epsilon / 2
        new = Tolerance(
            # Where only zeros are expected, rtol plays no part.
            min(rtol, round_up(max(rtol * factor, least_rtol))) if measure.reach else rtol,
            min(atol, round_up(atol * factor)),
            unit,
        )
    else:
        new = Tolerance(math.ceil(rtol * factor / check.epsilon) * check.epsilon, 0.0, unit)
    if new.rtol >= old.rtol and new.atol >= old.atol:
        return None
    return Suggestion(rtol=new.rtol, atol=new.atol, text=as_arguments(new, check.epsilon))
