"""Finding the compilers and the GPU, and the flags with which every kernel is built."""

import ctypes
import functools
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from .device import check_device
from .errors import BuildError

# Neither compiler may fuse a * b + c on its own, or the two devices would round differently.
_HOST_FLAGS = ("-fPIC", "-fvisibility=hidden", "-ffp-contract=off", "-fno-math-errno", "-pthread")
_NO_CXX = "no C++17 compiler: install g++ or clang++, or name one in CXX"
_NO_NVCC = "no nvcc: install the CUDA toolkit or opgate[cuda], or name it in CUDACXX"


@dataclass(frozen=True)
class Compiler:
    command: tuple[str, ...]
    flags: tuple[str, ...]
    link_flags: tuple[str, ...]
    identify: tuple[str, ...]
    """A command whose output changes whenever the same flags would give other code."""


def unavailable(device: str) -> str | None:
    """Why kernels cannot be built or run on `device`, or None if they can. Compiles nothing."""
    check_device(device)
    if find_cxx() is None:
        return _NO_CXX
    if device == "cuda" and gpu_architecture() is None:
        return "no NVIDIA GPU with a working driver"
    if device == "cuda" and find_nvcc() is None:
        return _NO_NVCC
    return _mismatch() if device == "cuda" else None


def _mismatch() -> str | None:
    """Between nvcc, the driver and the GPU."""
    nvcc, architecture = str(find_nvcc()), gpu_architecture()
    release = re.search(r"release (\d+)", _answer(nvcc, "--version"))
    driver = _ask_driver("cuDriverGetVersion")
    if release and driver and driver // 1000 < int(release[1]):
        return (
            f"the driver runs CUDA up to {driver // 1000}.{driver % 1000 // 10}, and nvcc is of "
            f"CUDA {release[1]}: upgrade the driver, or name an older nvcc in CUDACXX"
        )
    if architecture not in _answer(nvcc, "--list-gpu-code").split():
        return f"this nvcc cannot build for the GPU ({architecture}): name one that can in CUDACXX"
    return None


@functools.cache
def _answer(program: str, question: str) -> str:
    return subprocess.run([program, question], capture_output=True, text=True).stdout


def compiler_for(device: str) -> Compiler:
    if reason := unavailable(device):
        raise BuildError(reason)
    return cuda_compiler(gpu_architecture()) if device == "cuda" else host_compiler()


def host_compiler() -> Compiler:
    command = find_cxx()
    if command is None:
        raise BuildError(_NO_CXX)
    # x86 needs this for vectors and fused multiply-add, which 64-bit Arm always has.
    target = ("-march=native",) if platform.machine() == "x86_64" else ()
    return Compiler(
        command,
        flags=("-x", "c++", "-std=c++17", "-O3", *target, *_HOST_FLAGS),
        link_flags=("-shared", *(("-Wl,--no-undefined",) if sys.platform == "linux" else ())),
        # The predefined macros give the compiler's version and this processor's instructions.
        identify=(*command, *target, "-x", "c++", "-E", "-dM", os.devnull),
    )


def cuda_compiler(architecture: str | None = None) -> Compiler:
    """nvcc, set for this architecture or for its own default."""
    nvcc = find_nvcc()
    if nvcc is None:
        raise BuildError(_NO_NVCC)
    return Compiler(
        (nvcc,),
        flags=(
            *("-x", "cu", "-std=c++17", "-O2", "--fmad=false", "--expt-relaxed-constexpr"),
            # By default some calls across the host-device line are only a warning, then a crash.
            *("--Werror", "cross-execution-space-call", "-Xcompiler", ",".join(_HOST_FLAGS)),
            *((f"-arch={architecture}",) if architecture else ()),
        ),
        # NVIDIA's wheels keep the runtime in lib, where nvcc looks in lib64.
        link_flags=("-shared", f"-L{Path(nvcc).parent.parent / 'lib'}"),
        identify=(nvcc, "--version"),
    )


def find_cxx() -> tuple[str, ...] | None:
    chosen = _command_in("CXX")
    for name, *options in [chosen] if chosen else [["c++"], ["g++"], ["clang++"]]:
        if path := shutil.which(name):
            return (path, *options)
    return None


def _command_in(variable: str) -> list[str]:
    """A program and its options. The path of a program alone needs no quotes."""
    text = os.environ.get(variable, "").strip()
    if text and shutil.which(text):
        return [text]
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if _is_windows():  # a backslash separates folders there, and only double quotes quote
        words.escape, words.quotes = "", '"'
    try:
        return list(words)
    except ValueError:  # a quote is left open, so it names no program
        return [text]


def _is_windows() -> bool:
    return platform.system() == "Windows"


def find_nvcc() -> str | None:
    if chosen := os.environ.get("CUDACXX"):
        return shutil.which(chosen)
    # NVIDIA's installer for Windows sets CUDA_PATH.
    toolkit = Path(os.environ.get("CUDA_HOME") or os.environ.get("CUDA_PATH") or "/usr/local/cuda")
    wheel = Path(sysconfig.get_path("platlib"), "nvidia", "cu13")
    places = ["nvcc", toolkit / "bin" / "nvcc", wheel / "bin" / "nvcc"]
    return next(filter(None, (shutil.which(str(place)) for place in places)), None)


def gpu_architecture() -> str | None:
    """The first GPU's architecture, such as sm_90, as the driver reports it."""
    gpu = _ask_driver("cuDeviceGet", 0)
    capability_major, capability_minor = 75, 76  # CUdevice_attribute
    if gpu is None:
        return None
    parts = [
        _ask_driver("cuDeviceGetAttribute", a, gpu) for a in (capability_major, capability_minor)
    ]
    return None if None in parts else f"sm_{parts[0]}{parts[1]}"


def gpu_count() -> int:
    """Asking starts no context on any of them."""
    return _ask_driver("cuDeviceGetCount") or 0


@functools.cache
def _ask_driver(function: str, *arguments: int) -> int | None:
    answer = ctypes.c_int()
    try:
        driver = ctypes.CDLL("nvcuda.dll" if _is_windows() else "libcuda.so.1")
        failed = driver.cuInit(0) or getattr(driver, function)(ctypes.byref(answer), *arguments)
    except (OSError, AttributeError):
        return None
    return None if failed else answer.value
