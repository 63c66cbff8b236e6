"""Compiling is no hang, and a graph mode that does not compile is no pass."""

import shutil

import opgate
import pytest
from opgate.engine import caller
from opgate.impls import process

SLOW = """
import os, subprocess, numpy as np
def build(seconds):
    subprocess.run([os.path.join(os.path.dirname(__file__), "ninja"), seconds])
built = []
{at_import}
def isposinf(x, name=None):
    {in_call}
    return np.isposinf(x)
"""
OPTIONS = {"like": "scipy", "dtype": "float32", "effort": "quick"}


@pytest.fixture
def builds(tmp_path):
    """A contribution whose build tool takes longer than any call may."""
    shutil.copy(shutil.which("sleep"), tmp_path / "ninja")

    def write(at_import="", in_call="pass"):
        (tmp_path / "mine.py").write_text(SLOW.format(at_import=at_import, in_call=in_call))
        return f"{tmp_path / 'mine.py'}:isposinf"

    return write


def test_a_long_build_is_no_hang(builds, monkeypatch):
    monkeypatch.setattr(process, "IMPORT_SECONDS", 2)
    monkeypatch.setattr(caller, "CALL_SECONDS", 2)
    impl = builds(in_call="built or built.append(build('10'))")
    assert opgate.check("isposinf", impl=impl, **OPTIONS).passed


def test_a_hang_after_a_build_is_one(builds, monkeypatch):
    monkeypatch.setattr(caller, "CALL_SECONDS", 1)
    impl = builds(in_call="build('2'); any(iter(int, 1))")
    assert [one.kind for one in opgate.check("isposinf", impl=impl, **OPTIONS).findings] == ["hang"]


@pytest.mark.parametrize("place", ["at_import", "in_call"])
def test_a_build_has_a_limit_of_its_own_and_shows_progress(builds, run_opgate, place):
    impl = builds(**{place: "build('1000')"})
    done = run_opgate("check", "isposinf", "--impl", impl, OPGATE_COMPILE_SECONDS="3")
    assert (done.returncode, done.results["findings"]) == (2, [])
    assert "compile-time: still compiling after 3 s" in done.stdout
    assert "compiling isposinf on mine.py:isposinf" in done.stderr


@pytest.mark.parametrize(
    ("framework", "mode", "switch"),
    [
        ("torch", "compile", "torch.compiler.set_stance('force_eager')"),
        ("paddle", "to_static", "paddle.jit.enable_to_static(False)"),
        ("tensorflow", "tf.function", "tensorflow.config.run_functions_eagerly(True)"),
        ("jax", "jit", "jax.config.update('jax_disable_jit', True)"),
    ],
)
def test_a_mode_that_runs_eagerly_is_incomplete(tmp_path, framework, mode, switch):
    pytest.importorskip(framework)
    source = f"import {framework}\n{switch}\ndef f(x, name=None): return x == float('inf')"
    (tmp_path / "mine.py").write_text(source)
    options = {"framework": framework, "mode": mode, "dtype": "float32"}
    results = opgate.check("isposinf", impl=f"{tmp_path / 'mine.py'}:f", **options)
    assert [gap.cause for _, gap in results.incomplete] == ["not-compiled"]
    assert (results.passed, results.findings) == (False, [])


def test_compiling_on_another_thread_is_no_hang(builds, monkeypatch, tmp_path):
    """There torch runs a backward pass on CUDA, and Triton compiles its kernels."""
    monkeypatch.setattr(caller, "CALL_SECONDS", 1)
    (folder := tmp_path / "triton" / "compiler").mkdir(parents=True)
    (folder / "compiler.py").write_text("import time\ntime.sleep(4)")
    compiling = f"lambda: runpy.run_path({str(folder / 'compiler.py')!r})"
    impl = builds(
        at_import="import runpy\nfrom concurrent.futures import ThreadPoolExecutor as Pool",
        in_call=f"built or built.append(Pool().submit({compiling}).result())",
    )
    assert opgate.check("isposinf", impl=impl, **OPTIONS).passed
