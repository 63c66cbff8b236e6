"""What the author of a kernel uses: --like, --dims, and the framework's own tensors."""

import subprocess
import sys

import opgate
import pytest

KERNELS = """\
import torch
import torch.nn.functional as F

def softmax(x, dim, dtype=None):
    if x.shape[dim] > 1024:
        raise NotImplementedError(f"a row of {x.shape[dim]} does not fit in one block")
    return torch.softmax(x, dim, dtype=dtype)

def declines_all(x, dim, dtype=None):
    raise NotImplementedError

def wrong_at_one_size(a, b):
    return a @ b * (1.02 if a.shape[-2:] == (48, 320) else 1)

def attention(q, k, v, attn_mask=None, is_causal=False, scale=None, enable_gqa=False):
    options = {"is_causal": is_causal, "scale": scale, "enable_gqa": enable_gqa}
    return F.scaled_dot_product_attention(q, k, v, attn_mask, **options)

def attention_that_looks_ahead(q, k, v, is_causal=False, **options):
    return attention(q, k, v, **options)
"""
TENSORS = {
    "torch": """
import torch
x = torch.randn(4, 300, generator=torch.manual_seed(0)).bfloat16().requires_grad_()
g, y = x.detach().flip(0), torch.softmax(x, -1)
(gradient,) = torch.autograd.grad(y, x, g)
""",
    "paddle": """
import paddle
paddle.seed(0)
x = paddle.randn([4, 300]).astype("bfloat16")
x.stop_gradient, g = False, paddle.randn([4, 300]).astype("bfloat16")
y = paddle.nn.functional.softmax(x.astype("float32")).astype("bfloat16")
(gradient,) = paddle.grad(y, x, g)
""",
    "jax": """
import jax
x, g = jax.random.normal(jax.random.key(0), (2, 4, 300), "bfloat16")
y, pull = jax.vjp(lambda x: jax.nn.softmax(x.astype("float32")).astype(x.dtype), x)
(gradient,) = pull(g)
""",
}
JUDGING = """
import opgate, pytest
opgate.assert_conforms(y, "softmax", x, -1)
opgate.assert_conforms(gradient, "softmax", x, -1, grad_out=g)
with pytest.raises(AssertionError):
    opgate.assert_conforms(y, "softmax", x, 0)
with pytest.raises(AssertionError):
    opgate.assert_conforms({"x": y}, "softmax", x, grad_out=g)
"""


@pytest.fixture
def check(tmp_path):
    pytest.importorskip("torch")
    (tmp_path / "kernels.py").write_text(KERNELS)

    def run(op, name, **options):
        impl = f"{tmp_path / 'kernels.py'}:{name}"
        return opgate.check(op, impl=impl, like="torch", dtype="bfloat16", **options)

    return run


def test_what_a_kernel_declines_is_listed_and_no_fault(check):
    results = check("softmax", "softmax")
    assert (results.findings, results.passed) == ([], True)
    assert any("does not fit" in reason for reason in results.cells[0].declined)


def test_a_kernel_that_declines_everything_has_not_passed(check):
    assert not check("softmax", "declines_all").passed


def test_dims_finds_a_fault_at_the_authors_size(check):
    assert check("matmul", "wrong_at_one_size", dims={"m": 48, "k": 256, "n": 64}).passed
    assert check("matmul", "wrong_at_one_size", dims={"m": 48, "k": 320, "n": 64}).gating


def test_like_gives_attention_the_frameworks_order_of_axes(check):
    op = "scaled_dot_product_attention"
    assert check(op, "attention", effort="quick").passed
    findings = check(op, "attention_that_looks_ahead", effort="quick").gating
    assert "causal" in {one.clause for one in findings}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--dims", "lenght=8"], "length"),
        (["--dims", "length"], "cannot read"),
        (["--dims", "length=0"], "from 1"),
        (["--dims", "batch=99999,length=99999"], "elements"),
        (["--like", "torch"], "is for a contribution"),
    ],
)
def test_bad_options_are_explained(run_opgate, arguments, message):
    done = run_opgate("check", "softmax", "--impl", "scipy", *arguments)
    assert done.returncode == 2
    assert message in done.stderr


@pytest.mark.parametrize("framework", TENSORS)
def test_tensors_are_judged_as_they_are(framework):
    command = [sys.executable, "-c", TENSORS[framework] + JUDGING]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
