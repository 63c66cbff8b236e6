"""Losses and routing, over rows of logits. `bug` names what a kernel gets wrong."""

from functools import partial

import torch
import torch.nn.functional as F

from .fusion import (
    Fusion,
    exp,
    load,
    online_softmax_stats,
    padded,
    row_max,
    row_sum,
    softmax_stats,
)

IGNORE = -100
TEMPERATURE = 2.0
TOP_K = 4

_online_stats = partial(online_softmax_stats, block=256)

# Mean cross-entropy, with gradients.


def cross_entropy(logits, target):
    return F.cross_entropy(logits.float(), target, ignore_index=IGNORE)


def _cross_entropy_inputs():
    logits = torch.randn(64, 2048, dtype=torch.bfloat16, requires_grad=True)
    return [logits, torch.randint(2048, (64,))]


class _CrossEntropy(torch.autograd.Function):
    """Keeps the maximum and the sum apart: their logsumexp loses digits under an offset."""

    @staticmethod
    def forward(ctx, logits, target, stats, bug):
        if logits.ndim != 2 or target.shape != logits.shape[:1]:
            raise ValueError("needs (rows, classes) and a class for each row")
        x = load(logits)
        live = (target != IGNORE)[:, None]
        column = target[:, None].long() * live
        top, total = stats(x)
        count = len(x) if bug == "count" else int(live.sum())
        ctx.save_for_backward(logits, column, live, top, total)
        ctx.count, ctx.bug = count, bug
        return torch.where(live, top - x.gather(1, column) + total.log(), 0.0).sum() / count

    @staticmethod
    def backward(ctx, grad):
        logits, column, live, top, total = ctx.saved_tensors
        p = exp(load(logits) - top) * total.reciprocal()
        hit = (torch.arange(p.shape[1]) == column).float()
        upstream = 1.0 if ctx.bug == "upstream" else grad
        dx = torch.where(live, (p - hit) * upstream / ctx.count, 0.0)
        return dx.to(logits.dtype), None, None, None


def cross_entropy_two_pass(logits, target):
    return _CrossEntropy.apply(logits, target, softmax_stats, None)


def cross_entropy_online(logits, target):
    return _CrossEntropy.apply(logits, target, _online_stats, None)


def cross_entropy_online_without_rescale(logits, target):
    return _CrossEntropy.apply(logits, target, partial(_online_stats, rescale=False), None)


def cross_entropy_counting_ignored_rows(logits, target):
    return _CrossEntropy.apply(logits, target, _online_stats, "count")


def cross_entropy_ignoring_upstream_gradient(logits, target):
    return _CrossEntropy.apply(logits, target, _online_stats, "upstream")


# Distillation: the KL divergence from a teacher, with the student's gradient.


def distillation(student, teacher):
    log_q = F.log_softmax(student / TEMPERATURE, dim=-1)
    p = F.softmax(teacher.detach() / TEMPERATURE, dim=-1)
    return F.kl_div(log_q, p, reduction="batchmean") * TEMPERATURE**2


def _distillation_inputs():
    return [torch.randn(32, 1024, requires_grad=True), torch.randn(32, 1024)]


class _Distillation(torch.autograd.Function):
    """Forward leaves q - p behind, so that backward only scales it."""

    @staticmethod
    def forward(ctx, student, teacher, stats, bug):
        if student.shape != teacher.shape:
            raise ValueError("student and teacher must have one shape")

        def softmax(logits):
            x = load(logits) * (1 / TEMPERATURE)
            top, total = stats(x)
            prob = exp(x - top) / total
            return prob, (prob + 1e-8).log() if bug == "log eps" else x - top - total.log()

        (q, log_q), (p, log_p) = softmax(student), softmax(teacher)
        ctx.save_for_backward(q - p)
        ctx.bug = bug
        return row_sum(p * (log_p - log_q)).sum() * (TEMPERATURE**2 / len(student))

    @staticmethod
    def backward(ctx, grad):
        (difference,) = ctx.saved_tensors
        if ctx.bug == "half stash":
            difference = difference.bfloat16().float()
        scale = TEMPERATURE**2 if ctx.bug == "chain rule" else TEMPERATURE
        return difference * (grad * (scale / len(difference))), None, None, None


def distillation_two_pass(student, teacher):
    return _Distillation.apply(student, teacher.detach(), softmax_stats, None)


def distillation_online(student, teacher):
    return _Distillation.apply(student, teacher.detach(), _online_stats, None)


def distillation_log_of_probability_plus_eps(student, teacher):
    return _Distillation.apply(student, teacher.detach(), softmax_stats, "log eps")


def distillation_gradient_kept_in_bfloat16(student, teacher):
    return _Distillation.apply(student, teacher.detach(), softmax_stats, "half stash")


def distillation_backward_missing_inner_temperature(student, teacher):
    return _Distillation.apply(student, teacher.detach(), softmax_stats, "chain rule")


# Top-k gates of a mixture of experts. Experts tied with the k-th are all kept.


def top_k_gates(logits):
    kth = logits.topk(TOP_K, dim=-1).values[..., -1:]
    return F.softmax(logits.masked_fill(logits < kth, -torch.inf), dim=-1)


def _top_k_gates_inputs():
    return [torch.randn(256, 64, dtype=torch.bfloat16)]


def _kth_by_argmax(x):
    for _ in range(TOP_K - 1):
        x = x.scatter(-1, x.argmax(-1, keepdim=True), -torch.inf)
    return row_max(x)


def _kth_by_sorting(x):
    return x.sort(-1, descending=True).values[..., TOP_K - 1 : TOP_K]


def _kth_distinct(x):
    for _ in range(TOP_K - 1):
        x = x.masked_fill(x == row_max(x), -torch.inf)
    return row_max(x)


def _top_k_gates(logits, kth=_kth_by_argmax, other=-torch.inf, renormalise=True):
    x = padded(load(logits), 32, other)
    weights = exp(x - row_max(x))
    kept = torch.where(x >= kth(x), weights, 0.0)
    gates = kept * row_sum(kept if renormalise else weights).reciprocal()
    return gates[..., : logits.shape[-1]].to(logits.dtype).contiguous()


def top_k_gates_repeated_argmax(logits):
    return _top_k_gates(logits)


def top_k_gates_sorted(logits):
    return _top_k_gates(logits, _kth_by_sorting)


def top_k_gates_removing_ties_together(logits):
    return _top_k_gates(logits, _kth_distinct)


def top_k_gates_padded_with_zeros(logits):
    return _top_k_gates(logits, other=0.0)


def top_k_gates_not_renormalised(logits):
    return _top_k_gates(logits, renormalise=False)


FUSIONS = {
    "cross_entropy": Fusion(
        cross_entropy,
        _cross_entropy_inputs,
        right=[cross_entropy_two_pass, cross_entropy_online],
        wrong=[
            cross_entropy_online_without_rescale,
            cross_entropy_counting_ignored_rows,
            cross_entropy_ignoring_upstream_gradient,
        ],
    ),
    "distillation": Fusion(
        distillation,
        _distillation_inputs,
        right=[distillation_two_pass, distillation_online],
        wrong=[
            distillation_log_of_probability_plus_eps,
            distillation_gradient_kept_in_bfloat16,
            distillation_backward_missing_inner_temperature,
        ],
    ),
    "top_k_gates": Fusion(
        top_k_gates,
        _top_k_gates_inputs,
        right=[top_k_gates_repeated_argmax, top_k_gates_sorted],
        wrong=[
            top_k_gates_removing_ties_together,
            top_k_gates_padded_with_zeros,
            top_k_gates_not_renormalised,
        ],
    ),
}
