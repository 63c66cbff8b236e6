"""Records what a torch function does, as steps of ATen operators on views of storages.

A view is only a shape, strides and an offset, so no operator that makes one is recorded, and an
in-place step is a plain one that writes to a view.
"""

from __future__ import annotations

import contextlib
import math
from collections.abc import Collection, Iterator, Sequence
from typing import Any, Callable

import torch
from torch._decomp import decomposition_table
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode, _disable_current_modes
from torch.utils._pytree import tree_leaves, tree_map_only

from ... import Unsupported

_LEAVING_TORCH = ("tolist", "numpy", "__array__", "__dlpack__")
_SHAPED_BY_VALUES = (torch.Tag.data_dependent_output, torch.Tag.dynamic_output_shape)
_COMPOSITE = torch._C.DispatchKey.CompositeImplicitAutograd
_BY_INDICES = ("index", "index_put", "index_put_")
_PRODUCTS_FOR_A_STEP = 256


def tensors_in(tree: Any) -> list[Any]:
    return [leaf for leaf in tree_leaves(tree) if isinstance(leaf, torch.Tensor)]


def dtype_name(dtype: Any) -> str:
    return str(dtype).rpartition(".")[2]


def trace(
    function: Callable[..., Any],
    inputs: Sequence[Any],
    known: Collection[str],
    to_numpy: Callable[[Any], Any],
) -> dict[str, Any]:
    """`known` are the operators that may be steps. Raises Unsupported."""
    tracer = _Tracer(known, to_numpy)
    views = [tracer.written(one, depends=one.is_floating_point()) for one in inputs]
    with _Exits(tracer), tracer:
        outputs = function(*inputs)
    results = [tracer.read(one, is_stopped=not one.requires_grad) for one in outputs]
    return {"inputs": views, "steps": tracer.steps, "outputs": results}


def cost_of(function: Callable[..., Any], inputs: Sequence[Any]) -> int:
    """Roughly how many numbers its oracle would handle. The inputs need hold no data."""
    with sdpa_kernel(SDPBackend.MATH), _Counter() as counter:
        function(*inputs)
    return int(counter.cost + sum(one.numel() for one in inputs))


def _known_masks(indices: Sequence[Any], depends: Callable[[Any], bool]) -> list[Any]:
    """With plain indices in place of each mask that depends on no data."""

    def plain(index: Any) -> Sequence[Any]:
        is_known = index is not None and index.dtype == torch.bool and not depends(index)
        return index.nonzero(as_tuple=True) if is_known else [index]

    return [one for index in indices for one in plain(index)]


class _Mode(TorchDispatchMode):  # type: ignore[misc]
    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # that would import the compiler, which takes seconds


class _Counter(_Mode):
    cost = 0

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), options: Any = None) -> Any:
        args, options = tree_map_only(torch.Tensor, lambda t: t.to("meta"), (args, options or {}))
        result, name = op(*args, **options), op.overloadpacket.__name__
        made = 0 if op.is_view else max((one.numel() for one in tensors_in(result)), default=0)
        self.cost += made
        if name == "convolution":
            if args[6] and args[0].shape[1] != args[1].shape[0]:  # torch checks that only on data
                raise ValueError("the channels do not fit")
            image, taps = args[0] if args[6] else result, args[1].numel() // args[1].shape[0]
            self.cost += image.numel() // image.shape[1] * taps * args[8] * (1 + 2 * args[6])
        elif name.endswith("mm"):
            self.cost += made * args[-1].shape[-2] // _PRODUCTS_FOR_A_STEP
        elif "_pool" in name:
            self.cost += 2 * made * math.prod(args[1])
        return result


class _Exits(TorchFunctionMode):  # type: ignore[misc]
    """These ways out of torch pass no operator."""

    def __init__(self, tracer: _Tracer) -> None:
        super().__init__()
        self._tracer = tracer

    def __torch_function__(self, call: Any, types: Any, args: Any = (), options: Any = None) -> Any:
        name = getattr(call, "__name__", "")
        if name in _LEAVING_TORCH and self._tracer.depends(args[0]):
            raise Unsupported(f"takes its data out of torch, with {name}()")
        if call is torch.nn.functional.scaled_dot_product_attention:
            return self._tracer.attention(*args, **options or {})
        return call(*args, **options or {})


class _Tracer(_Mode):
    """Whole numbers that depend on no float input, such as masks and positions, are constants."""

    def __init__(self, known: Collection[str], to_numpy: Callable[[Any], Any]) -> None:
        super().__init__()
        self._known, self._to_numpy = known, to_numpy
        self.steps: list[dict[str, Any]] = []
        self._storages: dict[int, tuple[int, Any]] = {}
        """Each with its number, and a tensor that keeps its address from being used again."""
        self._recorded: set[int] = set()
        self._dependent: set[int] = set()
        self._within: list[str] = []
        """The operators that are being taken apart."""

    def depends(self, tensor: Any) -> bool:
        return self._number(tensor) in self._dependent

    def written(self, tensor: Any, depends: bool) -> dict[str, Any]:
        self._recorded.add(self._number(tensor))
        self._dependent.update([self._number(tensor)] * depends)
        return self._view(tensor)

    def read(self, tensor: Any, is_stopped: bool = False) -> dict[str, Any]:
        self._record_as_it_is(tensor)
        return {**self._view(tensor), "is_stopped": is_stopped}

    def attention(
        self, query: Any, key: Any, value: Any, attn_mask: Any = None, dropout_p: float = 0,
        is_causal: bool = False, **options: Any,
    ) -> Any:  # fmt: skip
        """It is one step, whichever of its kernels torch would choose."""
        if dropout_p:
            raise Unsupported("is random: it calls attention with dropout")
        is_boolean = attn_mask is not None and attn_mask.dtype == torch.bool
        args = query, key, value, attn_mask, is_boolean, is_causal, options.get("scale")
        with _disable_current_modes():
            step = self._step("attention", args, {})
            attend = torch.nn.functional.scaled_dot_product_attention
            result = attend(query, key, value, attn_mask, 0, is_causal, **options)
        self.steps.append({**step, "results": [self.written(result, depends=True)]})
        return result

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), options: Any = None) -> Any:
        options, name = dict(options or {}), op.overloadpacket.__name__
        if name in _BY_INDICES:
            args = (args[0], _known_masks(args[1], self.depends), *args[2:])
        if torch.Tag.nondeterministic_seeded in op.tags:
            raise Unsupported(f"is random: it calls {op}. For dropout, put a module in eval()")
        if op.namespace == "prims":
            with self:
                return op.impl_aten(*args, **options)
        given = tensors_in((args, options))
        if op.is_view and op.has_kernel_for_dispatch_key(_COMPOSITE):  # as `to`, it may also copy
            with self:
                return op.decompose(*args, **options)
        if op.is_view or torch.Tag.inplace_view in op.tags or name == "_unsafe_view":
            return op(*args, **options)
        if not given or name.endswith("_like") or name.startswith("new_"):
            return self._made(op(*args, **options), is_empty="empty" in name)
        depends = any(map(self.depends, given))
        if depends and self._reads_values(op, args):
            raise Unsupported(f"branches on its data, or shapes a result by them: it calls {op}")
        if "out" in options or (name.endswith("_") and not name.endswith("__")):
            return self._in_place(op, args, options, depends)
        return self._plain(op, args, options, depends)

    def _reads_values(self, op: Any, args: Any) -> bool:
        if op.overloadpacket.__name__ in _BY_INDICES:
            return any(one.dtype == torch.bool and self.depends(one) for one in tensors_in(args[1]))
        return any(tag in op.tags for tag in _SHAPED_BY_VALUES)

    def _plain(self, op: Any, args: Any, options: dict[str, Any], depends: bool) -> Any:
        name = op.overloadpacket.__name__
        if not depends:
            result = op(*args, **options)
            is_computed = any(one.is_floating_point() for one in tensors_in(result))
            if not (is_computed and (name in self._known or op in decomposition_table)):
                return result
        if name not in self._known or op.namespace != "aten":
            return self._taken_apart(op, args, options)
        step = self._step(name, args, options)
        result = op(*args, **options)
        step["results"] = [self.written(one, depends) for one in tensors_in(result)]
        self.steps.append(step)
        return result

    def _in_place(self, op: Any, args: Any, options: dict[str, Any], depends: bool) -> Any:
        name = op.overloadpacket.__name__.rstrip("_")
        target = options["out"] if "out" in options else args[0]
        if not (depends or target.is_floating_point()):
            self._recorded.discard(self._number(target))
            return op(*args, **options)
        options.pop("out", None)
        if name == "copy":
            source = args[1]
        else:
            args = self._with_stops(args)
            with self, self._taking_apart(op):
                source = getattr(torch.ops.aten, name)(*args, **options)
        if not target.numel():  # an `out` that is yet to be sized
            target.resize_(source.shape)
        self._record_as_it_is(target)
        step = self._step("copy", (source,), {}, is_inner=name != "copy")
        self.steps.append({**step, "results": [self.written(target, depends)]})
        return target.copy_(source)

    def _taken_apart(self, op: Any, args: Any, options: dict[str, Any]) -> Any:
        args = self._with_stops(args)
        if str(op) not in self._within:
            with self, self._taking_apart(op):
                result = decomposition_table.get(op, op.decompose)(*args, **options)
            if result is not NotImplemented:
                return result
        raise Unsupported(f"calls {[*self._within, op][0]}, an operator that opgate lacks")

    @contextlib.contextmanager
    def _taking_apart(self, op: Any) -> Iterator[None]:
        self._within.append(str(op))
        try:
            yield
        finally:
            self._within.pop()

    def _with_stops(self, args: Any) -> Any:
        """Beneath autograd no tensor needs a gradient, so the stops are made steps of their own."""

        def stopped(tensor: Any) -> Any:
            if self._within or tensor.requires_grad or not self.depends(tensor):
                return tensor
            return self._plain(torch.ops.aten.clone.default, (tensor,), {}, depends=True)

        return tree_map_only(torch.Tensor, stopped, args)

    def _step(
        self, name: str, args: Any, options: dict[str, Any], is_inner: bool = False
    ) -> dict[str, Any]:
        def plain(value: Any) -> Any:
            if isinstance(value, torch.Tensor):
                return self.read(value, not (is_inner or self._within or value.requires_grad))
            if isinstance(value, (list, tuple)):
                return list(map(plain, value))
            return value if isinstance(value, (bool, int, float, str)) else None

        options = {key: plain(one) for key, one in options.items() if plain(one) is not None}
        return {"op": name, "args": plain(args), "options": options}

    def _made(self, result: Any, is_empty: bool) -> Any:
        """What is written to it unseen, as by a kernel, must not pass for a constant."""
        for tensor in tensors_in(result):
            if is_empty and tensor.is_floating_point():
                self._record_as_it_is(tensor.fill_(math.nan))
        return result

    def _record_as_it_is(self, tensor: Any) -> None:
        if self._number(tensor) not in self._recorded:
            size = tensor.untyped_storage().nbytes() // tensor.element_size()
            whole = tensor.detach().as_strided([size], [1], 0)
            values, view = self._to_numpy(whole).copy(), self.written(whole, depends=False)
            self.steps.append({"op": "copy", "args": [values], "options": {}, "results": [view]})

    def _number(self, tensor: Any) -> int:
        entry = len(self._storages), tensor
        number, first = self._storages.setdefault(tensor.untyped_storage()._cdata, entry)
        if first.dtype != tensor.dtype:
            raise Unsupported(f"views the bits of {first.dtype} as {tensor.dtype}")
        return number

    def _view(self, tensor: Any) -> dict[str, Any]:
        return {
            "storage": self._number(tensor),
            "size": tensor.untyped_storage().nbytes() // tensor.element_size(),
            "dtype": dtype_name(tensor.dtype),
            "shape": list(tensor.shape),
            "strides": list(tensor.stride()),
            "offset": tensor.storage_offset(),
        }
