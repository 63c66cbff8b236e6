"""nvcc compiles and links every CUDA source, which takes no GPU."""

import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from opgate.dtypes import USUAL_FLOATS
from opgate.reference_impls import BuildError, contributed, toolchain
from opgate.reference_impls.builder import NATIVE, build, load

pytestmark = pytest.mark.usefixtures("nvcc")


def test_every_launcher_builds_and_exports_what_its_cpu_twin_does():
    sources = sorted(set((NATIVE / "cuda").glob("*.cu")) - {NATIVE / "cuda" / "contributed.cu"})
    assert len(sources) == len(list((NATIVE / "cpu").glob("*.cc"))) - 1
    with ThreadPoolExecutor(2) as pool:
        libraries = list(pool.map(lambda each: build(toolchain.cuda_compiler(), each), sources))
    for source, library in zip(sources, libraries, strict=True):
        twin = (NATIVE / "cpu" / f"{source.stem}.cc").read_text()
        for header in re.findall(r"\w+_launchers\.h", twin):
            twin += (NATIVE / header).read_text()
        symbols = [
            name + dtype
            for name, pasted in re.findall(r"OPGATE_EXPORT\((\w+)(##)?", twin)
            for dtype in (USUAL_FLOATS if pasted else [""])
        ]
        assert symbols
        assert [each for each in symbols if not hasattr(load(library), each)] == []


@pytest.fixture
def for_gpu(monkeypatch, tmp_path):
    """Builds a kernel for the GPU, whether or not there is one."""
    monkeypatch.setattr(contributed, "compiler_for", lambda _: toolchain.cuda_compiler())

    def load_source(source):
        (tmp_path / "f.cu").write_text(source)
        return contributed.load_kernel(tmp_path / "f.cu", "f", [True, False], "cuda")

    return load_source


def test_a_device_only_predicate_builds(for_gpu):
    kernel = for_gpu("template <class T> __device__ bool f(T x, int n) { return __sinf(x) > n; }")
    assert kernel.forward(np.empty(0), 1).dtype == np.bool_


def test_a_host_only_function_is_refused(for_gpu):
    with pytest.raises(BuildError, match="__host__ function"):
        for_gpu("template <class T> T f(T x, int n) { return x * n; }")
