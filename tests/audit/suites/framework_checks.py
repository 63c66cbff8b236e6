import math

import numpy as np
import pytest

X = np.linspace(1, 2, 7)
NEAR = X * (1 + 1e-15)


def test_torch_defaults():
    import torch
    from torch.testing import assert_close

    x = torch.tensor(X, requires_grad=True)
    assert_close(x * 1, x)  # site: float64 loose
    assert_close(x.bfloat16(), x.bfloat16())  # site: bfloat16
    assert_close({"b": 3, "a": [x.float()]}, {"a": [x.float()], "b": 3})  # site: float32, int64
    assert_close(x.half(), x.float(), check_dtype=False)  # site: float16


def test_torch_checks():
    import torch
    from torch import allclose

    x = torch.tensor(X)
    torch.testing.assert_close(x.float() * 1e-6, x.float() * 1e-6)  # site: float32 vacuous
    torch.testing.assert_close(x.detach(), x)  # site: float64 vacuous
    torch.testing.assert_close(x.to_sparse(), x.to_sparse(), rtol=1e-14, atol=0)  # site: float64
    assert allclose(x * 1, other=x)  # site: float64 loose
    assert (x * 1j).conj().allclose(x * -1j, 1e-14, 0)  # site: complex128
    assert not allclose(x + 1, x)
    with pytest.raises(AssertionError, match="not close"):
        torch.testing.assert_close([x, x + 1], [x, x])


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_torch_protocols():
    import pickle

    import torch

    seen = []

    class Logged(torch.Tensor):
        @classmethod
        def __torch_function__(cls, function, types, args=(), kwargs=None):
            seen.append(function)
            return super().__torch_function__(function, types, args, kwargs)

    def same(a: torch.Tensor, b: torch.Tensor) -> bool:
        return torch.allclose(a, b) and a.allclose(b)

    x = torch.tensor(X).float()
    assert torch.allclose(x.clone().as_subclass(Logged), x)  # site: float32
    assert seen == [torch.allclose]
    assert torch.jit.script(same)(x, x)
    assert pickle.loads(pickle.dumps(torch.allclose)) is torch.allclose

    @torch.compile(fullgraph=True, backend="eager")
    def doubled(x, scale):
        return torch.isclose(x * 2, x + x) if math.isclose(scale, 2.0) else None

    assert doubled(x, 2.0).shape == x.shape


def test_torch_isclose():
    import torch

    x = torch.tensor(X)
    assert torch.isclose(x * 1, x).all()  # site: float64 loose
    assert x.float().isclose(x.float(), rtol=1e-5).all()  # site: float32


def test_torch_gradcheck():
    import torch
    from torch.autograd import gradcheck, gradgradcheck

    x = torch.tensor(X, requires_grad=True)
    assert gradcheck(torch.exp, x)  # site: float64 loose
    gradcheck(torch.exp, x, rtol=1e-8, atol=1e-8, fast_mode=True)  # site: float64
    gradcheck(lambda x: 1e-9 * x.exp(), x)  # site: float64 vacuous
    gradgradcheck(torch.exp, x, rtol=1e-2)  # site: float64 loose
    assert not gradcheck(lambda x: (x * 1, x * x.detach()), x, raise_exception=False)


def test_jax():
    import jax.numpy as jnp
    from jax.test_util import check_grads

    x = jnp.asarray(X[:4], "float32")
    check_grads(jnp.exp, (x,), 1, rtol=0.1, eps=1e-2)  # site: float32
    check_grads(lambda x: 1 + 1e-4 * x, (x,), 1, modes=["fwd"], eps=0.5)  # site: float32 vacuous
    with pytest.raises(AssertionError):
        check_grads(jnp.exp, (x,), 1, rtol=1e-9, atol=1e-9)
    assert jnp.allclose(x, X[:4])  # site: float32


def test_paddle():
    import paddle
    from paddle import allclose

    x, near = paddle.to_tensor(X), paddle.to_tensor(NEAR)
    assert allclose(near, x)  # site: float64 loose
    assert near.allclose(x, rtol=1e-13, atol=0.0).item()  # site: float64
    assert paddle.allclose(x, x)  # site: float64 vacuous
    assert not paddle.allclose(x + 1, x)
    assert paddle.isclose(input=near, other=x, rtol=1e-13, atol=0.0).all()  # site: float64
    assert near.isclose(x).all()  # site: float64 loose
    np.testing.assert_allclose(near.astype("float32"), X, rtol=1e-6)  # site: float32


def test_paddle_static_graph():
    import paddle

    paddle.enable_static()
    with paddle.static.program_guard(paddle.static.Program()):
        x = paddle.static.data("x", [7], "float64")
        node = paddle.allclose(x, x)
        assert paddle.static.Executor().run(feed={"x": X}, fetch_list=[node])[0]
    paddle.disable_static()


def test_tensorflow():
    import tensorflow as tf

    case = tf.test.TestCase()
    x = tf.constant(X)
    case.assertAllClose(X, x * 1)  # site: float64 loose
    case.assertAllClose({"a": (X, [np.nan])}, {"a": (NEAR, [np.nan])}, 1e-13, 0)  # site: float64
    case.assertAllClose(x, x)  # site: float64 vacuous
    case.assertAllClose(np.zeros(7), NEAR - X)  # site: float64
    case.assertNotAllClose({"a": X, "b": X}, {"a": X, "b": X + 1})
    with pytest.raises(AssertionError):
        case.assertAllClose(X, X + 1)


def test_tensorflow_by_type():
    import tensorflow as tf

    coarse = tf.cast(X, tf.bfloat16)
    tf.test.TestCase().assertAllCloseAccordingToType(X, coarse)  # site: bfloat16


def test_tensorflow_graph_runs_once():
    import tensorflow as tf

    case = tf.test.TestCase()
    with tf.Graph().as_default(), tf.compat.v1.Session() as session:
        counter = tf.Variable(0.0)
        session.run(counter.initializer)
        case.assertAllClose(counter.assign_add(1.0), 1.0)  # site: float32
        assert session.run(counter) == 1
