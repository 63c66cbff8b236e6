"""The lines of a repro script that say what must hold."""

import numpy as np

from .. import dtypes
from ..cases.json_args import tensor_from_json
from ..results.model import Finding, ImplementationInfo, Witness
from .repro_calls import backend_of, literal, to_numpy
from .repro_draws import tally_lines


def check_lines(
    finding: Finding, witness: Witness, impl: ImplementationInfo, check: str, call: list[str]
) -> list[str]:
    """The call, wrapped in or followed by the assertion."""
    script = backend_of(impl.adapter).script
    if witness.tally:
        return tally_lines(witness.tally, call, to_numpy("got", impl.adapter, finding.dtype))
    if check in ("rejects", "survives"):
        return _exception_lines(witness, check, call)
    if check == "uniform" and finding.kind == "value":
        got = to_numpy("got", impl.adapter, finding.dtype)
        return [*call, f"assert len({{f'{{one:.2g}}' for one in {got}.ravel()}}) == 1, got"]
    if check == "unchanged" and witness.output in witness.tensors:
        tensor = to_numpy(
            str(witness.output), impl.adapter, witness.tensors.get(str(witness.output))
        )
        lines = [f"before = {tensor}.tobytes()", *call]
        lines.append(f"assert {tensor}.tobytes() == before, 'the input was modified'")
        sharing = script.shares_memory.format(witness.output, "one")
        if finding.mode != "static":
            lines.append("outputs = got if isinstance(got, (tuple, list)) else [got]")
            lines.append(f"assert not any({sharing} for one in outputs)")
        return lines
    if check == "unchanged":
        return _own_memory_lines(witness, call)
    if finding.kind == "dtype" and finding.want == witness.dtype:
        name = script.dtype_name.format("got")
        return [*call, f"assert {name} == {witness.dtype!r}, got.dtype"]
    if finding.kind in ("shape", "dtype", "raises", "crash", "hang") or witness.dtype is None:
        shape = tuple(witness.shape or ())
        if witness.grad_out is not None:
            call = [*call, "assert got is not None, 'the tensor has no gradient'"]
        call = call + [script.evaluate.format("got")] * bool(script.evaluate)
        return (
            [*call, f"assert tuple(got.shape) == {shape!r}, got.shape"]
            if witness.shape is not None
            else call
        )
    got = to_numpy("got", impl.adapter, witness.dtype)
    if script.widens and dtypes.FORMATS[dtypes.canonical(witness.dtype)].in_numpy:
        got += f".astype({witness.dtype!r})"
    wide = dtypes.widen(np.zeros(0, dtypes.numpy_dtype(dtypes.canonical(witness.dtype)))).dtype.name
    index = f"[{', '.join(map(str, witness.at))}]" if witness.at else ""
    return [
        *call,
        f"got = {got}.astype({wide!r}){index}",
        f"want = np.array({literal(finding.want)})",
        _comparison(finding, witness, wide),
    ]


def _own_memory_lines(witness: Witness, call: list[str]) -> list[str]:
    """For a NumPy function that writes to `grad_out`, or to the result that it gave before."""
    if witness.output == "grad_out":
        given = f"np.resize({witness.grad_out!r}, grad_out.shape)"
        return [*call, f"assert (grad_out == {given}).all(), 'grad_out was modified'"]
    separate = "assert not np.may_share_memory(first, got), 'two results share one buffer'"
    return [*call, "first = got", *call, separate]


def _exception_lines(witness: Witness, check: str, call: list[str]) -> list[str]:
    lines = ["try:", *(f"    {line}" for line in call), "except Exception as error:"]
    if check == "survives":
        return [*lines, "    print('an exception will do:', error)"]
    classes = "{kind.__name__ for kind in type(error).__mro__}"
    accepted = sorted(witness.raises) or ["Exception"]
    return [
        *lines,
        f"    assert {classes} & set({accepted!r}), repr(error)",
        "else:",
        "    raise AssertionError('the illegal call was accepted')",
    ]


def _comparison(finding: Finding, witness: Witness, wide: str) -> str:
    got, want = (tensor_from_json(value, wide) for value in (finding.got, finding.want))
    is_scaled = witness.contract == "scaled"
    has_no_value = ~np.isfinite(want) if is_scaled else np.isnan(want)
    if has_no_value.any() and np.isfinite(got).all() and witness.contract != "exact":
        return "assert not np.isfinite(got).all(), got"
    if np.array_equal(got, want, equal_nan=True):
        return (
            "assert got.tobytes() == want.astype(got.dtype).tobytes(), 'a zero has the wrong sign'"
        )
    if not witness.allowed or not np.isfinite(want).all():
        return "np.testing.assert_array_equal(got, want)"
    scale = float(np.abs(want).max()) or 1.0
    with np.errstate(all="ignore"):
        seen = float(np.linalg.norm(np.ravel(got - want) / scale)) * scale
    # `want` is rounded, which can bring a result just past the budget back inside it.
    allowed = min(witness.allowed, 0.99 * seen) if seen == seen else witness.allowed
    if is_scaled and want.size > 1:
        error = f"np.linalg.norm(np.ravel(got - want) / {scale:.3g})"
        return f"assert {error} <= {allowed / scale:.4g}, (got, want)"
    return f"np.testing.assert_allclose(got, want, rtol=0, atol={allowed:.4g})"
