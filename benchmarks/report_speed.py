"""How quick the HTML report stays with 250 operators, in Chromium. Exit status 1: over a target.

The operators of stored results are repeated under new names. Times are ratios to those for 25.
"""

import argparse
import shutil
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

import opgate
from opgate.faults.grouping import regroup
from opgate.report.precision import write_precision_report
from playwright.sync_api import sync_playwright

FEW, MANY = 25, 250
TARGETS = {"loading": 10, "filtering": 4, "opening an operator": 4}


def repeated(runs, count):
    results = runs[0].model_copy(update={"operators": {}, "cells": [], "findings": []})
    sources = cycle((run, op) for run in runs for op in run.operators)
    for number, (run, op) in zip(range(count), sources, strict=False):
        name = {"op": f"{op}_{number}"}
        results.operators[name["op"]] = run.operators[op]
        results.cells += [one.model_copy(update=name) for one in run.cells if one.op == op]
        results.findings += [
            one.model_copy(update=name | {"id": f"{one.id}_{number}"})
            for one in run.findings
            if one.op == op
        ]
    regroup(results)
    return results


def seconds(browser, path):
    page = browser.new_page()
    steps = {
        "loading": lambda: page.goto(path.as_uri()),
        "filtering": lambda: page.fill("[name=search]", "overflow"),
        "opening an operator": lambda: page.locator(".operator summary").first.click(),
    }
    times = {}
    for name, step in steps.items():
        started = time.perf_counter()
        step()
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        times[name] = time.perf_counter() - started
    page.close()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", metavar="RESULTS.json")
    runs = [opgate.read_results(file) for file in parser.parse_args().files]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        pages = [
            write_precision_report([repeated(runs, count)], Path(folder, str(count)))
            for count in (FEW, MANY)
        ]
        few, many = (seconds(browser, page) for page in pages)
        print(f"{MANY} operators make {pages[1].stat().st_size / 1e6:.0f} MB")
    for name, target in TARGETS.items():
        ratio = many[name] / few[name]
        print(f"{name}: {many[name]:.2f} s, {ratio:.1f} times that for {FEW}; target {target}")
    return int(any(many[name] > target * few[name] for name, target in TARGETS.items()))


if __name__ == "__main__":
    sys.exit(main())
