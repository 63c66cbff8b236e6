"""The allocator that shows a stray read or write in the call that makes it."""

import os
import subprocess
import sys

import opgate
import pytest
from opgate.impls.heap_watch import preloading
from opgate.report.repro import repro_script

PROLOGUE = """\
import ctypes, random
from opgate.impls.worker import heap
libc = ctypes.CDLL(None)
libc.malloc.restype = libc.calloc.restype = libc.realloc.restype = ctypes.c_void_p
libc.aligned_alloc.restype = ctypes.c_void_p
libc.free.argtypes, libc.realloc.argtypes = [ctypes.c_void_p], [ctypes.c_void_p, ctypes.c_size_t]
random.seed(0)
"""


@pytest.fixture
def run_watched():
    if not (variables := preloading()):
        pytest.skip("needs glibc and a C++ compiler")

    def run(source):
        command = [sys.executable, "-c", PROLOGUE + source]
        done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.split()

    return run


def test_one_byte_outside_any_block_is_seen_and_none_inside_it(run_watched):
    source = """
for _ in range(300):
    size, align = int(2 ** random.uniform(0, 21)), random.choice([16, 64, 4096])
    for at, is_stray in ((at, not 0 <= at < size) for at in (0, size - 1, -1, size, size + 40)):
        try:
            with heap.watched():
                block = libc.malloc(size) if align == 16 else libc.aligned_alloc(align, size)
                assert block % align == 0
                ctypes.memset(block + at, 0, 1)
                if size % 2:
                    libc.free(block)
            assert not is_stray, (size, at)
        except heap.HeapOverrun as error:
            assert is_stray and ("before" in str(error)) == (at < 0) and error.is_contained
        size % 2 or libc.free(block)
print("done")
"""
    assert run_watched(source) == ["done"]


def test_blocks_keep_their_contents_and_unwritten_ones_differ_on_a_repeat(run_watched):
    source = """
for again in (False, True):
    with heap.watched(again=again):
        print(*(ctypes.string_at(one, 2).hex() for one in (libc.malloc(2), libc.calloc(2, 1))))
with heap.watched():
    blocks = [(libc.malloc(n), random.randbytes(n)) for n in range(1, 3000, 7)]
    for block, content in blocks:
        ctypes.memmove(block, content, len(content))
for block, content in blocks:
    assert ctypes.string_at(libc.realloc(block, 2 * len(content)), len(content)) == content
"""
    assert run_watched(source) == ["ffff", "0000", "0000", "0000"]


def test_paddles_stray_write_is_found_in_its_own_call_and_its_script_fails(run_watched, tmp_path):
    pytest.importorskip("paddle")
    options = {"impl": "paddle", "mode": "eager", "dtype": "float32", "effort": "quick"}
    results = opgate.check("put_along_axis", **options)
    stray = [one for one in results.findings if one.kind == "memory"]
    assert {one.clause for one in stray} == {"negative-gradient"}
    assert not [one for one in results.findings if one.kind in ("crash", "hang")]
    (tmp_path / "show.py").write_text(repro_script(results, stray[0]), "utf-8")
    done = subprocess.run([sys.executable, tmp_path / "show.py"], capture_output=True, text=True)
    assert "overran before the start" in done.stderr
