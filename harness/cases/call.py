"""One call of an operator, down to the bits, shape and strides of its arguments."""

import functools
import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, TypeAlias

import numpy as np

from ..dtypes import Array, name_of

Form: TypeAlias = Literal["function", "method", "inplace", "out"]
"""In the form `out`, the first tensor is passed as `out=` too."""
Layout: TypeAlias = Literal[
    "contiguous", "stepped", "transposed", "broadcast", "reversed", "padded",
    "refilled", "twice", "overlapping",
]  # fmt: skip
"""A refilled tensor is no view: it was passed with other values before, and updated in place. The
last two are of a pair: one tensor, or the first one element past the second in the same memory."""
OF_A_PAIR = ("twice", "overlapping")
Derivative: TypeAlias = Literal["none", "reverse", "forward", "second"]

# Powers of two, so that scaling by them is exact, and errors are those of the derivative alone.
GRAD_OUT = (1.0, -2.0, 2.0, -1.0, -1.0, 2.0, 1.0)


@dataclass(frozen=True, eq=False)
class Call:
    dtype: str
    args: dict[str, Any]
    """Tensors are NumPy arrays. An argument left out takes the implementation's own default."""
    form: Form = "function"
    layout: Layout = "contiguous"
    unknown_dims: tuple[str, ...] = ()
    """Tensors whose first axis is declared as -1 in a graph."""
    needs_grad: tuple[str, ...] = ()
    """Tensors that are marked as needing a gradient."""
    grad_out: tuple[float, ...] | None = None
    """Asks for the gradients by `needs_grad`. Repeated to the shape of the first output."""
    inplace_method: bool = False
    """Makes an in-place call through the Tensor method."""
    views: tuple[str, ...] = ()
    """The tensors that have the layout, if not all."""
    of: str = ""
    """The output to differentiate, in place of the first."""
    along: str = ""
    tangent: tuple[float, ...] | None = None
    """A direction for the tensor `along`, repeated to its shape. It asks for the output's
    derivative in that direction; with a `grad_out`, for that of the gradients."""
    twice: bool = False
    """Asks for the forward mode's second derivative in that direction."""
    imaginary: bool = False
    """The tangent is multiplied by i; if there is none, `grad_out` is."""

    @property
    def derivative(self) -> Derivative:
        if self.tangent is None:
            return "none" if self.grad_out is None else "reverse"
        return "forward" if self.grad_out is None and not self.twice else "second"

    @property
    def is_further(self) -> bool:
        """Whether it asks for a derivative other than the one that a `NAME_grad` gives."""
        return bool(self.of or self.along or self.imaginary)

    @property
    def direction(self) -> Array | None:
        if self.tangent is None:
            return None
        steps = repeated(np.array(self.tangent), self.tensors[self.along].shape)
        return np.asarray(steps * 1j) if self.imaginary else steps

    def undifferentiated(self) -> "Call":
        plain: dict[str, Any] = {"of": "", "along": "", "twice": False, "imaginary": False}
        return replace(self, needs_grad=(), grad_out=None, tangent=None, **plain)

    @property
    def manner(self) -> dict[str, Any]:
        """All but the dtype and the arguments, as workers, witnesses and corpora hold it."""
        values = {field.name: getattr(self, field.name) for field in fields(self)[2:]}
        return {key: list(one) if isinstance(one, tuple) else one for key, one in values.items()}

    @classmethod
    def made(cls, dtype: str, args: dict[str, Any], manner: dict[str, Any]) -> "Call":
        """The inverse of `manner`."""
        values: Any = {k: tuple(one) if isinstance(one, list) else one for k, one in manner.items()}
        return cls(dtype, args, **values)

    def plainly(self) -> "Call":
        """The same arguments, contiguous, and passed to the function itself."""
        laid_out: dict[str, Any] = {"layout": "contiguous", "views": (), "unknown_dims": ()}
        return replace(self, form="function", inplace_method=False, **laid_out)

    @functools.cached_property
    def tensors(self) -> dict[str, Array]:
        return {name: value for name, value in self.args.items() if isinstance(value, np.ndarray)}

    @property
    def is_method(self) -> bool:
        return self.form == "method" or self.inplace_method

    @property
    def overwrites(self) -> bool:
        """Whether the result is to be left in its first tensor."""
        return self.form in ("inplace", "out")

    @property
    def size(self) -> int:
        return max((tensor.size for tensor in self.tensors.values()), default=1)

    def with_args(self, args: dict[str, Any]) -> "Call":
        return replace(self, args=self.args | args)

    @functools.cached_property
    def values_digest(self) -> str:
        """Equal for calls that have the same right answer."""
        digest = hashlib.sha256(repr((self.dtype, self.needs_grad, self.grad_out)).encode())
        if self.is_further:
            further = self.of, self.along, self.tangent, self.twice, self.imaginary
            digest.update(repr(further).encode())
        for name, value in sorted(self.args.items()):
            if isinstance(value, np.ndarray):
                digest.update(f"{name}:{name_of(value.dtype)}{value.shape}".encode())
                digest.update(value.tobytes())
            else:
                digest.update(f"{name}={value!r};".encode())
        return digest.hexdigest()

    @property
    def key(self) -> tuple[object, ...]:
        laid_out = self.layout, self.views, self.unknown_dims
        return self.values_digest, self.form, self.inplace_method, laid_out

    @property
    def graph_key(self) -> str:
        """Equal for calls that differ only in the values of their tensors."""
        shapes = {name: (tensor.shape, tensor.dtype) for name, tensor in self.tensors.items()}
        return repr((self.args | shapes, self.manner))

    def batch_shape(self, core_dims: int) -> tuple[int, ...]:
        shapes = [tensor.shape[: tensor.ndim - core_dims] for tensor in self.tensors.values()]
        return np.broadcast_shapes(*shapes)

    def member(self, index: int, core_dims: int) -> "Call":
        """The call on one member of the batch: a one-element vector, or a single matrix."""
        batch = self.batch_shape(core_dims)
        position = np.unravel_index(index, batch)
        members = {}
        for name, tensor in self.tensors.items():
            core = tensor.shape[tensor.ndim - core_dims :]
            members[name] = np.array(np.broadcast_to(tensor, batch + core)[position], ndmin=1)
        call = replace(self.with_args(members), layout="contiguous", views=())
        places = index * call.size + np.arange(max(call.size, 1))

        def own(weights: tuple[float, ...] | None) -> tuple[float, ...] | None:
            return weights and tuple(np.take(weights, places, mode="wrap").tolist())

        return replace(call, grad_out=own(self.grad_out), tangent=own(self.tangent))

    def members(self, core_dims: int) -> int:
        """An illegal call, whose shapes do not agree, has none."""
        try:
            return math.prod(self.batch_shape(core_dims))
        except ValueError:
            return 0


def bits_of(values: Array) -> Array:
    """Flattened, so that NaNs are equal and the two zeros are not."""
    size = values.itemsize
    return np.ascontiguousarray(values).reshape(-1).view(f"u{size}" if size <= 8 else f"V{size}")


def period(values: Array, longest: int = 4096) -> int:
    """The length of the run that a long flattened array repeats; its size if it repeats none."""
    bits = bits_of(values)
    lengths = np.flatnonzero(bits[1 : longest + 1] == bits[:1]) + 1
    while lengths.size:
        length = int(lengths[0])
        differs = bits[length:] != bits[:-length]
        if not differs.any():
            return length
        # The place that refutes one length refutes most of the others.
        at = int(differs.argmax()) + length
        lengths = lengths[1:][bits[at % lengths[1:]] == bits[at]]
    return values.size


def repeated(values: Array, shape: Sequence[int]) -> Array:
    """As `np.resize`, which is slow for many repeats."""
    size = math.prod(shape)
    if not values.size:
        return np.zeros(shape, values.dtype)
    return np.tile(values.reshape(-1), -(-size // values.size))[:size].reshape(shape)
