"""Puts an observer between a checker and its callers, disturbing as little as possible."""

import functools
import inspect
import sys
from collections.abc import Callable
from types import FunctionType
from typing import Any

# Gets the real checker, the positional arguments and the keywords; returns the checker's result.
Observer = Callable[[Callable[..., Any], tuple[Any, ...], dict[str, Any]], Any]


def intercept(module: str, owner: Any, name: str, observer: Observer, *, whole: bool) -> None:
    """`owner` is `module` or a class in it. With `whole`, what the checker wraps is left alone."""
    function = inspect.unwrap(getattr(owner, name))
    if isinstance(function, FunctionType) and not (whole or function.__closure__):
        # A method may be the very function that the module has.
        if not _is_watched(getattr(owner, name)):
            _replace_code(function, observer)
    elif module == "torch":
        _replace_torch_builtin(owner, name, observer)
    else:
        _replace_attribute(owner, name, observer)


def _is_watched(function: Any) -> bool:
    while function is not None and "_opgate_observe" not in (
        getattr(function, "__kwdefaults__", None) or ()
    ):
        function = getattr(function, "__wrapped__", None)
    return function is not None


def _trampoline(*args: Any, _opgate_observe: Any, **kwargs: Any) -> Any:
    __tracebackhide__ = True
    return _opgate_observe(args, kwargs)


def _replace_code(function: FunctionType, observer: Observer) -> None:
    """Changes the function in place.

    Its identity survives, and with it every name it was imported under and every table keyed by
    it, such as those of `__array_function__` and of tracing compilers.
    """
    original = FunctionType(
        function.__code__, function.__globals__, function.__name__, function.__defaults__
    )
    original.__kwdefaults__ = function.__kwdefaults__
    original.__annotations__ = function.__annotations__
    original.__qualname__ = function.__qualname__
    function.__code__ = _trampoline.__code__.replace(co_name=function.__name__)
    function.__kwdefaults__ = {"_opgate_observe": functools.partial(observer, original)}
    vars(function).update(__wrapped__=original, __signature__=inspect.signature(original))


def _replace_attribute(owner: Any, name: str, observer: Observer) -> None:
    """For a checker whose code cannot be replaced. A name imported earlier keeps the real one."""
    real = getattr(owner, name)
    if not isinstance(owner, type):
        setattr(owner, name, _StandIn(real, observer, owner.__name__, name))
        return

    @functools.wraps(real)
    def method(self: Any, *args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        return observer(real, (self, *args) if is_bound else args, kwargs)

    is_bound = hasattr(real, "__get__")
    setattr(owner, name, method)


class _StandIn:
    """Unlike a function, and like a builtin, it does not become a method when a class holds it."""

    def __init__(self, real: Any, observer: Observer, module: str, name: str) -> None:
        self.__wrapped__, self._observer = real, observer
        self.__module__, self.__doc__ = module, real.__doc__
        self.__name__ = self.__qualname__ = name

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """Tracing compilers then treat it as they would the real one, and do not look inside."""
        return type(self.__wrapped__)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        return self._observer(self.__wrapped__, args, kwargs)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__wrapped__, name)

    def __reduce__(self) -> str:
        return self.__name__


def _replace_torch_builtin(owner: Any, name: str, observer: Observer) -> None:
    """A builtin has no code to replace, so its stand-in joins torch's protocols in its place."""
    torch = sys.modules["torch"]
    builtin = getattr(owner, name)
    operator = getattr(torch.ops.aten, name)

    def dispatch(*args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        operands = (*args, *kwargs.values())
        if torch.overrides.has_torch_function(operands):
            return torch.overrides.handle_torch_function(stand_in, operands, *args, **kwargs)
        return builtin(*args, **kwargs)

    @functools.wraps(builtin)
    def stand_in(*args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        if torch.compiler.is_compiling():  # it no longer knows the builtin, but knows the operator
            return operator(*args, **kwargs)
        return observer(dispatch, args, kwargs)

    # Pickling finds a function by these two.
    stand_in.__module__ = "torch"
    stand_in.__qualname__ = name if owner is torch else f"{owner.__name__}.{name}"
    torch.jit._builtins._register_builtin(stand_in, f"aten::{name}")
    setattr(owner, name, stand_in)
