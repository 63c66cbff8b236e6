"""Principal components, as `harness/residuals.py` turns them into results that are unique."""

import math
from fractions import Fraction

import numpy as np

from ... import dtypes
from ...dtypes import Array
from ..arrays import mapped
from ..numbers import Conditioned, Numbers

_USUAL_COUNT = 6
_SPARE_DIRECTIONS = 3
"""With fewer, and no iteration, an unlucky random basis would too often cost digits."""


def pca_lowrank(
    m: Numbers, x: Array, q: int | None, center: bool, niter: int
) -> tuple[Conditioned, ...]:
    """The product is promised only of a matrix whose rank, rounding aside, is at most q."""
    batch, (rows, columns) = x.shape[:-2], x.shape[-2:]
    count = min(_USUAL_COUNT, rows, columns) if q is None else q
    if not 0 <= count <= min(rows, columns) or niter < 0:
        raise ValueError(f"needs niter >= 0, and a q from 0 to {min(rows, columns)}")
    usual = np.full(batch, math.sqrt(max(rows, columns)))
    identity = np.broadcast_to(np.eye(count), (*batch, count, count))
    results = [np.full(x.shape, m.FREE, object), identity, identity, np.zeros(batch)]
    if not np.isfinite(x).all():
        return tuple(Conditioned(np.full(one.shape, m.FREE, object), usual) for one in results)
    rank = count if niter else max(count - _SPARE_DIRECTIONS, 0)
    conditions = usual.copy()
    for at in np.ndindex(batch):
        parts = [mapped(Fraction, part) for part in (x[at].real, x[at].imag)]
        real, imag = (part - part.sum(0) / rows if center else part for part in parts)
        matrix = mapped(m.complex, real, imag) if np.iscomplexobj(x) else real
        scale = np.abs(x[at]).max(initial=0) or 1
        rough = real.astype(float) / scale + 1j * (imag.astype(float) / scale)
        size = np.linalg.norm(x[at] / scale)
        left_out = np.linalg.norm(np.linalg.svd(rough, compute_uv=False)[rank:])
        if left_out <= 8 * dtypes.unit_roundoff(m.dtype) * size:
            results[0][at] = matrix
            # Centring rounds at the size of x, however little remains.
            conditions[at] *= (
                size / np.linalg.norm(rough) if rough.any() else math.inf if size else 1
            )
    return Conditioned(results[0], conditions), *(Conditioned(one, usual) for one in results[1:])
