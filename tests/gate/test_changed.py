"""`check --changed`, in a user's checkout and in one that is laid out as Paddle's is."""

import subprocess
from pathlib import Path

import pytest
from opgate.changes.touched import touched_by
from opgate.errors import OpgateError
from opgate.spec.loader import bundled_dir, find_spec_files, find_specs

OPS = ["digamma", "polygamma", "multigammaln", "gammaln", "cummax"]
KERNELS, MATH = "paddle/phi/kernels", "python/paddle/tensor/math.py"
PADDLE = {
    f"{KERNELS}/cpu/digamma_kernel.cc": '#include "paddle/phi/kernels/impl/digamma_impl.h"\n'
    "PD_REGISTER_KERNEL(\n    digamma, CPU)",
    f"{KERNELS}/cpu/polygamma_grad_kernel.cc": "PD_REGISTER_KERNEL(polygamma_grad, CPU)",
    f"{KERNELS}/cpu/gammaln_kernel.cc": "PD_REGISTER_KERNEL(gammaln, CPU)",
    f"{KERNELS}/cpu/unknown_kernel.cc": "PD_REGISTER_KERNEL(unknown, CPU)",
    f"{KERNELS}/impl/digamma_impl.h": "",
    "paddle/phi/core/dense_tensor.cc": "",
    "test/legacy_test/test_digamma_op.py": "",
    "README.md": "",
    MATH: "import paddle\n\n\ndef polygamma(x, n):\n    return digamma(x)\n\n\n"
    "def digamma(x):\n    return _C_ops.digamma(x)\n\n\n"
    "def multigammaln(x, p):\n    return paddle.gammaln(x)",
}


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    def commit(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text + "\n")
        who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for command in (["init", "-q"], ["add", "-A"], [*who, "commit", "-qm", "start"]):
            subprocess.run(["git", *command], check=True)

    monkeypatch.chdir(tmp_path)
    return commit


def append(file, text="    pass\n"):
    Path(file).write_text(Path(file).read_text() + text)


def touched(specs):
    return [one.op for one in touched_by("HEAD", specs, Path("opgate-out"), None).specs]


@pytest.mark.parametrize(
    ("file", "ops"),
    [
        (f"{KERNELS}/cpu/polygamma_grad_kernel.cc", ["polygamma"]),
        (f"{KERNELS}/cpu/gammaln_kernel.cc", ["multigammaln", "gammaln"]),
        (f"{KERNELS}/impl/digamma_impl.h", ["digamma", "polygamma"]),
        (MATH, ["multigammaln"]),
        (f"{KERNELS}/cpu/unknown_kernel.cc", OPS),
        ("paddle/phi/core/dense_tensor.cc", OPS),
        ("test/legacy_test/test_digamma_op.py", []),
        ("README.md", []),
    ],
)
def test_a_change_to_paddle_reaches_its_operators(checkout, file, ops):
    checkout(PADDLE)
    append(file)
    assert touched(find_specs(OPS)) == ops


def test_a_change_outside_any_function_touches_all(checkout):
    checkout(PADDLE)
    append(MATH, "digamma = None\n")
    assert touched(find_specs(OPS)) == OPS


def test_own_specs_and_other_files(checkout, run_opgate):
    names = ("isposinf", "isneginf")
    checkout({f"{n}.yaml": (bundled_dir() / "predicates" / f"{n}.yaml").read_text() for n in names})
    options = ["--changed", "HEAD", "--impl", "scipy", "--dtype", "float32", "--effort", "quick"]
    assert "touch no operator" in run_opgate("check", ".", *options).stdout
    append("isneginf.yaml", "# changed\n")
    done = run_opgate("check", ".", *options)
    assert list(done.results["operators"]) == ["isneginf"]
    assert "checking isneginf, for isneginf.yaml" in done.stderr
    Path("helper.py").write_text("")
    assert len(touched(find_specs(["."]))) == 2


def test_a_revision_is_never_an_option(checkout):
    checkout(PADDLE)
    with pytest.raises(OpgateError, match="--changed --output=x"):
        touched_by("--output=x", [], Path("out"), None)


@pytest.mark.parametrize(
    ("name", "op"),
    [
        ("paddle.nn.functional.silu", "silu"),
        ("paddle.less_than", "less"),
        ("paddle.unfold", "sliding_windows"),
        ("paddle.nn.functional.unfold", "unfold"),
        ("torch.cat", "concat"),
    ],
)
def test_an_operator_can_be_named_by_its_api(name, op):
    assert [path.stem for path in find_spec_files([name])] == [op]
