import json
import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from opgate import dtypes
from opgate.cases.call import Call, period
from opgate.cases.draw import Draw
from opgate.cases.expressions import generate
from opgate.cases.json_args import args_from_json, args_to_json
from opgate.cases.plan import Plan
from opgate.cases.regions import region_calls
from opgate.ipc import wire
from opgate.spec.loader import find_spec

ISREAL = find_spec("isreal")
SHAPES = arrays.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=5)


def draw(expression, dtype="float64", shape=(256,), seed=0):
    return generate(expression, Draw(np.random.default_rng(seed), dtype, shape))


@st.composite
def tensors(pick):
    dtype = pick(st.sampled_from(dtypes.NAMES))
    source = pick(st.sampled_from(["special()", "anywhere()", "signed(log(least, tiny))"]))
    return draw(f"pairs({source}, special())", dtype, pick(SHAPES), pick(st.integers(0, 99)))


def same_values(first, second):
    first, second = (dtypes.parts(dtypes.widen(array)) for array in (first, second))
    same_sign = np.signbit(first) == np.signbit(second)
    return (
        first.shape == second.shape and (((first == second) & same_sign) | (first != first)).all()
    )


def test_the_seed_alone_decides_the_cases():
    spec = find_spec("polygamma")

    def digests(seed):
        return [call.values_digest for call in region_calls(spec, "moderate", "float32", seed)]

    assert digests(3) == digests(3)
    assert not set(digests(3)) & set(digests(4))


PRINT_DIGESTS = """
from opgate.cases.regions import region_calls
from opgate.spec.loader import find_specs
for spec in (part for whole in find_specs([]) for part in whole.all_parts):
    for region in spec.regions if "float64" in spec.dtypes_on("cpu") else ():
        calls = region_calls(spec, region, "float64", 0)
        print(spec.full_name, region, *(call.values_digest for call in calls))
"""


def test_the_instruction_set_does_not_change_the_cases():
    def digests(without):
        env = os.environ | {"NPY_DISABLE_CPU_FEATURES": " ".join(without)}
        return subprocess.check_output([sys.executable, "-c", PRINT_DIGESTS], env=env, text=True)

    found = np.show_config("dicts")["SIMD Extensions"].get("found", [])
    assert set(digests(found).splitlines()) ^ set(digests([]).splitlines()) == set()


@given(st.integers(0, 10_000))
def test_a_draw_leaves_no_band_empty(seed):
    assert np.histogram(draw("uniform(0, 24)", seed=seed), 256, (0, 24))[0].min() == 1


@pytest.mark.parametrize("dtype", [one for one in dtypes.FLOATS if dtypes.finfo(one).nmant])
def test_near_reaches_the_neighbouring_floats_on_both_sides(dtype):
    distances = (dtypes.widen(draw("near(3)", dtype, (1024,))) - 3) / dtypes.ulp(3.0, dtype)
    assert {-1, 1} <= set(distances)


def test_matrix_norms_come_several_to_the_octave():
    norms = np.abs(draw("rotation(1, 256)", shape=(64, 3, 3))).sum(axis=1).max(axis=1)
    assert np.diff(np.sort(np.log2(norms))).max() < 0.25


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("unifrom(0, 1)", "did you mean 'uniform'"),
        ("log(-1, 1)", "same sign"),
        ("every_value()", "up to 16 bits"),
        ("uniform(0, mx)", "did you mean 'max'"),
        ("uniform(0", "cannot read"),
        ("uniform(0)", "missing 1 required"),
        ("__import__('os').getcwd()", "is not a number, a name or a generator"),
    ],
)
def test_a_bad_generator_is_explained(expression, cause):
    with pytest.raises(ValueError, match=cause):
        draw(expression)


@given(tensors())
def test_arguments_survive_json(tensor):
    call = Call(tensor.dtype.name, {"x": tensor})
    text = json.dumps(args_to_json(ISREAL, call), allow_nan=False)
    restored = args_from_json(ISREAL, call.dtype, json.loads(text))["x"]
    assert restored.dtype == tensor.dtype
    assert same_values(restored, tensor)


@given(tensors())
def test_tensors_cross_the_channel_bit_for_bit(tensor):
    in_worker = wire.decode(wire.encode({"x": tensor, "n": 1j}))
    back = wire.decode(wire.encode(in_worker), dtypes.numpy_dtype)
    assert (back["x"].shape, back["x"].tobytes(), back["n"]) == (tensor.shape, tensor.tobytes(), 1j)


@given(st.lists(st.integers(0, 2), min_size=1, max_size=9), st.integers(1, 200))
def test_a_period_rebuilds_its_array(run, size):
    values = np.resize(np.array(run, "float32"), size)
    assert period(values) <= len(run)
    assert np.array_equal(np.resize(values[: period(values)], size), values)


@pytest.mark.parametrize(("op", "least"), [("polygamma", 20_000), ("matrix_exp", 1_000)])
def test_an_operator_gets_the_promised_number_of_points(op, least):
    spec = find_spec(op)
    plan = Plan(spec, "float32", 0)
    assert (
        sum(call.members(spec.core_dims) for calls in plan.calls.values() for call in calls)
        >= least
    )
