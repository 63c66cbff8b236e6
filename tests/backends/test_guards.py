"""A read or a write past the end of a tensor is a finding, though every result be right."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from opgate import dtypes
from opgate.backends import within_bounds
from opgate.backends.bundled.numpy.adapter import NumpyAdapter
from opgate.backends.guards import Overrun

FRAMEWORKS = {
    "numpy": ("np.ascontiguousarray(x)", "np.empty(x.shape, x.dtype)", "{}.ctypes.data"),
    "torch": ("x.contiguous()", "torch.empty_like(x)", "{}.data_ptr()"),
    "paddle": ("x.contiguous()", "paddle.empty_like(x)", "{}.data_ptr()"),
}
# A float32 frac over raw memory, which goes on to the end of its last tile of 8.
KERNEL = """
import ctypes, numpy as np, {framework}
def memory(address, count):
    return np.frombuffer((ctypes.c_float * count).from_address(address), np.float32)
def frac(x, name=None):
    count, shape = int(np.prod(x.shape)), x.shape
    x = {contiguous}.reshape([count])
    out, tiled = {empty}, count + -count % 8 * (count > 64)
    if count:
        given, result = memory({x}, tiled), memory({out}, tiled)
        result[:count] = np.modf(given[:count])[0]
        {mistake}
    return out.reshape(shape)
"""
MISTAKES = {
    "pass": None,
    "result[count:] = 0": "writes past the end of a tensor that it had allocated",
    "given[count:] = 0": "writes past the end of its input 'x'",
    "result[count - 1] += 0 * given[count:].sum()": "reads outside its input",
}


@pytest.mark.parametrize(
    ("framework", "mistake"),
    [
        *(("numpy", mistake) for mistake in MISTAKES),
        ("torch", "result[count:] = 0"),
        ("paddle", "result[count - 1] += 0 * given[count:].sum()"),
    ],
)
def test_an_overrun_is_found_with_a_script(run_opgate, run_script, tmp_path, framework, mistake):
    pytest.importorskip(framework)
    contiguous, empty, address = FRAMEWORKS[framework]

    def write(mistake):
        pointers = {name: address.format(name) for name in ("x", "out")}
        parts = {"contiguous": contiguous, "empty": empty, "mistake": mistake}
        (tmp_path / "mine.py").write_text(KERNEL.format(framework=framework, **parts, **pointers))

    write(mistake)
    options = ["--framework", framework, "--like", "paddle", "--mode", "eager"]
    done = run_opgate("check", "frac", "--impl", "mine.py:frac", "--dtype", "float32", *options)
    findings = [one for one in done.results["findings"] if one["kind"] == "memory"]
    if MISTAKES[mistake] is None:
        assert done.returncode == 0, done.stdout
        return
    assert (done.returncode, MISTAKES[mistake] in done.stdout) == (1, True), done.stdout
    assert "Overrun" in run_script(findings[0]).stderr
    write("pass")
    assert run_script(findings[0]).returncode == 0


@given(st.sampled_from(dtypes.FLOATS), st.integers(1, 3000), st.sampled_from([-1, 0]))
def test_one_element_beside_either_end_is_guarded(dtype, size, side):
    adapter, x = NumpyAdapter("cpu"), dtypes.cast(np.arange(size), dtype)

    def beside(tensor):
        start = (tensor.ctypes.data - tensor.base.ctypes.data) // tensor.itemsize
        return tensor.base[start - 1 :][:1] if side == 0 else tensor.base[start + size :][:1]

    def check(kernel):
        return within_bounds(adapter, lambda guards: kernel(guards.around(x, "x")), lambda a: [a])

    assert check(np.copy).tobytes() == x.tobytes()
    if dtype != "float4_e2m1fn":  # which has no value that would stand out
        with pytest.raises(Overrun, match="read outside"):
            check(lambda tensor: beside(tensor).copy())
    with pytest.raises(Overrun, match="before the start" if side == 0 else "past the end"):
        check(
            lambda tensor: (beside(tensor).fill(0 if dtypes.cast(0, dtype) == 0 else 1), tensor)[1]
        )
