"""Finding the compiler and the driver. Windows is only imitated here."""

import ctypes
import platform

import pytest
from opgate.reference_impls import toolchain


@pytest.mark.parametrize(
    ("system", "text", "program", "options"),
    [
        ("Windows", r"C:\mingw\bin\g++.exe -I D:\inc", r"C:\mingw\bin\g++.exe", ["-I", r"D:\inc"]),
        ("Windows", r'"C:\Program Files\g++.exe" -g', r"C:\Program Files\g++.exe", ["-g"]),
        ("Windows", r"C:\Program Files\g++.exe", r"C:\Program Files\g++.exe", []),
        ("Windows", r"C:\O'Neil\g++.exe -g", r"C:\O'Neil\g++.exe", ["-g"]),
        ("Linux", r"my\ g++ '-DA=a b' -DB=#", "my g++", ["-DA=a b", "-DB=#"]),
    ],
)
def test_cxx_is_split_as_its_system_would(tmp_path, monkeypatch, system, text, program, options):
    (tmp_path / program).touch(0o755)  # a backslash is an ordinary character of a name here
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CXX", text)
    monkeypatch.setattr(platform, "system", lambda: system)
    assert toolchain.find_cxx() == (str(tmp_path / program), *options)


def test_an_open_quote_in_cxx_names_no_compiler(monkeypatch):
    monkeypatch.setenv("CXX", '"g++')
    assert "name one in CXX" in toolchain.unavailable("cpu")


@pytest.mark.parametrize(("system", "name"), [("Windows", "nvcuda.dll"), ("Linux", "libcuda.so.1")])
def test_the_driver_is_sought_under_its_system_s_name(monkeypatch, system, name):
    sought = []

    def absent(library):
        sought.append(library)
        raise OSError(library)

    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(ctypes, "CDLL", absent)
    assert (toolchain._ask_driver.__wrapped__("cuDeviceGetCount"), sought) == (None, [name])
