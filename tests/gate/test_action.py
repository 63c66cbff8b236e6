"""The GitHub Action and the example workflow."""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())


def test_actionlint_accepts_them(tmp_path):
    # The wheel puts it beside the interpreter, which need not be on the path.
    folders = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    actionlint = shutil.which("actionlint", path=folders) or pytest.skip("needs actionlint")
    for folder in (".git", ".github/workflows", ".opgate"):
        (tmp_path / folder).mkdir(parents=True)
    shutil.copy(ROOT / "action.yml", tmp_path / ".opgate")
    workflow = (ROOT / "examples" / "workflow.yml").read_text()

    def lint(text):
        (tmp_path / ".github/workflows/operators.yml").write_text(text)
        return subprocess.run(actionlint, cwd=tmp_path, capture_output=True, text=True, check=False)

    done = lint(workflow)
    assert done.returncode == 0, done.stdout + done.stderr
    assert 'input "imp" is not defined' in lint(workflow.replace("impl:", "imp:")).stdout


def test_the_workflow_needs_nothing_that_a_fork_lacks():
    workflow = (ROOT / "examples" / "workflow.yml").read_text()
    assert set(re.findall(r"\$\{\{ (\w+)\.", workflow)) == {"env", "github", "runner"}


def run_step(project, step_id="check", **inputs):
    """Runs the step as GitHub does. Returns its status, its outputs and its summary."""
    bash = shutil.which("bash") or pytest.skip("needs bash")
    (step,) = [step for step in ACTION["runs"]["steps"] if step.get("id") == step_id]
    defaults = {name: one.get("default", "") for name, one in ACTION["inputs"].items()}
    values = defaults | {"python": sys.executable} | inputs
    environment = {
        name: values[text.removeprefix("${{ inputs.").removesuffix(" }}")]
        for name, text in step["env"].items()
    }
    files = {name: project.folder / name for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")}
    for name, path in files.items():
        path.write_text("")
        environment[name] = str(path)
    environment["GITHUB_ACTION_PATH"] = str(ROOT)
    command = [bash, "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
    done = subprocess.run(command, cwd=project.folder, env=os.environ | environment, check=False)
    return done.returncode, *(path.read_text(encoding="utf-8") for path in files.values())


def test_the_step_fails_with_the_gate_and_posts_its_summary(project):
    spec = project.spec.rename(project.folder / "my $(touch expanded) *.yaml")
    project.contribute("y = np.where(x > 190, np.nan, y)")
    inputs = {
        "targets": f"{spec.name}\n\n",
        "impl": "mine.py:digamma",
        "args": "--dtype=float32\r\n",
    }
    status, outputs, summary = run_step(project, **inputs)
    assert (status, outputs) == (1, "status=1\n")
    assert "FAILED: 1 gating fault" in summary
    assert not (project.folder / "expanded").exists()

    status, outputs, summary = run_step(project, baseline="absent.yaml", **inputs)
    assert (status, outputs) == (2, "status=2\n")
    assert "could not run" in summary
    assert "FAILED" not in summary


@pytest.mark.parametrize("step_id", ["install", "check"])
@pytest.mark.parametrize("program", ["python", "absent"])
def test_without_pip_opgate_or_python_the_status_is_2(project, step_id, program):
    venv.create(project.folder / "bare", symlinks=True)
    status, outputs, summary = run_step(project, step_id, python=f"bare/bin/{program}")
    assert (status, outputs) == (2, "status=2\n")
    assert "could not" in summary


@pytest.mark.parametrize("ending", ["os._exit(1)", "os.kill(os.getpid(), 9)"])
def test_a_run_that_dies_after_its_first_operator_has_the_status_2(project, ending):
    """`python -m` looks in the working folder first, so this file runs in opgate's place."""
    (project.folder / "opgate.py").write_text(
        "import os, pathlib\n"
        "os.mkdir('opgate-out')\n"
        "pathlib.Path('opgate-out/summary.md').write_text('### opgate: UNFINISHED: 1 operator')\n"
        f"{ending}\n"
    )
    assert run_step(project) == (2, "status=2\n", "### opgate: UNFINISHED: 1 operator")


def test_no_input_is_pasted_into_a_script():
    assert not [step["name"] for step in ACTION["runs"]["steps"] if "${{" in step["run"]]
