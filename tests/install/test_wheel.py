"""The wheel, built with no network, and used as a stranger would: outside the checkout."""

import os
import shutil
import site
import subprocess
import sys
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SETUPTOOLS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
FRAMEWORKS = ("paddle", "torch", "tensorflow", "jax")
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--no-cache-dir"]


def source_files():
    """Where each file of the installed folders belongs in site-packages."""
    return {
        Path(*package.split("."), path.relative_to(ROOT / folder))
        for package, folder in SETUPTOOLS["package-dir"].items()
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def stamps(folder):
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    # From a copy, since setuptools writes beside the source and reuses what it finds there.
    copy = tmp_path_factory.mktemp("source")
    for folder in SETUPTOOLS["package-dir"].values():
        shutil.copytree(ROOT / folder, copy / folder)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    options = ["--no-build-isolation", "--no-deps", "--no-index", "--wheel-dir", copy / "dist"]
    subprocess.run([*PIP, "wheel", *options, copy], check=True)
    [built] = (copy / "dist").iterdir()
    return built


@pytest.fixture(scope="module")
def environment(wheel, tmp_path_factory):
    """A virtual environment with the wheel and links to our libraries, less the frameworks."""
    folder = tmp_path_factory.mktemp("环境 with spaces")
    venv.create(folder, symlinks=True)
    options = ["--python", folder / "bin" / "python", "install", "--no-deps", "--no-index"]
    subprocess.run([*PIP, *options, wheel], check=True)
    [packages] = folder.glob("lib/*/site-packages")
    for library in Path(site.getsitepackages()[0]).iterdir():
        is_ours = "opgate" in library.name or library.name == "__pycache__"
        if not (is_ours or library.suffix == ".pth" or library.name.startswith(FRAMEWORKS)):
            (packages / library.name).symlink_to(library)
    return folder


@pytest.fixture
def run(environment, tmp_path):
    """Runs an installed program, and holds it to writing nothing in the installation."""
    for name in ("home", "temp", "work"):
        (tmp_path / name).mkdir()
    variables = {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path / "home"),
        "TMPDIR": str(tmp_path / "temp"),
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }

    def run_program(program, *arguments):
        before = stamps(environment)
        command = [environment / "bin" / program, *arguments]
        done = subprocess.run(
            command, cwd=tmp_path / "work", env=variables, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr
        assert stamps(environment) == before
        return done.stdout

    return run_program


def test_the_package_list_matches_the_folders():
    folders = {".".join(path.parent.parts) for path in source_files() if path.suffix == ".py"}
    as_data = {name for name in folders if name.startswith("opgate.backends.bundled.")}
    assert sorted(SETUPTOOLS["packages"]) == sorted(folders - as_data)


def test_the_wheel_holds_every_file_and_only_under_opgate(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = {Path(name) for name in archive.namelist() if ".dist-info/" not in name}
    assert names == source_files()
    assert {name.parts[0] for name in names} == {"opgate"}


def test_a_check_needs_no_framework_and_writes_only_to_out_and_the_cache(run, tmp_path):
    shown = run("opgate", "check", "isposinf", "--dtype", "float32", "--out", "结果")
    assert "PASSED" in shown
    assert shown.count("not installed") == len(FRAMEWORKS)
    assert "reference" in (tmp_path / "work/结果/precision.html").read_text("utf-8")
    [cache] = (tmp_path / "home").rglob("opgate")
    assert list(cache.glob("kernels/*/*.so"))
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert all({cache, tmp_path / "work/结果"} & set(path.parents) for path in files)


def test_the_pytest_plugin_is_found_by_its_entry_point(run, tmp_path):
    shutil.copy(ROOT / "specs" / "predicates" / "isposinf.yaml", tmp_path / "work")
    options = ["-p", "opgate", "--opgate-impl", "scipy", "--opgate-dtype", "float32"]
    assert "isposinf.yaml::scipy::values PASSED" in run("python", "-m", "pytest", "-v", *options)
