"""The sparse oracles against values worked out by hand, and the glue that stores their input."""

import math

import numpy as np
import opgate
import pytest
from opgate.backends.bundled import glue_entries
from opgate.backends.bundled.glue_entries import stored
from opgate.backends.bundled.numpy.glue_sparse import densely

INF, NAN = math.inf, math.nan
X = np.array([[4.0, 0, 9], [0, 0, 0]])
Y = np.array([[2.0, 5, 0], [0, 0, -1]])
SHARE = 1 / (1 + math.exp(5))


def holds(actual, op, *args, **options):
    try:
        opgate.assert_conforms(np.asarray(actual), op, *args, **options)
    except AssertionError:
        return False
    return True


@pytest.mark.parametrize(
    ("op", "args", "want"),
    [
        ("sparse_add", (X, Y, "coo"), [[6.0, 5, 9], [0, 0, -1]]),
        ("sparse_subtract", (X, Y, "csr"), [[2.0, -5, 9], [0, 0, 1]]),
        ("sparse_multiply", (X, Y, "coo"), [[8.0, 0, 0], [0, 0, 0]]),
        ("sparse_divide", (X, Y, "coo"), [[2, 0, INF], [NAN, NAN, 0]]),
        ("sparse_divide", (np.array([5j]), np.array([1 + 2j]), "coo"), [2 + 1j]),
        ("sparse_sqrt", (X, "coo"), [[2.0, 0, 3], [0, 0, 0]]),
        ("sparse_reshape", (Y, "coo", [-1, 0, 2]), [[[2.0, 5], [0, 0], [0, -1]]]),
        ("sparse_transpose", (Y, "coo", [1, 0]), [[2.0, 0], [5, 0], [0, -1]]),
        ("sparse_slice", (Y, "coo", [-1], [-2], [99]), [[5.0, 0], [0, -1]]),
        ("sparse_concat", (X[0], Y[1], Y[0, :1], "coo"), [4.0, 0, 9, 0, 0, -1, 2]),
        ("sparse_sum", (Y, "coo"), [6.0]),
        ("sparse_sum", (Y, "csr", -1), [[7.0], [-1]]),
        ("sparse_matmul", (X, Y.T, "coo"), [[8.0, -9], [0, 0]]),
        ("sparse_softmax", (X, "coo"), [[SHARE, 0, 1 - SHARE], [0, 0, 0]]),
        ("sparse_softmax", (X[1], "coo-zeros"), [1 / 3] * 3),
        ("mask_as", (X, Y, "coo"), [[4.0, 0, 0], [0, 0, 0]]),
        ("mask_as", (Y, X, "coo-hybrid"), [[2.0, 5, 0], [0, 0, 0]]),
    ],
)
def test_a_value_worked_out_by_hand(op, args, want):
    assert holds(want, op, *args)
    assert not holds(np.multiply(want, 1 + 1e-12), op, *args)


@pytest.mark.parametrize(
    ("op", "args", "want", "wrong"),
    [
        ("sparse_isnan", (np.array([NAN, 0, INF]), "coo"), [True, False, False], [True] * 3),
        ("sparse_any", (X.astype("float32"), "coo", 1), [True, False], [True, True]),
        ("sparse_any", (X.astype("float32"), "csr"), [[True]], [[False]]),
        ("is_same_shape", (X, X.T, "coo", "dense"), False, True),
        ("is_coalesced", (X, "coo-unsorted"), False, True),
        ("is_coalesced", (X, "coo-coalesced"), True, False),
        ("sparse_dim", (X, "coo-hybrid"), 1, 2),
        ("sparse_dim", (X[None], "csr"), 2, 3),
        ("dense_dim", (X, "dense"), 2, 0),
    ],
)
def test_a_discrete_answer(op, args, want, wrong):
    assert holds(want, op, *args)
    assert not holds(wrong, op, *args)


def test_infinity_times_what_is_not_stored_may_be_skipped():
    x, y = np.array([INF]), np.zeros(1)
    assert holds([0.0], "sparse_multiply", x, y, "coo")
    assert holds([NAN], "sparse_multiply", x, y, "coo")
    assert not holds([0.0], "sparse_multiply", x, y, "coo-zeros")


@pytest.mark.parametrize(
    ("layout", "places", "values"),
    [
        ("coo", [[0, 0, 1], [0, 1, 2]], [2, 5, -1]),
        ("coo-unsorted", [[1, 0, 0], [2, 0, 1]], [-1, 2, 5]),
        ("coo-repeated", [[0, 0, 0, 1, 1], [0, 0, 1, 2, 2]], [1, 1, 5, -0.5, -0.5]),
        ("coo-zeros", [[0, 0, 0, 1, 1, 1], [0, 1, 2, 0, 1, 2]], [2, 5, 0, 0, 0, -1]),
        ("coo-hybrid", [[0, 1]], Y.tolist()),
    ],
)
def test_each_layout_holds_the_same_tensor(layout, places, values):
    entries = glue_entries.entries_of(Y, layout)
    assert [one.tolist() for one in entries] == [places, values]
    np.testing.assert_array_equal(glue_entries.dense_from(*entries, [2, 3]), Y)


def test_repeated_entries_add_up_exactly_at_the_ends_of_the_range():
    x = np.array([INF, 1, 5e-324, 1, -1.7e308])
    places, values = glue_entries.entries_of(x, "coo-repeated")
    np.testing.assert_array_equal(glue_entries.dense_from(places, values, [5]), x)


def test_each_matrix_of_a_batch_has_its_own_row_pointers():
    places, _ = glue_entries.entries_of(np.stack([X, Y]), "csr")
    pointers = glue_entries.row_pointers(places, [2, 2, 3])
    assert pointers.tolist() == [[0, 2, 2], [0, 2, 3]]
    assert (glue_entries.places_in_rows(pointers, places[-1], [2, 2, 3]) == places).all()


@pytest.mark.parametrize(
    ("pointers", "columns", "message"),
    [
        ([0, 2], [0, 1], "2 row pointers"),
        ([0, 3, 2], [0, 1], "do not rise"),
        ([0, 1, 1], [0, 1], "do not rise"),
        ([0, 1, 2], [0, 3], "outside its shape"),
        ([0, 1, 2], [0, -1], "outside its shape"),
    ],
)
def test_a_broken_structure_is_no_result(pointers, columns, message):
    def read():
        places = glue_entries.places_in_rows(np.array(pointers), np.array(columns), [2, 3])
        return glue_entries.dense_from(places, np.ones(2), [2, 3])

    with pytest.raises(ValueError, match=message) as caught:
        read()
    assert caught.value.glue_status == "malformed"


def test_a_change_to_the_sparse_input_shows_in_the_dense_one():
    def doubled_in_place(x):
        x.data *= 2
        return x

    x = X.copy()
    densely(doubled_in_place, stored(x, "csr"))
    np.testing.assert_array_equal(x, 2 * X)
