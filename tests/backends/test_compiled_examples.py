"""The three examples pass from cold caches, and their spoilt twins fail."""

import importlib.util
import shutil
from pathlib import Path

import numpy as np
import opgate
import pytest
from opgate.cases.call import Call
from opgate.engine.runner import Runner
from opgate.impls.implementation import parse_implementation
from opgate.reference_impls.toolchain import find_cxx
from opgate.spec.loader import find_spec

EXAMPLES = Path(__file__).parents[2] / "examples" / "compiled"


@pytest.fixture(scope="module")
def caches(tmp_path_factory):
    if not find_cxx():
        pytest.skip("needs a C++ compiler")
    names = ("TORCHINDUCTOR_CACHE_DIR", "TRITON_CACHE_DIR", "PADDLE_EXTENSION_DIR")
    return {name: str(tmp_path_factory.mktemp("cache")) for name in names}


@pytest.fixture
def check(run_opgate, tmp_path, caches):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)

    def run(file, like, *options, needs=None):
        if not importlib.util.find_spec(needs or like):
            pytest.skip(f"needs {needs or like}")
        impl = ["--impl", f"{file}:softmax", "--like", like, "--dtype", "float32"]
        return run_opgate("check", "softmax", *impl, *options, **caches)

    return run


def spoil(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def clauses_of(done, status):
    clauses = [pair for cell in done.results["cells"] for pair in cell["clauses"].items()]
    return {name for name, clause in clauses if clause["status"] == status}


def test_torch_compile(check, tmp_path):
    done = check("with_torch_compile.py", "torch")
    assert done.returncode == 0, done.stdout
    assert {"values", "gradient", "structure", "structure-gradient"} <= clauses_of(done, "pass")
    assert "compiling softmax" in done.stderr
    # Wrong only when compiled, and only in cases that come after many others.
    mistake = "    if torch.compiler.is_compiling() and rows.shape[-1] == 32768:\n"
    mistake += "        rows = rows * 1.01\n    wide ="
    spoil(tmp_path / "with_torch_compile.py", "    wide =", mistake)
    spoil(
        tmp_path / "with_torch_compile.py",
        "@torch",
        "torch._dynamo.config.recompile_limit = 1\n@torch",
    )
    spoil(tmp_path / "with_torch_compile.py", "import torch", "import torch._dynamo")
    done = check("with_torch_compile.py", "torch", "--effort", "quick")
    assert (done.returncode, "long" in clauses_of(done, "fail")) == (1, True), done.stdout


def test_triton(check, tmp_path):
    done = check("with_triton.py", "torch", "--dtype", "float16", needs="triton")
    assert done.returncode == 0, done.stdout
    assert {"values", "masked", "long", "structure"} <= clauses_of(done, "pass")
    spoil(
        tmp_path / "with_triton.py",
        "axis=1)[:, None], mask=inside)",
        "axis=1)[:, None], mask=column < length)",
    )
    done = check("with_triton.py", "torch", "--effort", "quick")
    assert done.returncode == 1, done.stdout


def test_triton_gets_a_verdict_in_bfloat16(check):
    done = check("with_triton.py", "torch", "--dtype=bfloat16", "--effort=quick", needs="triton")
    assert done.returncode == 0, done.stdout


def test_a_paddle_operator(check, tmp_path):
    done = check("with_paddle_extension.py", "paddle")
    assert done.returncode == 0, done.stdout
    assert {"values", "gradient", "structure", "structure-gradient"} <= clauses_of(done, "pass")
    spoil(tmp_path / "row_softmax.cc", "(x, x + length)", "(x, x + length + 1)")
    done = check("with_paddle_extension.py", "paddle", "--mode", "eager", "--effort", "quick")
    assert (done.returncode, "reads outside its input" in done.stdout) == (1, True), done.stdout


WRONG_IF_COMPILED = """
import torch
{decorator}
def isposinf(x, name=None):
    if not x.numel():
        raise NotImplementedError("Dynamo cannot trace this, and gives the function up")
    if torch.compiler.is_compiling():
        return (x == torch.inf) | (x == torch.finfo(x.dtype).max)
    return x == torch.inf
"""


def test_the_mode_compile_finds_what_eager_cannot(run_opgate, run_script, tmp_path, caches):
    pytest.importorskip("torch")
    (tmp_path / "mine.py").write_text(WRONG_IF_COMPILED.format(decorator=""))
    options = ["--impl", "mine.py:isposinf", "--like", "torch", "--dtype", "float32"]
    modes = ["--mode", "eager", "--mode", "compile", "--effort", "quick"]
    done = run_opgate("check", "isposinf", *options, *modes, **caches)
    statuses = {cell["mode"]: cell["status"] for cell in done.results["cells"]}
    assert statuses == {"eager": "pass", "compile": "fail"}
    assert "AssertionError" in run_script(done.results["findings"][0], **caches).stderr


def test_a_function_that_dynamo_gave_up_is_compiled_again(tmp_path):
    pytest.importorskip("torch")
    source = WRONG_IF_COMPILED.format(decorator="@torch.compile(backend='aot_eager')")
    (tmp_path / "mine.py").write_text(source)
    impl = parse_implementation(f"{tmp_path / 'mine.py'}:isposinf", like="torch")
    largest, spec = np.finfo("float32").max, find_spec("isposinf")
    with Runner() as runner:
        worker = runner.worker(impl)
        for shape in [(2,), (0,), *((1,) * rank for rank in range(12))]:
            call = Call("float32", {"x": np.full(shape, largest)})
            outcome = worker.run(spec, call, "eager", 8)
            assert outcome.is_declined if shape == (0,) else outcome.outputs["out"].all(), shape


NEEDS_MORE_THAN_THE_INTERPRETER = """
import torch, triton, triton.language as tl
from triton.language.extra.libdevice import fma, j0

@triton.jit
def kernel(x, out, count, factor):
    at = tl.program_id(0) * 1024 + tl.arange(0, 1024)
    values = tl.load(x + at, at < count)
    tl.store(out + at, {}, at < count)

def negative(x):
    out = torch.empty(x.shape, dtype=x.dtype)
    kernel[(triton.cdiv(x.numel(), 1024),)](x.contiguous(), out, x.numel(), -1.0)
    return out
"""


@pytest.mark.parametrize(
    ("formula", "verdict"),
    [
        ("values * factor.to(tl.float32)", "pass"),
        ("fma(values, factor, -0.0)", "pass"),
        ("values * factor * j0(values * 0)", "incomplete"),
        ("values * factor.typo", "fail"),
        ("values * None", "fail"),
    ],
)
def test_what_the_interpreter_lacks_is_no_fault_of_the_kernel(tmp_path, formula, verdict):
    pytest.importorskip("triton")
    (tmp_path / "mine.py").write_text(NEEDS_MORE_THAN_THE_INTERPRETER.format(formula))
    options = {"like": "torch", "dtype": "float32", "effort": "quick"}
    results = opgate.check("negative", impl=f"{tmp_path / 'mine.py'}:negative", **options)
    causes = {gap.cause for _, gap in results.incomplete}
    assert results.cells[0].status == verdict
    assert causes == ({"interpreter"} if verdict == "incomplete" else set())
