"""The references for small dtypes, and the product of half types on tensor cores."""

import numpy as np
import opgate
import pytest
from opgate import dtypes
from opgate import reference_impls as reference
from opgate.reference_impls import toolchain
from opgate.reference_impls.builder import NATIVE, build


def normal(shape, dtype, deviation=2):
    return dtypes.cast(np.random.default_rng(sum(shape)).normal(0, deviation, shape), dtype)


@pytest.mark.parametrize("name", dtypes.NARROW_FLOATS)
def test_every_value_and_tie_is_cast_as_ml_dtypes_does(device, name):
    with np.errstate(all="ignore"):
        values = dtypes.all_values(name)
        x = np.concatenate([values, values + dtypes.ulp(values, name) / 2, values * 1.2]).astype(
            "f4"
        )
    # These formats have no value for the others, or take them another way.
    x = x[x > 2.0**-126] if "e8m0" in name else x[x == x] if "float4" in name else x
    with reference.on_device(device):
        narrowed = reference.cast(x, name)
        widened = reference.cast(narrowed, "float64")
    np.testing.assert_array_equal(widened, dtypes.widen(dtypes.cast(x, name)))


@pytest.mark.parametrize("rounding", ["floor", "ceil", "even", "rceil"])
def test_the_block_quantiser_and_its_product(device, rounding):
    x, y = normal((5, 96), "float32"), normal((3, 96), "bfloat16", 1e9)
    with reference.on_device(device):
        (a, of_a), (b, of_b) = (
            reference.mx_quantize(one, "float8_e5m2", rounding) for one in (x, y)
        )
        product = reference.mx_matmul(a, b, of_a, of_b)
    opgate.assert_conforms((a, of_a), "mx_quantize", x, "float8_e5m2", rounding)
    opgate.assert_conforms(product, "mx_matmul", a, b, of_a, of_b, strict=True)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_the_product_of_half_types(device, dtype):
    for rows, length, columns in [(1, 1, 1), (17, 100, 33), (2, 4099, 3), (2, 0, 3)]:
        x, y = normal((rows, length), dtype), normal((length, columns), dtype)
        with reference.on_device(device):
            product = reference.half_matmul(x, y)
        opgate.assert_conforms(dtypes.cast(product, dtype), "matmul", x, y)


def test_the_code_for_tensor_cores_builds(nvcc):
    library = build(toolchain.cuda_compiler("sm_90"), NATIVE / "cuda" / "half_matmul.cu")
    assert b"tile_kernel" in library.read_bytes()
