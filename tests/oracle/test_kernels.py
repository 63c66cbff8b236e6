"""The oracles of neural-network kernels, where a framework is known to give something else."""

import math

import numpy as np
import pytest
from opgate.cases.call import Call
from opgate.cases.json_args import args_from_json
from opgate.cases.regions import region_calls
from opgate.engine.runner import Runner
from opgate.spec.loader import find_spec

from tests.warm import bundled_specs

INF = math.inf


@pytest.fixture(scope="module")
def runner():
    with Runner() as runner:
        yield runner


def truth(runner, op, grad_out=None, /, **args):
    spec = find_spec(op)
    parsed = args_from_json(spec, "float32", args)
    call = Call("float32", parsed, needs_grad=("x",) if grad_out else (), grad_out=grad_out)
    (only,) = runner.oracle(spec).truths(call).values()
    return only.value


def test_the_right_values_where_frameworks_go_wrong(runner):
    zeros = {"values": [0], "shape": [3_000_000]}
    assert truth(runner, "logcumsumexp", x=zeros)[-1] == pytest.approx(14.914123)
    assert truth(runner, "log_softmax", x=[0, -150])[1] == -150
    offset = [[3000, 3000.25, 3000.5, 3001]]
    assert truth(runner, "group_norm", x=offset, num_groups=1)[0, 0] == pytest.approx(-1.1831727)
    assert truth(runner, "cumsum", x=[1] * 1024)[-1] == 1024
    assert truth(runner, "prod", (1.0,), x=[2, 0, 5]).tolist() == [0, 10, 0]
    pool = {"kernel_size": 1, "stride": 3, "ceil_mode": True}
    assert truth(runner, "avg_pool2d", x=[[[[1] * 6]]], **pool).tolist() == [[[[1, 1]]]]


def test_a_query_that_sees_no_key_gives_zeros(runner):
    two = [[[[1]], [[3]]]]
    mask = [[[[-INF, -INF], [-INF, 0]]]]
    args = {"query": two, "key": two, "value": two, "attn_mask": mask}
    assert truth(runner, "scaled_dot_product_attention", **args).ravel().tolist() == [0, 3]


@pytest.mark.parametrize(
    "spec",
    [one.all_parts[0] for one in bundled_specs() if one.accuracy.is_accumulated],
    ids=lambda one: one.op,
)
def test_arb_confirms_the_control_case(runner, spec):
    dtype = min(spec.dtypes_on("cpu") or spec.dtypes_on("cuda"), key="float32".__ne__)
    oracle, call = runner.oracle(spec), region_calls(spec, "typical", dtype, 0)[0]
    rough = oracle.truths(call)
    for name, exact in oracle.precisely(call, rough).items():
        bound = rough[name].uncertainty * rough[name].allowance + np.spacing(np.abs(exact.value))
        are_nan = np.isnan(exact.value) & np.isnan(rough[name].value)
        assert (are_nan | (np.abs(exact.value - rough[name].value) <= bound)).all()
