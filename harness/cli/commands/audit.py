"""`opgate audit`."""

import math
import shlex
from pathlib import Path
from typing import Annotated

import typer

from ...errors import OpgateError, printable
from .. import options


def command(
    pytest_args: Annotated[
        list[str] | None,
        typer.Argument(metavar="-- PYTEST_ARGS...", help="Passed to pytest unchanged."),
    ] = None,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the reports and audit.patch go.")
    ] = options.DEFAULT_OUT,
    max_slack: Annotated[
        float | None,
        typer.Option(
            metavar="DIGITS", help="Exit 1 if a check is vacuous or has more slack than this."
        ),
    ] = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Lines that may fail --max-slack for now.")
    ] = None,
    update_baseline: options.UpdateBaseline = False,
) -> None:
    """Run an existing pytest suite and measure every tolerance in it."""
    from ...audit.accepted import read_accepted, record_accepted, without_accepted
    from ...audit.output import terminal_summary, write_audit
    from ...audit.run import audit_suite

    if max_slack is not None and not 0 <= max_slack < math.inf:
        raise OpgateError(f"--max-slack {max_slack}: give a number of digits, 0 or more")
    if (baseline and max_slack is None) or (update_baseline and not baseline):
        raise OpgateError("--update-baseline needs --baseline, and that needs --max-slack")
    accepted = baseline and read_accepted(baseline, may_be_missing=update_baseline)
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise OpgateError(f"--out {out}: {error.strerror}") from None

    audit = audit_suite(pytest_args or [], max_slack)
    status = audit.pytest_exit_status
    if status not in (0, 1) and not audit.outcomes:
        raise OpgateError(f"pytest ended with status {status} and ran no test; nothing was audited")
    if baseline and accepted:
        if update_baseline and status in (0, 1):
            record_accepted(audit, accepted, baseline)
        audit = without_accepted(audit, accepted)
    write_audit(audit, out)
    print(f"\n{terminal_summary(audit)}\nReport: {printable(str(out / 'audit.html'))}")
    if (patch := out / "audit.patch").exists():
        print(f"To apply the suggestions: git apply {printable(shlex.quote(str(patch)))}")
    if status not in (0, 1):
        raise OpgateError(f"pytest ended early with status {status}; the audit is incomplete")
    if status == 1 or audit.over_max_slack:
        raise typer.Exit(1)
    if max_slack is not None and not audit.lines:
        raise OpgateError("--max-slack: the suite made no check that could be measured")
