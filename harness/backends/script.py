"""How a framework is spelt in repro scripts and exported tests."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class ScriptedCall:
    """A call in a script, where each argument is a variable of its own name."""

    mode: str
    expression: str
    """The call itself."""
    output: str
    """The output in question, or the first if a gradient is; through the mode's compiler."""
    dtypes: dict[str, str]
    """By tensor, like `shapes`."""
    shapes: dict[str, list[int | None]]
    """With None for a length that a graph is not told."""
    arrays: dict[str, str]
    """Each tensor as a NumPy expression; a bfloat16 one in float32."""
    needs_grad: list[str]
    position: int
    """Of the gradient in question, in `needs_grad`."""
    grad_out: str | None
    """A NumPy expression in the shape of the variable `out`, for a backward pass."""

    @property
    def tensors(self) -> str:
        return ", ".join(self.dtypes)

    @property
    def wanted(self) -> str:
        return ", ".join(self.needs_grad)

    @property
    def differentiated(self) -> str:
        return self.needs_grad[self.position]


@dataclass(frozen=True)
class Script:
    """Each field is a template in which {0} is a NumPy array, or a tensor."""

    to_tensor: str = "{0}"
    """{dtype} is the array's."""
    to_numpy: str = "np.asarray({0})"
    evaluate: str = ""
    """For a lazy framework: makes it compute the tensor, and so raise or crash if it will."""
    to_bfloat16: str | None = None
    """From a float32 tensor. With None, `to_tensor` gets an array of ml_dtypes' bfloat16."""
    from_bfloat16: str = "{0}"
    dtype_name: str = "str({0}.dtype).split('.')[-1]"
    transposed: str = "{0}.transpose({axes})"
    expanded: str = "np.broadcast_to({0}, {shape})"
    """{lengths} is {shape} as a list."""
    shares_memory: str = "np.may_share_memory({1}, {0})"
    """{1} is an output."""
    needs_grad: str | None = None
    widens: bool = False
    """Whether its results may have a wider dtype than was promised."""
    derivatives: str = ""
    """No template, but the source of two functions, which workers run too.

    `pull_back(f, inputs, weights, again=False)` gives the gradients of `f(*inputs)`, for the
    grad_out `weights(out)`; with `again`, they will be differentiated. A complex gradient is
    that by the real part, plus i times that by the imaginary part.
    `push_forward(f, x, tangent)` gives the derivative of `f(x)` in that direction."""
    nests_forward_mode: bool = True

    def small_tensor(self, array: str, dtype: str) -> str:
        """From an array of ml_dtypes, of 8 bits or fewer. No cast will do: those are under test."""
        return self.to_tensor.format(array, dtype=dtype)

    def small_array(self, tensor: str, dtype: str) -> str:
        return self.to_numpy.format(tensor)

    def compiled(self, call: ScriptedCall) -> str | None:
        """The function `f` of the tensors, as the call's mode would run it."""
        return None

    def gradient(self, call: ScriptedCall) -> list[str]:
        """Statements that leave the gradient in question in `got`."""
        raise NotImplementedError

    def program(self, call: ScriptedCall) -> list[str] | None:
        """For a mode that has no tensors to start from: all the statements that lead to `got`."""
        return None
