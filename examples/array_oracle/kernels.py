"""A right kernel, and one that computes in the input's own dtype."""

import numpy as np


def _softmax(scores):
    powers = np.exp(scores - scores.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


def fused(x, gate, temperature=1.0, name=None):
    return (_softmax(x.astype(np.float32) / temperature) * gate.astype(np.float32)).astype(x.dtype)


def fused_grad(grad_out, x, gate, temperature=1.0, name=None):
    shares = _softmax(x.astype(np.float32) / temperature)
    pulled = grad_out.astype(np.float32) * shares
    gated = pulled * gate.astype(np.float32)
    by_x = (gated - shares * gated.sum(-1, keepdims=True)) / temperature
    return by_x.astype(x.dtype), pulled.reshape(-1, gate.size).sum(0).astype(x.dtype)


def in_half(x, gate, temperature=1.0, name=None):
    return _softmax((x / temperature).astype(x.dtype)) * gate


def rotated_sum(z, angles, name=None):
    return (z * np.exp(1j * angles)).sum(-1)


def rotated_sum_grad(grad_out, z, angles, name=None):
    by_z = grad_out[..., None] * np.exp(-1j * angles)
    by_angles = (by_z * z.conj()).imag
    return by_z, by_angles.sum(tuple(range(z.ndim - 1)))


def route(x, weight, k, name=None):
    """Of experts that tie, it picks the last."""
    scores = x @ weight
    experts = np.argsort(scores, kind="stable")[..., ::-1][..., :k]
    return 1 / (1 + np.exp(-np.take_along_axis(scores, experts, -1))), experts


def route_grad(grad_out, x, weight, k, name=None):
    gates, experts = route(x, weight, k)
    by_scores = np.zeros((len(x), weight.shape[1]), x.dtype)
    np.put_along_axis(by_scores, experts, grad_out * gates * (1 - gates), -1)
    return by_scores @ weight.T, x.T @ by_scores
