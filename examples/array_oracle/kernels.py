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
