"""The first set of reports. Each function is true while its bug lasts."""

from .report import report


@report(
    "PaddlePaddle/Paddle#79462", op="logaddexp", impl="paddle", dtype="float32", first_run="gated"
)
def logaddexp_of_equal_infinities_is_nan() -> bool:
    """Two infinities of one sign give NaN, and should give that infinity."""
    import paddle

    x = paddle.to_tensor([float("inf"), float("-inf")])
    return bool(paddle.logaddexp(x, x).isnan().any())


@report("PaddlePaddle/Paddle#74621", op="exp", impl="paddle", dtype="complex64", first_run="gated")
def exp_of_real_infinity_has_a_nan_part() -> bool:
    """inf + 0j gives inf + NaN j, and should give inf + 0j."""
    import paddle

    z = paddle.to_tensor([complex("inf"), complex("inf+infj")], dtype="complex64")
    return bool(paddle.exp(z).numpy()[0].imag != 0)


@report(
    "PaddlePaddle/Paddle#57863",
    op="triangular_solve",
    impl="paddle",
    dtype="float32",
    first_run="gated",
)
def triangular_solve_gradient_is_garbage() -> bool:
    """For [[-1]] on both sides, the gradient by the matrix changes from run to run; it is 1."""
    import paddle

    gradients = []
    for _ in range(8):
        x = paddle.to_tensor([[-1.0]], stop_gradient=False)
        y = paddle.to_tensor([[-1.0]], stop_gradient=False)
        solution = paddle.linalg.triangular_solve(x, y, upper=False)
        gradients.append(paddle.grad([solution], [x])[0].item())
    return any(gradient != 1 for gradient in gradients)


@report("PaddlePaddle/Paddle#79620", op="hypot", impl="paddle", dtype="float64", first_run="gated")
def hypot_overflows_early() -> bool:
    """Two sides of 1e200 give inf, and should give 1.414e200."""
    import paddle

    side = paddle.to_tensor([1e200], dtype="float64")
    return bool(paddle.hypot(side, side).isinf())


@report("PaddlePaddle/Paddle#79461", op="gelu", impl="paddle", dtype="float32", first_run="gated")
def gelu_overflows_at_the_largest_float() -> bool:
    """The largest float32 gives inf, and should give itself."""
    import paddle

    x = paddle.to_tensor([paddle.finfo(paddle.float32).max], dtype="float32")
    return bool(paddle.nn.functional.gelu(x).isinf())


@report("PaddlePaddle/Paddle#79351", op="relu", impl="paddle", dtype="float32", first_run="gated")
def relu_swallows_nan() -> bool:
    """NaN gives 0, and should give NaN."""
    import paddle

    return not bool(paddle.nn.functional.relu(paddle.to_tensor([float("nan")])).isnan())


@report(
    "PaddlePaddle/Paddle#79459", op="heaviside", impl="paddle", dtype="float32", first_run="missed"
)
def heaviside_swallows_nan() -> bool:
    """A NaN in x gives 0, and should give NaN."""
    import paddle

    return not bool(paddle.heaviside(paddle.to_tensor([float("nan")]), paddle.ones([1])).isnan())


@report("PaddlePaddle/Paddle#79348", op="sinc", impl="paddle", dtype="float32", first_run="gated")
def sinc_is_one_where_x_is_not_finite() -> bool:
    """NaN and inf give 1, and should give NaN (or, for inf, the limit 0)."""
    import paddle

    return bool((paddle.sinc(paddle.to_tensor([float("nan"), float("inf")])) == 1).any())


@report(
    "PaddlePaddle/Paddle#79350", op="log_sigmoid", impl="paddle", dtype="float32", first_run="gated"
)
def log_sigmoid_of_minus_infinity_is_nan() -> bool:
    """-inf gives NaN, and should give -inf."""
    import paddle

    return bool(paddle.nn.functional.log_sigmoid(paddle.to_tensor([float("-inf")])).isnan())


@report("PaddlePaddle/Paddle#79460", op="erfinv", impl="paddle", dtype="float32", first_run="gated")
def erfinv_is_infinite_outside_its_domain() -> bool:
    """2 and -3 give infinities, and should give NaN."""
    import paddle

    return bool(paddle.erfinv(paddle.to_tensor([2.0, -3.0])).isinf().any())


@report(
    "tensorflow/tensorflow#98408",
    op="multiply",
    impl="tensorflow",
    dtype="complex128",
    first_run="missed",
)
def complex_product_depends_on_the_length() -> bool:
    """(inf + inf j)(1 + NaN j) is infinite alone and NaN in a pair; the two should agree."""
    import tensorflow as tf

    x = tf.constant([complex("inf+infj")] * 2, tf.complex128)
    y = tf.constant([complex("1+nanj")] * 2, tf.complex128)
    alone = tf.math.real(tf.math.multiply(x[:1], y[:1]))[0]
    paired = tf.math.real(tf.math.multiply(x, y))[0]
    return bool(tf.math.is_nan(alone) != tf.math.is_nan(paired))


@report(
    "tensorflow/tensorflow#108483", op="erf", impl="tensorflow", dtype="float64", first_run="gated"
)
def erf_of_infinity_is_nan() -> bool:
    """inf and -inf give NaN, and should give 1 and -1."""
    import tensorflow as tf

    x = tf.constant([float("inf"), float("-inf")], tf.float64)
    return bool(tf.reduce_any(tf.math.is_nan(tf.math.erf(x))))


@report(
    "tensorflow/tensorflow#118643",
    op="atan2",
    impl="tensorflow",
    dtype="float32",
    first_run="missed",
)
def atan2_of_subnormals_is_nan() -> bool:
    """1e-40 over 1e-40 gives NaN, and should give pi / 4."""
    import tensorflow as tf

    tiny = tf.constant([1e-40], tf.float32)
    return bool(tf.math.is_nan(tf.math.atan2(tiny, tiny))[0])


@report(
    "tensorflow/tensorflow#12071", op="norm", impl="tensorflow", dtype="float32", first_run="shown"
)
def norm_of_a_small_vector_vanishes() -> bool:
    """[1e-19] has norm 0 and gradient 0 (inf when reported); they should be 1e-19 and 1."""
    import tensorflow as tf

    x = tf.constant([[1e-19]], tf.float32)
    with tf.GradientTape() as tape:
        tape.watch(x)
        length = tf.norm(x, axis=1)
    return not abs(float(tape.gradient(length, x)[0, 0]) - 1) < 1e-3


@report(
    "tensorflow/tensorflow#33373", op="mean", impl="tensorflow", dtype="float32", first_run="missed"
)
def mean_down_long_columns_stalls() -> bool:
    """Columns of 20 million times 125 have a mean of 107.4, which should be 125."""
    import tensorflow as tf

    means = tf.reduce_mean(tf.fill([20_000_000, 3], 125.0), axis=0)
    return abs(float(means[0]) - 125) > 1


@report("jax-ml/jax#39771", op="i0", impl="jax", dtype="float64", first_run="gated")
def i0_overflows_early() -> bool:
    """713 gives inf, and should give 6.705e307."""
    import jax

    with jax.enable_x64(True):
        return bool(jax.numpy.isinf(jax.scipy.special.i0(jax.numpy.float64(713))))


@report("jax-ml/jax#37635", op="digamma", impl="jax", dtype="float32", first_run="gated")
def digamma_gradient_is_wrong_below_zero() -> bool:
    """The gradient at -16.5 is -0.0588, and should be 9.8108."""
    import jax

    gradient = jax.grad(jax.scipy.special.digamma)(jax.numpy.float32(-16.5))
    return not abs(float(gradient) - 9.8108) < 0.01


@report("jax-ml/jax#38608", op="polygamma", impl="jax", dtype="float64", first_run="gated")
def polygamma_of_infinity_is_nan() -> bool:
    """Order 1 at inf gives NaN, and should give 0."""
    import jax

    with jax.enable_x64(True):
        return bool(jax.numpy.isnan(jax.scipy.special.polygamma(1, jax.numpy.float64("inf"))))


@report("jax-ml/jax#39795", op="elu", impl="jax", dtype="float64", first_run="gated")
def elu_gradient_vanishes_early() -> bool:
    """The gradient at -40 is 0, and should be 4.248e-18."""
    import jax

    with jax.enable_x64(True):
        return float(jax.grad(jax.nn.elu)(jax.numpy.float64(-40))) == 0


@report("jax-ml/jax#40384", op="log_softmax", impl="jax", dtype="float64", first_run="missed")
def log_softmax_gradient_loses_the_largest_logit() -> bool:
    """At [37.43, 0], the first output's gradient by the first input is 0, and not 5.55e-17."""
    import jax

    with jax.enable_x64(True):
        x = jax.numpy.array([37.43, 0.0], "float64")
        return float(jax.grad(lambda logits: jax.nn.log_softmax(logits)[0])(x)[0]) == 0


@report("jax-ml/jax#40387", op="softplus", impl="jax", dtype="float64", first_run="gated")
def softplus_second_derivative_vanishes_early() -> bool:
    """The second derivative at 37.43 is 0, and should be 5.55e-17."""
    import jax

    with jax.enable_x64(True):
        return float(jax.grad(jax.grad(jax.nn.softplus))(jax.numpy.float64(37.43))) == 0


@report("jax-ml/jax#38272", op="gammaincc", impl="jax", dtype="float32", first_run="gated")
def gammaincc_of_infinite_shape_is_nan() -> bool:
    """a = inf with x = 1 gives NaN, and should give 1."""
    import jax

    a, x = jax.numpy.float32("inf"), jax.numpy.float32(1)
    return bool(jax.numpy.isnan(jax.scipy.special.gammaincc(a, x)))


@report("scipy/scipy#25625", op="Poisson", impl="scipy", dtype="float64", first_run="missed")
def poisson_log_mass_cancels_at_a_large_rate() -> bool:
    """With a rate of 5e15, the log mass at 5e15 is 0, and should be -18.993."""
    import scipy.stats

    return not abs(float(scipy.stats.poisson(5e15).logpmf(5e15)) + 18.993) < 0.01


@report("scipy/scipy#17146", op="Binomial", impl="scipy", dtype="float64", first_run="missed")
def binomial_log_mass_is_positive_for_many_trials() -> bool:
    """For 1.54e15 trials at a chance of 1.05e-18, the log mass at 1 is 6.6, and not -6.430."""
    import scipy.stats

    trials = scipy.stats.binom(1541096362225563, 1.0477878413173978e-18)
    return not abs(float(trials.logpmf(1)) + 6.430) < 0.01


@report("scipy/scipy#13399", op="gammaln", impl="scipy", dtype="float64", first_run="missed")
def gammaln_of_minus_infinity_is_negative() -> bool:
    """-inf gives -inf, and should give inf as in C, or else NaN."""
    import scipy.special

    return bool(scipy.special.gammaln(float("-inf")) < 0)


@report("scipy/scipy#21114", op="pdist", impl="scipy", dtype="float64", first_run="gated")
def pdist_overflows_at_a_large_order() -> bool:
    """With p = 1000, [1, 2, 3, 4] lies at inf from the origin, and should lie at 4."""
    import scipy.spatial.distance

    points = [[1.0, 2.0, 3.0, 4.0], [0.0, 0.0, 0.0, 0.0]]
    return float(scipy.spatial.distance.pdist(points, "minkowski", p=1000)[0]) == float("inf")


@report("numpy/numpy#23075", op="nanmean", impl="numpy", dtype="float16", first_run="missed")
def nanmean_overflows_in_half_precision() -> bool:
    """Columns of 4350 times 250 have a mean of inf, which should be 250."""
    import numpy as np

    with np.errstate(all="ignore"):
        return bool(np.isinf(np.nanmean(np.full((4350, 2), 250, np.float16), axis=0)).any())


@report("numpy/numpy#21091", op="quantile", impl="numpy", dtype="float64", first_run="missed")
def quantile_beside_an_infinity_is_nan() -> bool:
    """The middle of [1, 2, 3, inf, inf] is NaN, and should be 3."""
    import numpy as np

    with np.errstate(all="ignore"):
        return bool(np.isnan(np.quantile([1, 2, 3, np.inf, np.inf], 0.5)))


@report("numpy/numpy#29315", op="quantile", impl="numpy", dtype="int16", first_run="missed")
def quantile_of_integers_wraps_round() -> bool:
    """The middle of [32767, -1] is 49151, and should be 16383 (from the issue's comments)."""
    import numpy as np

    with np.errstate(all="ignore"):
        return float(np.quantile(np.array([32767, -1], np.int16), 0.5)) != 16383


@report("numpy/numpy#31487", op="nanquantile", impl="numpy", dtype="float16", first_run="missed")
def nanquantile_position_overflows_in_half_precision() -> bool:
    """65521 zeros with a float16 q of 0.5 give NaN, and should give 0."""
    import numpy as np

    x, q = np.zeros(65521, np.float16), np.array([0.5], np.float16)
    with np.errstate(all="ignore"):
        return bool(np.isnan(np.nanquantile(x, q)).any())


@report("pytorch/pytorch#55357", op="polygamma", impl="torch", dtype="float32", first_run="gated")
def trigamma_is_finite_at_its_poles() -> bool:
    """Order 1 at -1 and -501 gives 1.3e15 and 2.1e9, and should give inf."""
    import torch

    return bool(torch.polygamma(1, torch.tensor([-1.0, -501.0])).isfinite().any())


@report(
    "pytorch/pytorch#175370",
    op="embedding_bag",
    impl="torch",
    dtype="float64",
    crashes=True,
    first_run="missed",
)
def embedding_bag_crashes_without_offsets() -> bool:
    """Six indices and no offsets kill the process; float32 rightly gives an empty result."""
    import torch

    indices, offsets = torch.zeros(6, dtype=torch.int64), torch.zeros(0, dtype=torch.int64)
    table = torch.zeros(1, 10, dtype=torch.float64)
    torch.nn.functional.embedding_bag(indices, table, offsets, mode="sum")
    return False


@report("pytorch/pytorch#132614", op="gammainc", impl="torch", dtype="float32", first_run="shown")
def gammainc_swallows_nan() -> bool:
    """a = NaN gives 0 at x = 0 and 1 at x = inf, and should give NaN."""
    import torch

    a, x = torch.tensor(torch.nan), torch.tensor([0.0, torch.inf])
    return bool(torch.special.gammainc(a, x).isfinite().any())


@report("pytorch/pytorch#194699", op="prod", impl="torch", dtype="float32", first_run="missed")
def prod_gradient_is_nan_beside_zeros() -> bool:
    """With three zeros among six times 1e13, a differentiable gradient has a NaN; it is all 0."""
    import torch

    x = torch.full((3, 3), 1e13).tril().flatten()
    return bool(torch.func.grad(lambda factors: torch.prod(factors, dim=0))(x).isnan().any())


@report("pytorch/pytorch#196703", op="sinc", impl="torch", dtype="float64", first_run="missed")
def sinc_second_derivative_is_nan_at_zero() -> bool:
    """The second derivative at 0 is NaN, and should be -pi^2 / 3."""
    import torch

    x = torch.zeros((), dtype=torch.float64, requires_grad=True)
    (slope,) = torch.autograd.grad(torch.sinc(x), x, create_graph=True)
    return bool(torch.autograd.grad(slope, x)[0].isnan())


@report("pytorch/pytorch#195075", op="logit", impl="torch", dtype="float32", first_run="missed")
def logit_gradient_at_nan_depends_on_the_place() -> bool:
    """67 NaNs with eps = 0.1 get gradients of 0 in some places and NaN in others, not one kind."""
    import torch

    x = torch.full((67,), torch.nan, requires_grad=True)
    torch.logit(x, eps=0.1).sum().backward()
    return bool(x.grad.isnan().any() and not x.grad.isnan().all())
