"""Back ends that come from outside, and ours, which come the same way."""

import shutil
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

import numpy as np
import pytest
from opgate.backends.registry import GROUP, backends
from opgate.cases.call import Call
from opgate.errors import OpgateError
from opgate.impls.bindings import binding_for
from opgate.impls.call_text import call_text
from opgate.impls.implementation import parse_implementation
from opgate.spec.loader import find_spec, load_spec

from tests.warm import bundled_specs

ROOT = Path(__file__).parents[2]
QUICKLY = ("--dtype", "float32", "--effort", "quick")


def test_a_short_back_end_from_outside_is_installed_and_used(run_opgate, run_script, tmp_path):
    source = shutil.copytree(ROOT / "examples" / "backend", tmp_path / "elsewhere")
    assert sum(len(file.read_text().splitlines()) for file in source.glob("*.*")) < 100
    options = ["--no-build-isolation", "--no-deps", "--no-index", "--target", tmp_path / "site"]
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", *options, source], check=True)
    found = {"PYTHONPATH": str(tmp_path / "site")}
    recording = ["--baseline", "known.yaml", "--update-baseline"]
    done = run_opgate("check", "hypot", "--impl", "dask", *QUICKLY, *recording, **found)
    assert done.returncode == 0, done.stdout + done.stderr
    assert [cell["status"] for cell in done.results["cells"]] == ["pass"]

    # Without the plugin its name is refused, and a baseline that holds it still opens whole.
    assert "unknown implementation 'dask'" in run_opgate("check", "hypot", "--impl", "dask").stderr
    assert run_opgate("check", "hypot", "--impl", "scipy", *QUICKLY, *recording).returncode == 0
    assert "dask:" in (tmp_path / "known.yaml").read_text()

    module = tmp_path / "site" / "opgate_dask.py"
    module.write_text(module.read_text().replace("da.hypot", "da.maximum"))
    done = run_opgate("check", "hypot", "--impl", "dask", *QUICKLY, **found)
    assert done.returncode == 1
    failed = run_script(done.results["findings"][0], **found)
    assert "scheduler='synchronous'" in failed.script
    assert "AssertionError" in failed.stderr


def test_ours_come_through_the_entry_point_and_import_no_framework():
    [entry] = [one for one in entry_points(group=GROUP) if one.dist.name == "opgate"]
    folders = (ROOT / "harness" / "backends" / "bundled").glob("*/__init__.py")
    assert {kind.__module__.split(".")[-1] for kind in entry.load()} == {
        path.parent.name for path in folders
    }
    code = "import sys, opgate.backends.registry as r; r.backends(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"paddle", "torch", "tensorflow", "jax", "mlx", "scipy"} & set(loaded)


def test_every_bundled_binding_fits_a_bundled_spec():
    specs = {spec.op: spec for spec in bundled_specs()}
    for backend in backends():
        if isinstance(backend.bindings, Path):
            lines = backend.bindings.read_text().splitlines()
            ops = [line.partition(":")[0] for line in lines if line[0].isalpha()]
            assert all(binding_for(specs[op], backend).call for op in ops)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("import no_such_framework", "No module named 'no_such_framework'"),
        ("Mine = 3", "must name a subclass"),
        ("class Mine(Backend): name = 'torch'", "another back end is called 'torch'"),
        (
            "class Mine(Numpy): name = 'mine'; has_operators = True; bindings = {'sgn': 'os.f'}",
            "plugin.Mine.bindings: sgn: unknown name 'os'",
        ),
    ],
)
def test_a_broken_plugin_says_why_and_stops_no_other(run_opgate, install, source, said):
    imports = "from opgate.backends import Backend\nfrom opgate.backends.bundled.numpy import *\n"
    found = install(imports + source, mine="Mine")
    done = run_opgate("check", "sgn", "--impl", "mine", *QUICKLY, **found)
    assert done.returncode == 2
    assert said in done.stderr
    assert run_opgate("check", "signbit", "--impl", "scipy", *QUICKLY, **found).returncode == 0


@pytest.fixture
def edited_sum(tmp_path):
    def load(old, new):
        text = find_spec("sum").document.path.read_text()
        assert old in text
        (tmp_path / "sum.yaml").write_text(text.replace(old, new))
        return load_spec(tmp_path / "sum.yaml")

    return load


@pytest.mark.parametrize(
    ("written", "args", "spelt"),
    [
        ("'jax.f(x, axis, how=dtype)'", {"dtype": "float32"}, "jax.f(x, -1, how='single')"),
        ("'jax.f(x, axis, how=dtype)'", {"axis": 1}, "jax.f(x, axis)"),
        ("jax.f", {"axis": 0, "dtype": "float64"}, "jax.f(x, 'first', dtype)"),
    ],
)
def test_a_binding_translates_values(edited_sum, written, args, spelt):
    values = "{axis: {null: -1, 0: first}, dtype: {float32: single}}"
    old = "jax.numpy.sum(x, axis, dtype=dtype, keepdims=keepdim)"
    spec = edited_sum(old, f"{{call: {written}, values: {values}}}")
    call = Call("float32", {"x": np.ones(2), **args})
    assert call_text(spec, parse_implementation("jax"), call) == spelt


def test_values_of_no_parameter_are_refused(edited_sum):
    old = "jax.numpy.sum(x, axis, dtype=dtype, keepdims=keepdim)"
    with pytest.raises(OpgateError, match=r"sum.yaml:\d+.*did you mean 'axis'"):
        edited_sum(old, "{call: jax.f, values: {axes: {0: 1}}}")


def test_an_own_spec_may_give_a_bundled_name_another_signature(edited_sum):
    binding = binding_for(edited_sum("keepdim", "keep"), parse_implementation("mlx").backend)
    assert (binding.call, "does not fit" in binding.note) == (None, True)
