"""A replayed trace gives what torch gives in float64, and what cannot be traced is refused."""

import random

import numpy as np
import opgate
import pytest
from opgate.cases.call import Call
from opgate.comparing.in_process import worker_for
from opgate.comparing.replay import Replay
from opgate.comparing.traced_oracle import Tracer
from opgate.oracle.core.evaluate import Task, in_floats

torch = pytest.importorskip("torch")
F = torch.nn.functional
LABELS = torch.tensor([1, 0, 5, -100])


def filled_by_halves(x, y):
    out = torch.empty_like(x)
    out[:, :3], out[:, 3:] = x[:, 3:] * 2, y[:, :3]
    out[0].mul_(y[1])
    return out.t()


def routed(x, y):
    gates, experts = x.softmax(-1).topk(2)
    return torch.zeros_like(x).scatter(1, experts, gates) * y + y.gather(1, experts).sum()


def attended(x, y):
    q, k = x.reshape(1, 2, 4, 3), y[:2].reshape(1, 1, 4, 3)
    return F.scaled_dot_product_attention(q, k, k, is_causal=True, enable_gqa=True)


def image(x):
    return x.reshape(1, 2, 4, 3)


FORMULAS = {
    "views and writes": filled_by_halves,
    "overlapping windows": lambda x, y: x.unfold(1, 3, 2) * y[:, None, :3].expand(4, 2, 3),
    "detached": lambda x, y: x * (x * y).detach() + F.gelu(y.detach()) * y,
    "in place": lambda x, y: (x * 1).add_(y, alpha=2).neg_().addcmul_(x, y).clamp_(max=1),
    "out=": lambda x, y: torch.mul(x.detach(), 2, out=torch.empty_like(x)) * y + x,
    "activations": lambda x, y: (
        F.mish(x) + F.elu(y) * F.hardswish(x) - F.softplus(y, 2) + F.glu(x).sum()
    ),
    "more activations": lambda x, y: (
        F.silu(x) * F.gelu(y, approximate="tanh") + F.logsigmoid(x).exp2()
    ),
    "masks": lambda x, y: (
        x.tril().masked_fill((y > 0) & ~(x > 1), 2.5) + torch.where(x < y, x, 0.0)
    ),
    "known mask": lambda x, y: x[LABELS > 0] * y[1:3],
    "reductions": lambda x, y: x.var(0) * y.std(1, correction=0).prod() + x.norm(dim=0) + y.amin(),
    "extremes": lambda x, y: x.max(1).values + y.min(0, keepdim=True)[0].sum() + x.sort(0)[0][:, 0],
    "scans": lambda x, y: x.cumsum(1).flip(0) + y.cumprod(0).roll(1, 1) + x.logcumsumexp(1),
    "logsumexp": lambda x, y: x.logsumexp(0) + y.log_softmax(0),
    "norms": lambda x, y: (
        F.layer_norm(x, [6], y[0], y[1]) + F.rms_norm(x, [6], y[2]) + F.normalize(y)
    ),
    "group and batch": lambda x, y: (
        F.group_norm(x, 2, y[0]) + F.batch_norm(x, None, None, y[1], y[2], True)
    ),
    "statistics": lambda x, y: F.batch_norm(x, y[0].detach(), y[1].detach().abs(), y[2]),
    "products": lambda x, y: F.linear(x, y, y[:, 0]) @ torch.einsum("ab,cb->ca", x, y) @ y[:, 0],
    "losses": lambda x, y: F.cross_entropy(x, LABELS, label_smoothing=0.1) + F.smooth_l1_loss(x, y),
    "more losses": lambda x, y: (
        F.binary_cross_entropy_with_logits(x, y.sigmoid()) + F.mse_loss(x, y)
    ),
    "embedding": lambda x, y: F.embedding(LABELS[:3] % 4, x).index_add(0, LABELS[:3] % 2, y[:3]),
    "routing": routed,
    "attention": attended,
    "convolutions": lambda x, y: F.conv_transpose2d(
        F.conv2d(image(x), y.reshape(3, 2, 2, 2), padding=1), y.reshape(3, 2, 2, 2), stride=2
    ),
    "pools": lambda x, y: (
        F.max_pool2d(image(x), 2, 1).sum() * F.adaptive_avg_pool2d(image(y), 2)
        + F.avg_pool1d(x, 3, 2, 1).sum()
    ),
    "resampling": lambda x, y: (
        F.interpolate(F.pad(image(x), [1, 1, 0, 2], "reflect"), scale_factor=2, mode="bilinear")
        * F.pad(y, [1, 1], value=2).sum()
    ),
    "joins": lambda x, y: (
        torch.stack([x, y]).repeat(1, 2, 1) * torch.cat([x, y]) * torch.arange(6.0).cos()
    ),
    "powers": lambda x, y: x**3 + 2**y + x.abs() ** y + (x.square() + 1) ** -0.5 + 1 / y,
}


def replayed(formula, tensors, grad_out=None):
    call = Call(
        "float64", {name: one.detach().numpy() for name, one in zip("xy", tensors, strict=True)}
    )
    trace = Tracer(worker_for(formula, formula, tensors), ("x", "y"))(call)
    outputs = dict.fromkeys("xy" if grad_out else ["out"], "float64")
    task = Task(call.args, outputs, grad_out, working_dtype="float64")
    return [one.value for one in in_floats(Replay(trace), task).values()]


def assert_like_torch(formula, tolerance=1e-11):
    tensors = [torch.randn(4, 6, dtype=torch.float64, requires_grad=True) for _ in "xy"]
    result = formula(*tensors)
    weights = torch.randn_like(result)
    gradients = torch.autograd.grad(result, tensors, weights, materialize_grads=True)
    ours = replayed(formula, tensors) + replayed(formula, tensors, weights.flatten().tolist())
    for got, want in zip(ours, [result.detach(), *gradients], strict=True):
        np.testing.assert_allclose(got, want.numpy(), tolerance, tolerance)


@pytest.mark.parametrize("name", FORMULAS)
def test_values_and_gradients_are_those_of_torch(name):
    torch.manual_seed(0)
    # torch makes its own positions and their cosines in float32.
    assert_like_torch(FORMULAS[name], 1e-6 if name == "joins" else 1e-11)


@pytest.mark.parametrize("seed", range(30))
def test_any_chain_of_views_and_writes_is_followed(seed):
    views = [
        lambda t: t.transpose(0, -1),
        lambda t: t[1:],
        lambda t: t[..., ::2],
        lambda t: t[None],
        lambda t: t.reshape(-1),
    ]

    def formula(x, y):
        choose, whole = random.Random(seed), (x * 1).t().contiguous().t()
        for _ in range(3):
            view = whole
            for change in choose.sample(views, 2):
                view = change(view)
            view += y.flatten()[: view.numel()].view(view.shape) * whole.sum()
            whole = choose.choice([whole, whole.sin() + 0])
        return whole

    torch.manual_seed(seed)
    assert_like_torch(formula, 1e-9)


class StraightThrough(torch.autograd.Function):
    forward = staticmethod(lambda ctx, x: x.sin())
    backward = staticmethod(lambda ctx, grad: grad)


def written_unseen(x):
    out = torch.empty_like(x)
    with torch.utils._python_dispatch._disable_current_modes():
        out.copy_(x)
    return out


@pytest.mark.parametrize(
    ("reference", "message"),
    [
        (lambda x: F.dropout(x), "is random: it calls aten.bernoulli"),
        (lambda x: x + torch.randn_like(x), "is random: it calls aten.randn_like"),
        (lambda x: x * (1 + 9 * random.random() ** 0.01) * random.uniform(1, 1e9), "Is it random"),
        (lambda x: x if x.sum() > 0 else -x, "branches on its data"),
        (lambda x: x[x > 0], "branches on its data"),
        (lambda x: x * x.max().item(), "branches on its data"),
        (lambda x: torch.tensor(x.tolist()), r"out of torch, with tolist\(\)"),
        (
            lambda x: torch.linalg.inv(x),
            "aten.linalg_inv_ex.default, an operator that opgate lacks",
        ),
        (lambda x: x.view(torch.int32), "views the bits"),
        (lambda x: x @ x[:3], "fails in float32: RuntimeError"),
        (lambda x: 1.0, "returned no tensor"),
        (written_unseen, "its own kernel"),
        (StraightThrough.apply, "its own kernel or backward pass"),
    ],
)
def test_a_reference_that_cannot_be_followed_is_named_and_never_passes(reference, message):
    x = torch.randn(6, 6, generator=torch.Generator().manual_seed(0), requires_grad=True)
    with pytest.raises(opgate.OpgateError, match=message):
        opgate.assert_matches(reference, reference, x)
