"""Four small operators, x times k, and a contribution to them that is wrong where k is odd."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

SPEC = """\
op: times{k}
summary: x times {k}.
signature: times{k}(x, k, name=None)
kind: elementwise
tensors: [x]
dtypes: [float32]
oracle: oracle.py:times
accuracy: {{contract: ulp}}
regions:
  typical: {{x: "uniform(1, 4)", k: {k}, shapes: [[5]]}}
clauses:
  values: {{says: It is x times k., source: math, regions: [typical]}}
"""
ORACLE = """\
def times(m, x, k):
    return m.real(x) * k
"""
CONTRIBUTION = """\
import os
from pathlib import Path

import numpy as np

HERE = Path(__file__).parent

def times(x, k, name=None):
    (HERE / f"called-{k}").touch()
    if (HERE / f"kill-at-{k}").exists():
        (HERE / f"kill-at-{k}").unlink()
        os.kill(os.getppid(), 9)
    return np.asarray(x * k + 0.5 * (k % 2), x.dtype)
"""


class Catalogue:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        (folder / "specs").mkdir()
        for k in range(1, 5):
            (folder / "specs" / f"times{k}.yaml").write_text(SPEC.format(k=k))
        (folder / "specs" / "oracle.py").write_text(ORACLE)
        (folder / "mine.py").write_text(CONTRIBUTION)

    def run(self, *arguments):
        command = [sys.executable, "-m", "opgate", *map(str, arguments)]
        done = subprocess.run(
            command, cwd=self.folder, env=os.environ, capture_output=True, text=True, timeout=300
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def check(self, *options, out):
        specs, impl = self.folder / "specs", f"{self.folder / 'mine.py'}:times"
        for mark in self.folder.glob("called-*"):
            mark.unlink()
        return self.run(
            "check", specs, "--oracle", specs / "oracle.py", "--impl", impl, "--out", out, *options
        )

    def called(self):
        """The values of k in the latest check."""
        return sorted(int(mark.name[-1]) for mark in self.folder.glob("called-*"))

    def results(self, out):
        return json.loads((self.folder / out / "results.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    """With the results of an undisturbed run in the folder `whole`."""
    catalogue = Catalogue(tmp_path_factory.mktemp("catalogue"))
    catalogue.whole = catalogue.check(out="whole")
    assert catalogue.whole.returncode == 1, catalogue.whole.stderr
    return catalogue
