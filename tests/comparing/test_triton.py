"""Triton's interpreter, as our worker repairs it, against torch and the model of a tensor core."""

import os
import subprocess
import sys
from importlib.util import find_spec

import pytest

CHECKS = """
import numpy as np, torch, triton, triton.language as tl
from triton.language.extra.libdevice import rsqrt
from triton.language.extra.cuda import libdevice
from opgate.backends import tensor_cores
from opgate.backends.bundled.torch.triton_repairs import repair

repair()

@triton.autotune([triton.Config({"N": 32}, num_warps=n) for n in (1, 2)], key=[])
@triton.jit
def kernel(x, y, wide, out, products, total, scale, N: tl.constexpr):
    at = tl.arange(0, N)[:, None] * N + tl.arange(0, N)
    a, b, c = tl.load(x + at), tl.load(y + at, at >= 0, 1.0), tl.load(wide + at)
    tl.store(out + at, c)
    tl.store(out + N * N + at, c.to(tl.bfloat16, fp_downcast_rounding="rtz"))
    tl.store(out + 2 * N * N + at, tl.where(a < b, a * b, tl.abs(a) - b))
    tl.store(out + 3 * N * N + at, libdevice.tanh(c) * rsqrt(scale.to(tl.float32)))
    tl.store(out + 4 * N * N + at, at.to(tl.bfloat16) + tl.max(a).to(tl.bfloat16))
    tl.store(products + at, tl.dot(a, b))
    tl.store(total, tl.sum(tl.full([4096], 1, tl.bfloat16)))
    tl.atomic_add(total + 1 + tl.arange(0, 8) // 4, tl.full([8], 0.5, tl.bfloat16))

torch.manual_seed(0)
x, y, wide = torch.randn(32, 32).bfloat16(), torch.randn(32, 32).bfloat16(), torch.randn(32, 32)
out, products, total = x.new_empty(5, 32, 32), torch.empty(32, 32), x.new_zeros(3)
kernel[(1,)](x, y, wide, out, products, total, 4.0)
want = [
    wide.bfloat16(),
    (wide.view(torch.int32) & -65536).view(torch.float32).bfloat16(),
    torch.where(x < y, x * y, x.abs() - y),
    (wide.double().tanh().float() / 2).bfloat16(),
    torch.arange(1024).view(32, 32).bfloat16() + x.max(),
]
torch.testing.assert_close(out, torch.stack(want), rtol=0, atol=0)
rows, columns = x.double().numpy()[:, None], y.double().numpy().T[None]
core = tensor_cores.CORES["H100"]
np.testing.assert_array_equal(products, tensor_cores.dot(core, "bfloat16", rows, columns))
torch.testing.assert_close(products, x.float() @ y.float())
assert total.tolist() == [4096, 2, 2], total
"""


@pytest.mark.skipif(not find_spec("triton"), reason="Triton is not installed")
def test_casts_arithmetic_dots_sums_and_libdevice_are_a_gpu_s(tmp_path):
    (tmp_path / "checks.py").write_text(CHECKS)
    variables = os.environ | {"TRITON_INTERPRET": "1"}
    command = [sys.executable, tmp_path / "checks.py"]
    done = subprocess.run(command, env=variables, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
