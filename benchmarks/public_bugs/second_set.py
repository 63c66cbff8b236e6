"""The second set of reports. Each function is true while its bug lasts."""

from .report import report


@report(
    "PaddlePaddle/Paddle#79349",
    op="logcumsumexp",
    impl="paddle",
    dtype="float32",
    first_run="gated",
)
def logcumsumexp_swallows_nan() -> bool:
    """[NaN, inf, -inf] gives [-3.4e38, inf, inf], and should give NaN in every place."""
    import paddle

    x = paddle.to_tensor([float("nan"), float("inf"), float("-inf")])
    return not bool(paddle.logcumsumexp(x, axis=0).isnan().all())


@report(
    "PaddlePaddle/Paddle#57753",
    op="cross_entropy",
    impl="paddle",
    dtype="float32",
    first_run="gated",
)
def cross_entropy_stops_at_64() -> bool:
    """The logits [0, 200] with the label 0 give 64, and should give 200."""
    import paddle

    logits, label = paddle.to_tensor([[0.0, 200.0]]), paddle.to_tensor([0])
    return not abs(float(paddle.nn.functional.cross_entropy(logits, label)) - 200) < 0.01


@report(
    "PaddlePaddle/Paddle#76955",
    op="conv2d",
    impl="paddle",
    dtype="float32",
    crashes=True,
    first_run="gated",
)
def conv2d_crashes_when_the_kernel_outgrows_the_image() -> bool:
    """In NHWC, a kernel dilated to 13 rows on 11 rows kills the process; it should be refused."""
    import contextlib

    import paddle

    x, weight = paddle.ones([1, 11, 12, 1]), paddle.ones([2, 1, 4, 1])
    with contextlib.suppress(ValueError, RuntimeError):
        paddle.nn.functional.conv2d(x, weight, stride=2, dilation=[4, 1], data_format="NHWC")
    return False


@report(
    "PaddlePaddle/Paddle#51542", op="avg_pool2d", impl="paddle", dtype="float32", first_run="shown"
)
def avg_pool2d_adds_a_window_outside_the_image() -> bool:
    """With ceil_mode, 6 rows in windows of 1 at a stride of 2 give 4 rows, one NaN, and not 3."""
    import paddle

    pooled = paddle.nn.functional.avg_pool2d(paddle.ones([1, 1, 6, 7]), 1, 2, ceil_mode=True)
    return pooled.shape[2] != 3


@report(
    "tensorflow/tensorflow#74893",
    op="floor_divide",
    impl="tensorflow",
    dtype="float32",
    first_run="gated",
)
def floor_divide_by_minus_infinity_is_zero() -> bool:
    """1.4 over -inf gives -0, and should give -1 as Python's // does, which its docs promise."""
    import tensorflow as tf

    return float(tf.math.floordiv(tf.constant(1.4), tf.constant(float("-inf")))) != -1


@report(
    "tensorflow/tensorflow#127243",
    op="logcumsumexp",
    impl="tensorflow",
    dtype="float64",
    first_run="missed",
)
def logcumsumexp_forward_second_derivative_is_nan() -> bool:
    """Reversed over [t, 0, -t], the second derivatives at -40 are NaN, not [4e-18, 4e-18, 0]."""
    import tensorflow as tf

    t, one = tf.constant(-40.0, tf.float64), tf.constant(1.0, tf.float64)
    with tf.autodiff.ForwardAccumulator(t, one) as outer:
        with tf.autodiff.ForwardAccumulator(t, one) as inner:
            x = t * tf.constant([1.0, 0.0, -1.0], tf.float64)
            sums = tf.math.cumulative_logsumexp(x, reverse=True)
        slopes = inner.jvp(sums)
    return bool(tf.reduce_any(tf.math.is_nan(outer.jvp(slopes))))


@report(
    "tensorflow/tensorflow#116934",
    op="gammaincc",
    impl="tensorflow",
    dtype="float32",
    first_run="gated",
)
def gammaincc_exceeds_one_for_large_arguments() -> bool:
    """a = x = 800000 gives 1.536, and should give 0.49985."""
    import tensorflow as tf

    large = tf.constant(8e5, tf.float32)
    return not abs(float(tf.math.igammac(large, large)) - 0.49985) < 0.01


@report(
    "tensorflow/tensorflow#124832",
    op="silu",
    impl="tensorflow",
    dtype="float64",
    first_run="missed",
)
def silu_second_derivative_vanishes_early() -> bool:
    """The second derivative at -709 is 0, and should be -8.603e-306."""
    import tensorflow as tf

    x = tf.Variable(-709.0, dtype=tf.float64)
    with tf.GradientTape() as outer:
        with tf.GradientTape() as inner:
            y = tf.nn.silu(x)
        slope = inner.gradient(y, x)
    return float(outer.gradient(slope, x)) == 0


@report("jax-ml/jax#37992", op="ldexp", impl="jax", dtype="float32", first_run="gated")
def ldexp_gradient_is_one_at_zero() -> bool:
    """With an exponent of 1, the gradient at 0 is 1, and should be 2."""
    import jax

    return float(jax.grad(jax.numpy.ldexp)(jax.numpy.float32(0), 1)) != 2


@report("jax-ml/jax#34139", op="sinc", impl="jax", dtype="float32", first_run="gated")
def sinc_gradient_cancels_near_zero() -> bool:
    """The gradient at 1e-5 is -6.1e-3, and should be -3.290e-5."""
    import jax

    gradient = jax.grad(jax.numpy.sinc)(jax.numpy.float32(1e-5))
    return not abs(float(gradient) + 3.290e-5) < 1e-6


@report("jax-ml/jax#40634", op="asinh", impl="jax", dtype="float32", first_run="gated")
def asinh_gradient_vanishes_early() -> bool:
    """The gradient at 1e22 is 0, and should be 1e-22."""
    import jax

    return float(jax.grad(jax.numpy.asinh)(jax.numpy.float32(1e22))) == 0


@report("jax-ml/jax#25987", op="matrix_exp", impl="jax", dtype="complex64", first_run="gated")
def matrix_exp_is_off_for_some_norms() -> bool:
    """[[0, 60j], [60j, 0]] gives entries 0.008 away from the right cos(60) and j sin(60)."""
    import jax
    import numpy as np

    swap = np.array([[0, 1], [1, 0]])
    result = jax.scipy.linalg.expm(jax.numpy.asarray(60j * swap, "complex64"))
    right = np.cos(60) * np.eye(2) + 1j * np.sin(60) * swap
    return not np.abs(np.asarray(result) - right).max() < 1e-3


@report("jax-ml/jax#37990", op="abs", impl="jax", dtype="complex64", first_run="gated")
def abs_of_infinity_beside_nan_is_nan() -> bool:
    """inf + NaN j gives NaN, and should give inf as in C."""
    import jax

    z = jax.numpy.asarray(complex("inf+nanj"), "complex64")
    return bool(jax.numpy.isnan(jax.numpy.abs(z)))


@report("numpy/numpy#29727", op="searchsorted", impl="numpy", dtype="uint64", first_run="missed")
def searchsorted_rounds_large_integers() -> bool:
    """Among 100 integers from 2^62, the Python int 2^62 + 25 is placed at 0, and not at 25."""
    import numpy as np

    ladder = np.arange(100, dtype=np.uint64) + np.uint64(2**62)
    return int(np.searchsorted(ladder, 2**62 + 25)) != 25


@report("numpy/numpy#22609", op="log1p", impl="numpy", dtype="complex128", first_run="gated")
def log1p_loses_a_small_real_part() -> bool:
    """1e-18 + 1e-18 j gives a real part of 0, which should be 1e-18."""
    import numpy as np

    return float(np.log1p(np.complex128(1e-18 + 1e-18j)).real) == 0


@report(
    "numpy/numpy#32591", op="svd", impl="numpy", dtype="float64", crashes=True, first_run="missed"
)
def svd_hangs_on_an_infinity() -> bool:
    """3 x 3 ones with one inf hang, so an alarm kills the process; NaN or a refusal is right."""
    import contextlib
    import signal

    import numpy as np

    x = np.ones((3, 3))
    x[0, 0] = np.inf
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(2)
    with contextlib.suppress(np.linalg.LinAlgError):
        np.linalg.svd(x)
    signal.alarm(0)
    return False


@report("numpy/numpy#32372", op="norm", impl="numpy", dtype="float16", first_run="gated")
def norm_overflows_in_half_precision() -> bool:
    """Three times 200 have a norm of inf, which should be 346.4."""
    import numpy as np

    with np.errstate(all="ignore"):
        return bool(np.isinf(np.linalg.vector_norm(np.full(3, 200, np.float16))))


@report("numpy/numpy#22688", op="nanmedian", impl="numpy", dtype="float16", first_run="gated")
def nanmedian_overflows_along_an_axis() -> bool:
    """A column that holds only 40000 has a median of inf, which should be 40000."""
    import numpy as np

    with np.errstate(all="ignore"):
        return bool(np.isinf(np.nanmedian(np.array([[1, 40000]], np.float16), axis=0)).any())


@report("pytorch/pytorch#68326", op="norm", impl="torch", dtype="float32", first_run="missed")
def norm_of_a_long_vector_falls_short() -> bool:
    """50 million normal draws with a deviation of 0.001 have a norm of 7.04, and not 7.07."""
    import torch

    x = torch.randn(50_000_000, generator=torch.Generator().manual_seed(0)).mul_(0.001)
    right = sum(float(part.double().square().sum()) for part in x.split(1_000_000)) ** 0.5
    return not abs(float(torch.linalg.vector_norm(x)) / right - 1) < 1e-3


@report("pytorch/pytorch#193755", op="remainder", impl="torch", dtype="float32", first_run="missed")
def remainder_of_zero_has_the_wrong_sign() -> bool:
    """-1 modulo 1 gives -0, and should give +0, since the docs promise the divisor's sign."""
    import torch

    return bool(torch.remainder(torch.tensor([-1.0]), torch.tensor([1.0])).signbit())


@report("pytorch/pytorch#34061", op="det", impl="torch", dtype="float32", first_run="missed")
def det_of_a_large_orthogonal_matrix_vanishes() -> bool:
    """An orthogonal matrix of 400 rows has a determinant of 0, which should be 1 or -1."""
    import torch

    draws = torch.randn(400, 400, generator=torch.Generator().manual_seed(0))
    return not abs(abs(float(torch.linalg.det(torch.linalg.qr(draws).Q))) - 1) < 0.01


@report("pytorch/pytorch#104675", op="det", impl="torch", dtype="float32", first_run="gated")
def det_gradient_is_zero_at_a_singular_matrix() -> bool:
    """The gradient at [[0, 1], [0, 1]] is all 0, and should be the cofactors [[1, 0], [-1, 0]]."""
    import torch

    x = torch.tensor([[0.0, 1.0], [0.0, 1.0]], requires_grad=True)
    torch.linalg.det(x).backward()
    return not torch.allclose(x.grad, torch.tensor([[1.0, 0.0], [-1.0, 0.0]]), atol=1e-3)


@report("pytorch/pytorch#184037", op="lp_pool2d", impl="torch", dtype="float32", first_run="missed")
def lp_pool2d_is_nan_for_negative_values() -> bool:
    """With p = 2.5, a window that holds only -1 gives NaN, and should give 1 or be refused."""
    import torch

    return bool(torch.nn.functional.lp_pool2d(-torch.ones(1, 1, 1, 1), 2.5, 1).isnan())


@report(
    "pytorch/pytorch#188372", op="layer_norm", impl="torch", dtype="float32", first_run="missed"
)
def layer_norm_of_one_value_has_a_weight_gradient() -> bool:
    """[1e6] normalises to 0, so the gradient by the weight should be 0; it is 7.2."""
    import torch

    weight = torch.tensor([2.0], requires_grad=True)
    x, bias = torch.tensor([1e6]), torch.tensor([3.0])
    torch.nn.functional.layer_norm(x, (1,), weight, bias).sum().backward()
    return not abs(float(weight.grad)) < 1e-3


@report("pytorch/pytorch#123082", op="cdist", impl="torch", dtype="float32", first_run="shown")
def cdist_puts_a_point_away_from_itself() -> bool:
    """Of 30 normal points in 64 dimensions, some lie over 0.001 from themselves, and not at 0."""
    import torch

    points = torch.randn(30, 64, generator=torch.Generator().manual_seed(0))
    return float(torch.cdist(points, points).diagonal().max()) > 1e-3


@report("pytorch/pytorch#196592", op="matrix_exp", impl="torch", dtype="float64", first_run="gated")
def matrix_exp_of_a_small_rotation_is_off() -> bool:
    """[[0, -0.04], [0.04, 0]] gives an entry 8.3e-11 away from the right sin(0.04)."""
    import math

    import torch

    x = torch.tensor([[0.0, -0.04], [0.04, 0.0]], dtype=torch.float64)
    return not abs(float(torch.linalg.matrix_exp(x)[1, 0]) - math.sin(0.04)) < 1e-13


@report("pytorch/pytorch#185770", op="gelu", impl="torch", dtype="float32", first_run="gated")
def gelu_of_infinity_is_nan() -> bool:
    """inf among other values gives NaN, and should give inf."""
    import torch

    return bool(torch.nn.functional.gelu(torch.tensor([torch.inf, 1.0, 2.0]))[0].isnan())


@report("pytorch/pytorch#160876", op="silu", impl="torch", dtype="float32", first_run="shown")
def silu_of_minus_infinity_is_nan() -> bool:
    """-inf gives NaN, and should give the limit 0."""
    import torch

    return bool(torch.nn.functional.silu(torch.tensor([-torch.inf])).isnan())


@report(
    "pytorch/pytorch#195679", op="log_sigmoid", impl="torch", dtype="float64", first_run="gated"
)
def log_sigmoid_second_derivative_vanishes_early() -> bool:
    """The second derivative at 37.43 is 0, and should be -5.55e-17."""
    import torch

    x = torch.tensor(37.43, dtype=torch.float64, requires_grad=True)
    (slope,) = torch.autograd.grad(torch.nn.functional.logsigmoid(x), x, create_graph=True)
    return float(torch.autograd.grad(slope, x)[0]) == 0


@report("pytorch/pytorch#64947", op="quantile", impl="torch", dtype="float32", first_run="missed")
def quantile_refuses_a_long_vector() -> bool:
    """2^24 + 1 zeros are refused as too many, and should give 0."""
    import torch

    try:
        return float(torch.quantile(torch.zeros(2**24 + 1), 0.5)) != 0
    except RuntimeError:
        return True
