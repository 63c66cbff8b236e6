"""The result of comparing tensors, which knows where a right kernel may have decided otherwise."""

from typing import Any

import numpy as np

from ...dtypes import Array


class Mask(np.ndarray[Any, np.dtype[np.bool_]]):
    """Only `&`, `|` and `~` keep that knowledge. To all else it is a plain array."""

    in_doubt: Array | None = None

    def __invert__(self) -> Any:
        return mask(~np.asarray(self), self.in_doubt)

    def __and__(self, other: Any) -> Any:
        (surely, possibly), (its_surely, its_possibly) = _bounds(self), _bounds(other)
        in_doubt = (possibly & its_possibly) != (surely & its_surely)
        return mask(np.asarray(self) & np.asarray(other), in_doubt)

    def __or__(self, other: Any) -> Any:
        return ~(~self & ~np.asanyarray(other))

    __rand__, __ror__ = __and__, __or__


def mask(values: Any, in_doubt: Array | None) -> Array:
    if in_doubt is None or not in_doubt.any():
        return np.asarray(values)
    result = np.asarray(values).view(Mask)
    result.in_doubt = in_doubt
    return result


def doubt_of(condition: Any) -> Array | None:
    return condition.in_doubt if isinstance(condition, Mask) else None


def _bounds(condition: Any) -> tuple[Array, Array]:
    values, in_doubt = np.asarray(condition), doubt_of(condition)
    return (values, values) if in_doubt is None else (values & ~in_doubt, values | in_doubt)
