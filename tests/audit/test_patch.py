"""In the suite below, a comment `# to: TEXT` gives what the patch must make of its line."""

import re

SUITE = """
    import functools
    import numpy as np
    import pytest
    from helpers import in_another_file
    from numpy.testing import assert_allclose as close, assert_almost_equal

    X = np.linspace(1, 2, 7)
    Y = X * (1 + 3e-12)
    TOL = 1e-3

    def both(got, tol=1e-3):
        close(got, X, rtol=tol, atol=tol)

    def forwards(got, **options):
        close(got, X, **options)

    def scales(got, tol):
        close(got, X, rtol=tol)
        close(got * (1 + 1e-3), X, rtol=tol * 10)

    def floored(got, rtol):
        if rtol < 1e-6:
            rtol = 1e-6
        close(got, X, rtol)

    def chooses(got, rtol=None):
        if rtol is None:
            rtol = 1e-3
        close(got, X, rtol)

    def in_digits(got, decimal=7):
        rtol, atol = 0, 1.5 * 10 ** (-decimal)
        close(got, X, rtol=rtol, atol=atol)

    def fixed(got):
        close(got, X, rtol=1e-2)  # to: close(got, X, rtol=5e-07)

    def test_literals():
        close(Y, X, 1e-3)  # to: close(Y, X, 5e-11)
        close(Y, X, err_msg="é∂", rtol=.001)  # to: close(Y, X, err_msg="é∂", rtol=5e-11)
        close(Y - X, 0, atol=1e-3)  # to: close(Y - X, 0, atol=1e-10)
        assert_almost_equal(Y, X, -0)  # to: assert_almost_equal(Y, X, 10)
        assert np.allclose(Y, X, 1e-3)  # to: assert np.allclose(Y, X, 5e-11, atol=5e-16)
        assert np.allclose(Y, X, (1e-3))  # to: assert np.allclose(Y, X, (5e-11))
        assert np.allclose(
            Y, X,
            rtol=1e-3,  # to: rtol=5e-11, atol=5e-16,
        )
        assert Y == pytest.approx(X, abs=1e-3)  # to: assert Y == pytest.approx(X, abs=1e-10)

    def test_not_literals():
        close(Y, X, rtol=TOL)
        close(Y, X, rtol=1e-3 * 2)
        close(Y, X)
        both(Y)
        functools.partial(both, Y)(1e-3)

    def test_helpers():
        both(Y, 1e-3)  # to: both(Y, 5e-11)
        forwards(Y, rtol=1e-3)  # to: forwards(Y, rtol=5e-11)
        floored(Y, 1e-3)  # to: floored(Y, 1e-06)
        chooses(Y, 1e-3)  # to: chooses(Y, 5e-11)
        in_digits(Y, 3)  # to: in_digits(Y, 10)
        scales(Y, 1e-3)
        in_another_file(Y, X)
        fixed(Y)
        fixed(X * (1 + 3e-8))

    @pytest.mark.parametrize("dtype", ["float64", "float32"])
    def test_one_number_for_two_dtypes(dtype):
        close(Y.astype(dtype), X, 1e-2)  # to: close(Y.astype(dtype), X, 1e-06)

    @pytest.mark.parametrize("dtype", ["float64", "float16"])
    def test_a_number_that_one_dtype_needs(dtype):
        close(Y.astype(dtype), X, 1e-3)
"""
HELPERS = """
    from numpy.testing import assert_allclose

    def in_another_file(got, want):
        assert_allclose(got, want, rtol=1e-3)
"""
CHECK = "import math\ndef test():\n\tassert math.isclose(len('é') / 10 + 0.2, 0.3, rel_tol=1e-3)"


def test_exactly_the_literals_change_and_the_suite_still_passes(run_audit):
    run = run_audit({"test_a.py": SUITE, "helpers.py": HELPERS})
    assert run.status == 0, run.stdout
    before = {name: (run.folder / name).read_text("utf-8") for name in ("test_a.py", "helpers.py")}
    after = run.apply_patch()

    wanted = re.sub(r"\S.*  # to: (.*)", r"\1  # to: \1", before["test_a.py"])
    assert after["test_a.py"].decode() == wanted
    assert after["helpers.py"].decode() == before["helpers.py"]
    (elsewhere,) = (line for line in run.result["lines"] if line["via"] == "helpers.py:5")
    assert elsewhere["suggested"]["at"] == "helpers.py:5"
    assert run_audit(after).status == 0


def test_files_keep_their_bytes(run_audit):
    files = {
        "test_no_last_newline.py": CHECK.encode(),
        "test_crlf.py": f"{CHECK}\n".replace("\n", "\r\n").encode(),
        "test_bom.py": CHECK.encode("utf-8-sig"),
        "test_latin.py": f"# coding: latin-1\n{CHECK}\n".encode("latin-1"),
        "test_with spaces é.py": f"\f\n{CHECK}\n".encode(),
    }
    after = run_audit(files).apply_patch()
    assert after == {name: source.replace(b"1e-3", b"2e-15") for name, source in files.items()}


def test_a_patch_of_an_earlier_run_is_removed(run_audit, tmp_path):
    (tmp_path / "audit.patch").write_text("old")
    run = run_audit({"test_a.py": CHECK.replace("1e-3", "1e-15")}, "--out", tmp_path)
    assert (run.status, "git apply" in run.stdout) == (0, False)
    assert not (tmp_path / "audit.patch").exists()
