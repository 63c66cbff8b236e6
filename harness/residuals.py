"""Turns the factors of a matrix, which are not unique, into results that are.

Repro scripts hold these functions as text, so each uses nothing but NumPy and its arguments.
"""

import inspect
from collections.abc import Callable
from typing import Any

import numpy as np


def of_qr(q: Any, r: Any) -> Any:
    misplaced = np.count_nonzero(np.tril(r, -1), axis=(-2, -1))
    wide = q.astype(np.result_type(q, float))
    return (wide @ r).astype(r.dtype), (wide.conj().mT @ wide).astype(q.dtype), misplaced


def of_eigh(w: Any, v: Any) -> Any:
    misplaced = np.count_nonzero(np.diff(w.real) < 0, axis=-1)
    wide = v.astype(np.result_type(v, float))
    product = wide * w[..., None, :] @ wide.conj().mT
    return product.astype(np.result_type(w, v)), (wide.conj().mT @ wide).astype(v.dtype), misplaced


def of_svd(u: Any, s: Any, vh: Any) -> Any:
    misplaced = np.count_nonzero(np.diff(s.real, append=0) > 0, axis=-1)
    left, right = (one.astype(np.result_type(one, float)) for one in (u, vh))
    product = left[..., : s.shape[-1]] * s[..., None, :] @ right[..., : s.shape[-1], :]
    grams = (left.conj().mT @ left).astype(u.dtype), (right @ right.conj().mT).astype(vh.dtype)
    return product.astype(np.result_type(u, s)), *grams, misplaced


def of_lu(packed: Any, pivots: Any) -> Any:
    wide, (rows, rank) = (
        packed.astype(np.result_type(packed, float)),
        (packed.shape[-2], pivots.shape[-1]),
    )
    lower = np.tril(wide, -1)[..., :rank] + np.eye(rows, rank)
    # LAPACK chooses a complex pivot by the sum of its parts' sizes.
    misplaced = np.count_nonzero(
        abs(lower) > (1.42 if wide.dtype.kind == "c" else 1.001), axis=(-2, -1)
    )
    product = lower @ np.triu(wide)[..., :rank, :]
    for *member, row in reversed(list(np.ndindex(pivots.shape))):
        other = (int(pivots[(*member, row)]) - 1) % rows
        product[(*member, [row, other])] = product[(*member, [other, row])]
    return product.astype(packed.dtype), misplaced


def of_eig(w: Any, v: Any) -> Any:
    wide = v.astype(complex)
    product = wide * w[..., None, :] @ np.linalg.pinv(np.nan_to_num(wide))
    return product.astype(np.result_type(w, "complex64")), np.linalg.norm(wide, axis=-2).astype(
        w.real.dtype
    )


RESIDUALS: dict[str, Callable[..., Any]] = {
    "qr": of_qr,
    "eigh": of_eigh,
    "svd": of_svd,
    "lu": of_lu,
    "eig": of_eig,
}


def factors_of(name: str) -> list[str]:
    return list(inspect.signature(RESIDUALS[name]).parameters)


def residuals_of(name: str, factors: list[Any]) -> list[Any]:
    """Raises ValueError if they are not such factors."""
    names = factors_of(name)
    try:
        with np.errstate(all="ignore"):
            return [np.asarray(one) for one in RESIDUALS[name](*factors)]
    except (TypeError, ValueError, IndexError):
        shapes = ", ".join(str(one.shape) for one in factors)
        raise ValueError(f"shapes {shapes} are not those of {', '.join(names)}") from None
