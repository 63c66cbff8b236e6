"""All reports, and whether their bugs last."""

import multiprocessing
import sys

from . import first_set, second_set
from .report import Report

SETS = {
    name: [one for one in vars(module).values() if isinstance(one, Report)]
    for name, module in (("first", first_set), ("second", second_set))
}
_LASTS = 3


def exit_with_whether_it_lasts(issue):
    [report] = (one for reports in SETS.values() for one in reports if one.issue == issue)
    sys.exit(_LASTS if report.lasts() else 0)


def lasts(report):
    context = multiprocessing.get_context("spawn")
    process = context.Process(target=exit_with_whether_it_lasts, args=[report.issue])
    process.start()
    process.join()
    return process.exitcode < 0 if report.crashes else process.exitcode == _LASTS
