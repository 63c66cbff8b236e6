"""Chooses the new text of each tolerance that is written as a number in a call."""

from collections import defaultdict
from collections.abc import Iterable

from .arguments import Argument, arguments_of, as_number
from .model import Edit, Suggestion
from .records import Check, Measure, Span, Tolerance


def choose_edits(lines: Iterable[tuple[Check, Measure, Suggestion | None]]) -> list[Edit]:
    """One number may serve several tests and dtypes, so it gets the loosest value they need."""
    needs: defaultdict[Span, list[tuple[float, Argument] | None]] = defaultdict(list)
    test_files = set()
    for check, measure, suggestion in lines:
        test_files.add(check.site.file)
        if not (measure.used or (check.epsilon and measure.finite_elements)):
            continue  # equal integers and empty arrays pass at any tolerance
        old = check.tolerance
        new = Tolerance(suggestion.rtol, suggestion.atol, old.unit) if suggestion else old
        arguments = {each.part: each for each in arguments_of(new, check.epsilon)}
        for origin in measure.origins:
            if origin.span is not None:
                size = getattr(new, origin.part)
                changes = size != getattr(old, origin.part) and not origin.overwritten
                needs[origin.span].append((size, arguments[origin.part]) if changes else None)
    with_a_number = {(span.file, span.call_end) for span in needs if span.text}
    edits = []
    for span, needed in sorted(needs.items()):
        # A file without tests may be the library itself, or serve tests that were not run.
        is_ours = span.file in test_files and (span.file, span.call_end) in with_a_number
        if is_ours and None not in needed:
            number = as_number(max(filter(None, needed))[1].value)
            text = number if span.text else f", {span.keyword}={number}"
            edits.append(
                Edit(file=span.file, line=span.line, column=span.column, old=span.text, new=text)
            )
    return edits
