import os
import subprocess
import sys

import pytest


@pytest.fixture
def install(tmp_path):
    """Lays out one module with its entry points as pip would. Gives the variables that find it."""

    def lay_out(source, **entry_points):
        site = tmp_path / "site"
        (info := site / "plugin-1.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: plugin\nVersion: 1\n")
        lines = [f"{name} = plugin:{kind}" for name, kind in entry_points.items()]
        (info / "entry_points.txt").write_text("\n".join(["[opgate.backends]", *lines]))
        (site / "plugin.py").write_text(source)
        return {"PYTHONPATH": str(site)}

    return lay_out


@pytest.fixture
def run_script(run_opgate, tmp_path):
    """Writes the script of a finding of the last run, and runs it."""

    def run(finding, **environment):
        script = run_opgate("repro", "opgate-out/results.json", finding["id"], **environment).stdout
        (tmp_path / "script.py").write_text(script)
        done = subprocess.run(
            [sys.executable, "script.py"],
            cwd=tmp_path,
            env=os.environ | environment,
            capture_output=True,
            text=True,
        )
        done.script = script
        return done

    return run
