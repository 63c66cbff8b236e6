"""The oracles of windows, resampling, histograms and factored systems, against plain references."""

import math

import numpy as np
import pytest
from opgate.cases.call import Call
from opgate.cases.json_args import args_from_json
from opgate.engine.runner import Runner
from opgate.oracle.truth import State
from opgate.spec.loader import find_spec


@pytest.fixture(scope="module")
def truths():
    with Runner() as runner:

        def of(op, dtype="float64", grad_out=None, /, **args):
            spec = find_spec(op)
            wanted = tuple(spec.tensors) if grad_out else ()
            call = Call(
                dtype, args_from_json(spec, dtype, args), needs_grad=wanted, grad_out=grad_out
            )
            return list(runner.oracle(spec).truths(call).values())

        yield of


def test_windows(truths):
    def window(name, length, **args):
        return truths("get_window", window=name, win_length=length, **args)[0].value.tolist()

    assert window("bartlett", 4) == [0, 0.5, 1, 0.5]
    assert window("bartlett", 1) == [1]
    assert window("nuttall", 3, fftbins=False) == pytest.approx([0.0003628, 1, 0.0003628])
    i0_of_2 = sum(1 / math.factorial(k) ** 2 for k in range(20))
    assert window({"tuple": ["kaiser", 2]}, 2) == pytest.approx([1 / i0_of_2, 1])


@pytest.mark.parametrize("method", ["sinc_interp_hann", "sinc_interp_kaiser"])
@pytest.mark.parametrize(("old", "new"), [(3, 2), (2, 5)])
def test_resampling_is_a_sum_under_a_windowed_sinc(truths, old, new, method):
    signal, cutoff = np.random.default_rng(0).normal(size=21), 0.99 * min(old, new)
    times = np.arange(21) / old - np.arange(math.ceil(21 * new / old))[:, None] / new
    lobes = np.clip(times * cutoff, -6, 6)
    taper = np.cos(lobes * np.pi / 12) ** 2
    if method == "sinc_interp_kaiser":
        taper = np.i0(5 * np.sqrt(1 - (lobes / 6) ** 2)) / np.i0(5)
    matrix = np.sinc(lobes) * taper * cutoff / old
    args = {"orig_freq": old * 100, "new_freq": new * 100, "resampling_method": method, "beta": 5}
    [values] = truths("resample", waveform=signal.tolist(), **args)
    assert values.value == pytest.approx(matrix @ signal)
    [gradient] = truths("resample", "float64", (1.0,), waveform=signal.tolist(), **args)
    assert gradient.value == pytest.approx(matrix.sum(0))


def test_a_histogram_closes_its_last_cell_and_widens_an_empty_range(truths):
    counts, edges = truths("histogramdd", x=[[0, 5], [1, 5], [2, 5]], bins=[2, 1])
    assert counts.value.tolist() == [[1], [2]]
    assert edges.value.tolist() == [0, 1, 2, 4.5, 5.5]
    points = {"x": [[0], [3], [9], ["nan"]], "weights": [1, 3, 5, 7], "ranges": [0, 4]}
    assert truths("histogramdd", **points, bins=2, density=True)[0].value.tolist() == [0.125, 0.375]


def test_a_point_on_a_rounded_edge_may_fall_on_either_side(truths):
    counts, _ = truths("histogramdd", x=[[0], [1 / 3], [1]], bins=3)
    assert (counts.state == State.FREE).tolist() == [True, True, False]


def test_cholesky_solve_reads_one_triangle(truths):
    # The matrix is [[4, 2], [2, 2]].
    [lower] = truths("cholesky_solve", x=[[8], [6]], y=[[2, 99], [1, 1]])
    [upper] = truths("cholesky_solve", x=[[8], [6]], y=[[2, 1], [99, 1]], upper=True)
    assert lower.value.tolist() == upper.value.tolist() == [[1], [2]]
    by_x, by_y = truths("cholesky_solve", "float64", (1.0,), x=[[[8]], [[4]]], y=[[2]])
    assert (by_x.value.ravel().tolist(), by_y.value.item()) == ([0.25, 0.25], -3)


def test_ormqr_has_a_square_q_and_conjugates_it(truths):
    reflector = {"x": [[7], [1]], "tau": [1]}  # Q is [[0, -1], [-1, 0]]
    assert truths("ormqr", **reflector, y=[[1], [2]])[0].value.tolist() == [[-2], [-1]]
    assert truths("ormqr", **reflector, y=[[1, 2]], left=False)[0].value.tolist() == [[-2, -1]]
    for left in (True, False):  # Q is -i
        args = {"x": [[7]], "tau": ["1+1j"], "y": [[2]], "left": left, "transpose": True}
        assert np.ravel(truths("ormqr", "complex128", **args)[0].value).tolist() == [0, 2]


def test_principal_components_give_the_centred_matrix_only_if_q_is_enough(truths):
    product = truths("pca_lowrank", x=[[1, 5], [3, 9]], q=1)[0]
    assert product.value.tolist() == [[-1, -2], [1, 2]]
    assert (
        truths("pca_lowrank", x=[[1, 5], [3, 9]], q=1, center=False)[0].state == State.FREE
    ).all()


def test_a_shift_out_of_range_moves_all_the_bits_out(truths):
    def shifted(side, **args):
        call = {"x": [-100, -100, -100, 100], "y": [2, 8, -1, 9]}
        return truths(f"bitwise_{side}_shift", "int8", **call, **args)[0].value.tolist()

    assert shifted("left") == [112, 0, 0, 0]
    assert shifted("right") == [-25, -1, -1, 0]
    assert shifted("right", is_arithmetic=False) == [39, 0, 0, 0]
