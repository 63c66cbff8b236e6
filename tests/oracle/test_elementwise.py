"""The oracles of the elementary operators, against the C library and values worked by hand."""

import math

import numpy as np
import pytest
from opgate.cases.call import Call
from opgate.cases.json_args import args_from_json
from opgate.cases.regions import region_calls
from opgate.engine.runner import Runner
from opgate.judge.values import wanted
from opgate.oracle.truth import State
from opgate.spec.loader import find_spec

OPERATORS = (
    "hypot", "ldexp", "frexp", "nextafter", "copysign", "signbit", "heaviside", "frac", "sgn",
    "nan_to_num", "polar", "logspace",
)  # fmt: skip


@pytest.fixture(scope="module")
def oracles():
    with Runner() as runner:
        yield {op: runner.oracle(find_spec(op)) for op in OPERATORS}


def call_of(oracle, dtype, args, by=()):
    return Call(
        dtype,
        args_from_json(oracle.spec, dtype, args),
        needs_grad=by,
        grad_out=(1.0,) if by else None,
    )


def rounded(oracle, call):
    promised = oracle.output_dtypes(call)
    return [wanted(truth, promised[name]) for name, truth in oracle.truths(call).items()]


@pytest.mark.parametrize(
    ("op", "dtype", "args", "right"),
    [
        ("hypot", "float64", {"x": [3e170, 3e-170], "y": [4e170, -4e-170]}, [5e170, 5e-170]),
        ("hypot", "float64", {"x": ["-inf", 1, 0], "y": ["nan", "nan", 0]}, [np.inf, np.nan, 0]),
        ("ldexp", "float64", {"x": [2.0**-1000, 3], "y": [2000, -4]}, [2.0**1000, 0.1875]),
        ("ldexp", "float64", {"x": [1, 3], "y": [-1075, -1075]}, [0, 2.0**-1073]),  # ties to even
        ("ldexp", "float64", {"x": 3, "y": {"values": 0.5, "dtype": "float32"}}, math.sqrt(18)),
        ("ldexp", "int32", {"x": [3, 0], "y": [-1, 5]}, [1.5, 0]),
        ("nextafter", "float32", {"x": [1, 1, 0], "y": [2, 0, -1]},
         [1 + 2**-23, 1 - 2**-24, -(2**-149)]),
        ("copysign", "float64", {"x": [2, -3], "y": {"python": -0.0}}, [-2, -3]),
        ("heaviside", "int32", {"x": [-1, 0, 1], "y": 7}, [0, 7, 1]),
        ("frac", "float64", {"x": [-2.75, 1e300, "inf"]}, [-0.75, 0, np.nan]),
        ("sgn", "complex128", {"x": ["1.2e308-1.6e308j", "0j", "5e-324j"]}, [0.6 - 0.8j, 0, 1j]),
        ("sgn", "float32", {"x": [-1e-45, 0, "inf", "nan"]}, [-1, 0, 1, np.nan]),
        ("nan_to_num", "float16", {"x": ["nan", "inf", "-inf", 2]}, [0, 65504, -65504, 2]),
        ("polar", "float64", {"abs": 2, "angle": math.pi / 6}, math.sqrt(3) + 1j),
        ("polar", "float64", {"abs": 1, "angle": 1e22}, 0.5232147853951389 - 0.8522008497671888j),
        ("logspace", "float64", {"start": 1, "stop": -1, "num": 3, "base": 4}, [4, 1, 0.25]),
        ("logspace", "float64", {"start": 0, "stop": 1, "num": 3, "base": 4}, [1, 2, 4]),
        ("logspace", "float64", {"start": 2, "stop": 9, "num": 1}, [100]),
        ("logspace", "float64", {"start": 1, "stop": 2, "num": 3, "base": -2}, [-2, np.nan, 4]),
        ("logspace", "float64", {"start": -1, "stop": 1, "num": 3, "base": 0}, [np.inf, 1, 0]),
        ("logspace", "int32", {"start": 0, "stop": 2, "num": 5}, [1, 3, 10, 31, 100]),
    ],
)  # fmt: skip
def test_known_values(oracles, op, dtype, args, right):
    call = call_of(oracles[op], dtype, args)
    (got,) = rounded(oracles[op], call)
    assert (oracles[op].truths(call)["out"].state == State.KNOWN).all()
    np.testing.assert_allclose(got, right, rtol=3e-16, atol=0)
    assert oracles[op].confirm(call)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(
    ("op", "library"),
    [
        ("ldexp", np.ldexp),
        ("frexp", np.frexp),
        ("nextafter", np.nextafter),
        ("copysign", np.copysign),
        ("signbit", np.signbit),
        ("heaviside", np.heaviside),
        ("frac", lambda x: np.fmod(x, 1)),
        ("nan_to_num", np.nan_to_num),
    ],
)
def test_exact_oracles_match_the_c_library(oracles, op, library, dtype):
    oracle = oracles[op]
    for region in ("whole-range", "special"):
        call = region_calls(oracle.spec, region, dtype, 0)[-1]
        with np.errstate(all="ignore"):
            right = library(*call.tensors.values())
        outputs = right if isinstance(right, tuple) else [right]
        truths = oracle.truths(call).values()
        for truth, got, want in zip(truths, rounded(oracle, call), outputs, strict=True):
            known = truth.state == State.KNOWN
            assert known.mean() > 0.4
            np.testing.assert_array_equal(got[known], want[known])
            if oracle.spec.accuracy.signed_zero:
                np.testing.assert_array_equal(np.signbit(got[got == 0]), np.signbit(want[got == 0]))


@pytest.mark.parametrize(
    ("op", "args", "right"),
    [
        ("hypot", {"x": -3e170, "y": 4e170}, {"x": -0.6, "y": 0.8}),
        ("ldexp", {"x": 3, "y": -4}, {"x": 0.0625}),
        ("heaviside", {"x": [0, 2], "y": [5, 5]}, {"x": [0, 0], "y": [1, 0]}),
        # The rest have no gradient of their own, and are differenced.
        ("copysign", {"x": [2, -3], "y": [-1, -1]}, {"x": [-1, 1], "y": [0, 0]}),
        ("frac", {"x": [-2.5, 0, 3, "inf"]}, {"x": [1, 1, np.nan, np.nan]}),
        ("nan_to_num", {"x": [7, "nan"]}, {"x": [1, np.nan]}),
        ("polar", {"abs": 3, "angle": 1}, {"abs": math.cos(1), "angle": -3 * math.sin(1)}),
    ],
)
def test_known_gradients(oracles, op, args, right):
    call = call_of(oracles[op], "float64", args, tuple(right))
    for got, want in zip(rounded(oracles[op], call), right.values(), strict=True):
        np.testing.assert_allclose(got, want, rtol=3e-16, atol=0)
    assert oracles[op].confirm(call)


def test_a_kink_allows_any_slope_between_its_sides_and_a_jump_anything(oracles):
    call = call_of(oracles["copysign"], "float64", {"x": [0, 1], "y": [1, 0]}, ("x", "y"))
    truths = oracles["copysign"].truths(call)
    assert truths["x"].state.tolist() == [State.KNOWN, State.KNOWN]
    assert truths["x"].allowed[0].tolist() == [[-1, 1]]
    assert truths["y"].state.tolist() == [State.KNOWN, State.FREE]


def test_the_gradient_of_a_broadcast_tensor_is_a_sum(oracles):
    call = call_of(oracles["hypot"], "float64", {"x": [[12]], "y": [[5, -9, 16]]}, ("x", "y"))
    by_x, by_y = rounded(oracles["hypot"], call)
    np.testing.assert_allclose(by_x, [[12 / 13 + 0.8 + 0.6]], rtol=3e-16, strict=True)
    np.testing.assert_allclose(by_y, [[5 / 13, -0.6, 0.8]], rtol=3e-16, strict=True)


def test_a_sum_that_cancels_says_so_in_its_condition(oracles):
    call = call_of(oracles["hypot"], "float64", {"x": [3, -4], "y": [4, 3]}, ("x",))
    assert oracles["hypot"].truths(call)["x"].normwise is None
    call = call_of(oracles["polar"], "float64", {"abs": [1], "angle": [0, 3]}, ("abs",))
    condition = oracles["polar"].truths(call)["abs"].normwise
    np.testing.assert_allclose(condition, [(1 - math.cos(3)) / (1 + math.cos(3))])


def test_an_integer_result_that_cannot_be_had_is_free(oracles):
    copysign = call_of(oracles["copysign"], "int8", {"x": [-128, -128], "y": [1, -1]})
    assert oracles["copysign"].truths(copysign)["out"].state.tolist() == [State.FREE, State.KNOWN]
    logspace = call_of(oracles["logspace"], "int32", {"start": 9, "stop": 10, "num": 2})
    assert oracles["logspace"].truths(logspace)["out"].state.tolist() == [State.KNOWN, State.FREE]


def test_crossed_pairs_every_special_value_with_every_other(oracles):
    (call,) = region_calls(oracles["copysign"].spec, "special", "float32", 0)
    x, y = (tensor.view(np.uint32).tolist() for tensor in call.tensors.values())
    assert len(set(zip(x, y, strict=True))) == len(set(x)) ** 2 == 144
