"""A small operator with an oracle of its own, and contributions to it that a test spoils."""

import textwrap
from pathlib import Path

import opgate
import pytest

SPEC = """\
op: square
summary: x times x.
signature: square(x, name=None)
kind: elementwise
tensors: [x]
dtypes: [float32]
oracle: oracle.py:square
accuracy: {contract: ulp}
regions:
  typical: {x: "uniform(1, 4)", shapes: [[5, 7]]}
  wide: {x: "log(10, 1e9)"}
clauses:
  values: {says: It is x times x., source: math, regions: [typical, wide]}
  sizes: {says: The size does not matter., source: math, shapes: [[4099], [70001]]}
  gradient: {says: The gradient is 2 x., source: math, check: gradient}
"""
ORACLE = """\
import math

def square(m, x):
    return m.real(x) * x if math.isfinite(x) else x * x
"""
CONTRIBUTION = """\
import random, time
import numpy as np

def square(x, name=None):
    y = np.array(x * x)
{forward}
    return y

def {grad_name}(grad_out, x, name=None):
{backward}
    return 2 * x * grad_out
"""


class Square:
    def __init__(self, folder: Path) -> None:
        self.folder, self.baseline = folder, folder / "baseline.yaml"
        self.spec, self.oracle = folder / "square.yaml", folder / "oracle.py"
        self.impl = f"{folder / 'mine.py'}:square"
        self.arguments = [self.spec, "--oracle", self.oracle, "--impl", self.impl]
        self.spec.write_text(SPEC)
        self.oracle.write_text(ORACLE)
        self.contribute()

    def contribute(self, forward="pass", backward="pass", grad_name="square_grad") -> None:
        forward, backward = (textwrap.indent(one, "    ") for one in (forward, backward))
        source = CONTRIBUTION.format(forward=forward, backward=backward, grad_name=grad_name)
        (self.folder / "mine.py").write_text(source)

    def edit(self, path: Path, old: str, new: str) -> None:
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new, 1))

    def add_domain(self) -> None:
        self.edit(self.spec, "regions:", "domain: {shapes: (...)}\nregions:")

    def check(self, **options) -> opgate.Results:
        return opgate.check(self.spec, impl=self.impl, oracle=self.oracle, **options)

    def record(self, **options) -> opgate.Results:
        return self.check(baseline=self.baseline, update_baseline=True, **options)

    def gate(self, **options) -> opgate.Results:
        return self.check(baseline=self.baseline, **options)


@pytest.fixture
def square(tmp_path) -> Square:
    return Square(tmp_path)
