"""The oracles of optimisers and schedulers, against values worked out step by step."""

import math

import mpmath
import numpy as np
import pytest
from opgate.cases.call import Call
from opgate.cases.json_args import args_from_json
from opgate.engine.runner import Runner
from opgate.spec.loader import find_spec


@pytest.fixture(scope="module")
def truth():
    with Runner() as runner:

        def of(op, /, **args):
            spec = find_spec(op)
            if "grads" in args:
                args.setdefault("points", [0] * len(args["grads"]))
            call = Call("float64", args_from_json(spec, "float64", args))
            return runner.oracle(spec).truths(call)["out"].value.tolist()

        yield of


def close(values):
    return pytest.approx(values, rel=1e-13)


def test_amsgrad_keeps_the_largest_second_moment(truth):
    run = {"grads": [2, 0], "learning_rate": 1, "beta1": 0.5, "beta2": 0.5, "epsilon": 0}
    # The moments are (1, 2) and then (1/2, 1), and the second bias is 3/4.
    assert truth("Adam", **run) == close([-1, -(2 / 3) / math.sqrt(4 / 3)])
    assert truth("Adam", **run, amsgrad=True) == close([-1, -(2 / 3) / math.sqrt(8 / 3)])


def test_weight_decay_enters_the_moments_of_adam_and_not_of_adamw(truth):
    run = {"grads": [-4], "points": [8], "learning_rate": 0.5, "epsilon": 0, "weight_decay": 0.25}
    assert truth("Adam", **run) == close([8.5])
    assert truth("AdamW", **run) == close([7.5])
    assert truth("Adam", **run | {"grads": [1]}) == close([7.5])
    assert truth("AdamW", **run | {"grads": [1]}) == close([6.5])


@mpmath.workprec(100)
def test_nadam_and_radam_follow_their_recurrences_for_thousands_of_steps(truth):
    grads = np.random.default_rng(0).uniform(0.5, 2, 2600).tolist()
    beta1, beta2, rate, epsilon, decay = map(mpmath.mpf, (0.9, 0.999, 0.001, 1e-8, 0.004))
    first, second, product, nadam, radam = 0, 0, 1, [], []
    limit = 2 / (1 - beta2) - 1
    for t, grad in enumerate(map(mpmath.mpf, grads), 1):
        first, second = beta1 * first + (1 - beta1) * grad, beta2 * second + (1 - beta2) * grad**2
        now, then = (beta1 * (1 - mpmath.mpf("0.96") ** (at * decay) / 2) for at in (t, t + 1))
        product, bias = product * now, 1 - beta2**t
        ahead = then * first / (1 - product * then) + (1 - now) * grad / (1 - product)
        nadam.append(float(-rate * ahead / (mpmath.sqrt(second / bias) + epsilon)))
        rho, step = limit - 2 * t * beta2**t / bias, -rate * first / (1 - beta1**t)
        if rho > 5:
            variance = (rho - 4) * (rho - 2) * limit / ((limit - 4) * (limit - 2) * rho)
            step *= mpmath.sqrt(variance * bias) / (mpmath.sqrt(second) + epsilon)
        radam.append(float(step))
    assert truth("NAdam", grads=grads) == pytest.approx(nadam, rel=1e-12, abs=0)
    assert truth("RAdam", grads=grads) == pytest.approx(radam, rel=1e-12, abs=0)


def test_rprop_grows_to_its_bound_and_rests_where_the_sign_turns(truth):
    settings = {"learning_rate": 1, "learning_rate_range": [0.5, 3], "etas": [0.25, 2]}
    grads = [1, 1e-200, 1e-200, -4, -4, 0, 9]
    assert truth("Rprop", grads=grads, **settings) == [-1, -2, -3, 0, 0.75, 0, -0.75]


def test_one_asgd_averages_gradients_and_the_other_parameters(truth):
    assert truth("ASGD", grads=[2, 4, 12], learning_rate=1, batch_num=2) == [-2, -3, -8]
    run = {"grads": [2, 4], "points": [8, 4], "learning_rate": 0.5, "regularization": 0.5}
    assert truth("ASGDOptimizer", **run) == [5, 1]
    assert truth("ASGDOptimizer.average", **run) == [5, 3]


def test_a_linear_rate_depends_on_the_epoch_alone(truth):
    line = {"epochs": 6, "learning_rate": 8, "total_steps": 3, "start_factor": 0.25}
    assert truth("LinearLR", **line) == close([2, 4, 6, 8, 8, 8])
    assert truth("LinearLR", **line, last_epoch=1, jump=2) == close([6, 8])


def test_a_cosine_restarts_at_its_peak(truth):
    waves = {"learning_rate": 1, "T_0": 1, "T_mult": 3}
    op = "CosineAnnealingWarmRestarts"
    assert truth(op, **waves, epochs=5) == close([1, 1, 0.75, 0.25, 1])
    assert truth(op, **waves, epochs=122, jump=121) == close([1, 1])  # 1 + 3 + 9 + 27 + 81


def test_cycles(truth):
    teeth = {"base_learning_rate": 1, "max_learning_rate": 5, "step_size_up": 2, "epochs": 6}
    assert truth("CyclicLR", **teeth, step_size_down=1, mode="triangular2") == [1, 3, 5, 1, 2, 3]
    assert truth("CyclicLR", **teeth, mode="exp_range", exp_gamma=0.5) == [1, 2, 2, 1.25, 1, 1.0625]
    cycle = {"max_learning_rate": 8, "total_steps": 8, "divide_factor": 2, "end_learning_rate": 1}
    shape = {"phase_pct": 0.375, "anneal_strategy": "linear", "three_phase": True}
    assert truth("OneCycleLR", **cycle, **shape) == close([4, 6, 8, 6, 4, 3, 2, 1])
