"""The dtypes that a spec can name, and the spacing of the floating-point ones."""

import functools
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
import numpy.typing as npt

from .errors import unknown_name

Array: TypeAlias = npt.NDArray[Any]

USUAL_BUDGET = 8


@dataclass(frozen=True)
class Format:
    name: str
    kind: Literal["float", "complex", "integer", "bool"]
    parts: str
    """The format of its real and imaginary parts, which is itself unless it is complex."""
    accumulator: str
    """What a right kernel computes in."""
    narrower: str | None = None
    """A format that a careless kernel might go through."""
    budget: float = USUAL_BUDGET
    """In ULP, for an elementwise function. The usual one would be 6% in bfloat16."""
    in_numpy: bool = True
    """If not, ml_dtypes has it."""
    is_small: bool = False
    """Of 8 bits or fewer, and only for storing quantised numbers."""
    overflow: Literal["infinity", "nan", "largest"] = "infinity"
    """What a cast that does not saturate makes of a number past the range."""

    @property
    def is_narrow(self) -> bool:
        """Whether numbers are only stored in it, and are computed in a wider one."""
        return self.accumulator != self.name


def _small_float(name: str, overflow: Literal["infinity", "nan", "largest"]) -> Format:
    """With so few digits, a second rounding is a wrong result."""
    return Format(name, "float", name, "float32", None, 0.51, False, True, overflow)


FORMATS = {
    one.name: one
    for one in (
        Format("float16", "float", "float16", "float32", budget=1.5),
        Format("bfloat16", "float", "bfloat16", "float32", budget=1.5, in_numpy=False),
        Format("float32", "float", "float32", "float32", "float16"),
        Format("float64", "float", "float64", "float64", "float32"),
        Format("complex64", "complex", "float32", "complex64", "float32"),
        Format("complex128", "complex", "float64", "complex128", "complex64"),
        Format("int8", "integer", "int8", "int8"),
        Format("int16", "integer", "int16", "int16"),
        Format("int32", "integer", "int32", "int32", "int16"),
        Format("int64", "integer", "int64", "int64", "int32"),
        Format("uint8", "integer", "uint8", "uint8"),
        Format("bool", "bool", "bool", "bool"),
        _small_float("float8_e4m3fn", "nan"),
        _small_float("float8_e5m2", "infinity"),
        _small_float("float8_e4m3fnuz", "nan"),
        _small_float("float8_e5m2fnuz", "nan"),
        _small_float("float8_e8m0fnu", "nan"),
        _small_float("float4_e2m1fn", "largest"),
        Format("int4", "integer", "int4", "int4", in_numpy=False, is_small=True),
    )
}
NAMES = tuple(FORMATS)
FLOATS = tuple(name for name, one in FORMATS.items() if one.kind == "float")
NARROW_FLOATS = tuple(name for name, one in FORMATS.items() if one.is_narrow)
SMALL = tuple(name for name, one in FORMATS.items() if one.is_small)
USUAL = tuple(name for name in NAMES if name not in SMALL)
USUAL_FLOATS = tuple(name for name in FLOATS if name not in SMALL)
INTEGERS = tuple(name for name, one in FORMATS.items() if one.kind == "integer")
COMPLEX_PARTS = {name: one.parts for name, one in FORMATS.items() if one.kind == "complex"}
NARROWER = {name: one.narrower for name, one in FORMATS.items() if one.narrower}
_IN_ML_DTYPES = tuple(name for name, one in FORMATS.items() if not one.in_numpy)

SPELLINGS = {
    "fp16": "float16",
    "half": "float16",
    "bf16": "bfloat16",
    "fp32": "float32",
    "fp64": "float64",
    "double": "float64",
    "e4m3": "float8_e4m3fn",
    "e5m2": "float8_e5m2",
    "e8m0": "float8_e8m0fnu",
    "e2m1": "float4_e2m1fn",
}


def canonical(name: str) -> str:
    spelling = str(name).strip().lower()
    spelling = SPELLINGS.get(spelling, spelling)
    if spelling not in NAMES:
        raise ValueError(unknown_name("dtype", spelling, NAMES))
    return spelling


@functools.cache
def name_of(dtype: np.dtype[Any]) -> str:
    """NumPy spells it anew each time, which is slow."""
    return dtype.name


@functools.cache
def numpy_dtype(name: str) -> np.dtype[Any]:
    return np.dtype(getattr(_ml_dtypes(), name) if name in _IN_ML_DTYPES else name)


def _ml_dtypes() -> Any:
    import ml_dtypes  # version 0.7 takes seconds to import, and most runs have no bfloat16

    return ml_dtypes


def is_inexact(name: str) -> bool:
    return name in FLOATS or name in COMPLEX_PARTS


@functools.cache
def finfo(name: str) -> Any:
    """The limits of a float dtype, or of the parts of a complex one."""
    limits = _ml_dtypes().finfo if name in _IN_ML_DTYPES else np.finfo
    return limits(numpy_dtype(COMPLEX_PARTS.get(name, name)))


@functools.cache
def iinfo(name: str) -> Any:
    return (_ml_dtypes().iinfo if name in _IN_ML_DTYPES else np.iinfo)(numpy_dtype(name))


@functools.cache
def all_values(name: str) -> Array:
    """Of a dtype of at most 16 bits, widened, in the order of their bits."""
    dtype = numpy_dtype(name)
    bits = (finfo if name in FLOATS else iinfo)(name).bits
    return widen(np.arange(1 << bits).astype(f"u{dtype.itemsize}").view(dtype))


def unit_roundoff(name: str) -> float:
    return float(finfo(name).eps) / 2


def ulp(values: Array | float, name: str) -> Array:
    """The gap between neighbouring floats of this dtype at each value, as float64."""
    info = finfo(name)
    magnitude = np.clip(np.abs(values), float(info.smallest_normal), float(info.max))
    return np.asarray(np.ldexp(1.0, np.frexp(magnitude)[1] - 1 - info.nmant))


def cast(values: npt.ArrayLike, name: str) -> Array:
    """Rounds to the dtype; what is too large for a float overflows, without a warning."""
    with np.errstate(all="ignore"):
        array = np.asarray(values)
        if name_of(array.dtype) in SMALL and name_of(array.dtype) != name:
            array = array.astype("float32")  # ml_dtypes lacks some casts between its own
        if name in _IN_ML_DTYPES and name_of(array.dtype) in ("float64", "int32", "int64"):
            array = _rounded_to_odd(array.astype("float64"))
        return array.astype(numpy_dtype(name))


def saturated(values: Array, name: str) -> Array:
    """Finite numbers, held to the range of a float dtype."""
    info = finfo(name)
    held = np.clip(values, float(info.min), float(info.max))
    return np.where(np.isfinite(values), held, values)


def _rounded_to_odd(values: Array) -> Array:
    """As float32. ml_dtypes goes that way itself, and its first rounding can make a false tie."""
    near = values.astype("float32")
    is_moved = (near != values) & np.isfinite(near) & (near.view("int32") % 2 == 0)
    away = np.where(values > near, np.float32(np.inf), np.float32(-np.inf))
    return np.where(is_moved, np.nextafter(near, away), near)


def widen(values: Array) -> Array:
    """The same numbers as float64 or complex128. Integers and booleans stay as they are."""
    if values.dtype.kind in "iub":
        return values
    if name_of(values.dtype) in INTEGERS:
        return values.astype("int8")
    return cast(values, "complex128" if values.dtype.kind == "c" else "float64")


def parts(values: Array) -> Array:
    """Complex numbers as (real, imaginary) pairs on a new last axis; others unchanged."""
    return np.stack([values.real, values.imag], axis=-1) if values.dtype.kind == "c" else values


def is_subnormal(values: Array) -> Array:
    if not is_inexact(name := name_of(values.dtype)):
        return np.zeros(values.shape, bool)
    magnitude = np.abs(parts(widen(values)))
    subnormal = (magnitude > 0) & (magnitude < float(finfo(name).smallest_normal))
    return np.asarray(subnormal.any(axis=-1) if values.dtype.kind == "c" else subnormal)
