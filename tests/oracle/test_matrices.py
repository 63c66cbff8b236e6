import numpy as np
import pytest
from opgate.oracle.arrays import exact
from opgate.oracle.matrices import Singular, determinant, inverse
from opgate.oracle.numbers import ArbNumbers, MpmathNumbers


@pytest.mark.parametrize("numbers", [ArbNumbers, MpmathNumbers])
@pytest.mark.parametrize(
    "rows",
    [[[0, 1], [0, 2]], [[1, 0], [2, 0]], [[1, 1, 2], [1, 1, 3], [1, 1, 5]], [[0, 0], [1, 2]]],
)
def test_a_matrix_with_no_pivot_has_a_determinant_of_zero_and_no_inverse(numbers, rows):
    m = numbers()
    matrix = exact(m, np.array(rows, float))
    assert determinant(m, matrix) == 0
    with pytest.raises(Singular):
        inverse(m, matrix)
