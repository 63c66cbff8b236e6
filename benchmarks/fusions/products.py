"""Matrix products with their epilogues, and a scan. `bug` names what a kernel gets wrong."""

import torch
import torch.nn.functional as F

from .fusion import Fusion, chopped, load, load_ignoring_strides, rounded, sigmoid, tiles


def _dot(a, b, block=32, keep=torch.float32):
    """The main loop over k, with an accumulator of type `keep`."""
    if a.shape[-1] != len(b):
        raise ValueError("the inner sizes differ")
    acc = a.new_zeros(*a.shape[:-1], b.shape[1])
    for tile in tiles(len(b), block):
        acc = rounded(acc + a[..., tile] @ b[tile], keep)
    return acc


def _partials(a, b, splits):
    """A float32 partial product for each share of k."""
    if a.shape[-1] != len(b):
        raise ValueError("the inner sizes differ")
    return [_dot(a[..., part], b[part], 64) for part in tiles(len(b), -(-len(b) // splits))]


# Linear + bias + SiLU + residual.


def linear_silu_add(x, weight, bias, residual):
    return residual + F.silu(F.linear(x, weight, bias))


def _linear_silu_add_inputs():
    weight = torch.randn(128, 1024) / 32
    tensors = [torch.randn(64, 1024), weight, torch.zeros(128), torch.randn(64, 128)]
    return [t.bfloat16() for t in tensors]


def _epilogue(acc, bias, residual, between=torch.float32):
    z = rounded(acc + load(bias), between)
    return (rounded(z * sigmoid(z), between) + load(residual)).to(residual.dtype)


def linear_silu_add_float32_epilogue(x, weight, bias, residual):
    return _epilogue(_dot(load(x), load(weight).T), bias, residual)


def linear_silu_add_rounding_as_eager(x, weight, bias, residual):
    return _epilogue(_dot(load(x), load(weight).T, 64), bias, residual, x.dtype)


def linear_silu_add_split_k(x, weight, bias, residual):
    return _epilogue(sum(_partials(load(x), load(weight).T, 2)), bias, residual)


def linear_silu_add_half_accumulator(x, weight, bias, residual):
    return _epilogue(_dot(load(x), load(weight).T, keep=x.dtype), bias, residual)


def linear_silu_add_losing_k_tail(x, weight, bias, residual):
    whole = x.shape[-1] // 32 * 32
    return _epilogue(_dot(load(x)[..., :whole], load(weight).T[:whole]), bias, residual)


def linear_silu_add_bias_in_every_split(x, weight, bias, residual):
    parts = _partials(load(x), load(weight).T, 2)
    return _epilogue(sum(parts), len(parts) * load(bias), residual)


# A skinny product with a long k, as in decoding.


def skinny_product(a, b):
    return a @ b


def _skinny_product_inputs():
    return [torch.randn(16, 2048).half(), torch.randn(2048, 64).half()]


def skinny_product_split_k_workspace(a, b):
    return torch.stack(_partials(load(a), load(b), 8)).sum(0).to(a.dtype)


def skinny_product_split_k_float32_atomics(a, b):
    """The blocks finish in no particular order."""
    parts = _partials(load(a), load(b), 16)
    return sum(parts[1::2] + parts[::2]).to(a.dtype)


def skinny_product_single_pass(a, b):
    return _dot(load(a), load(b), 64).to(a.dtype)


def skinny_product_half_atomics(a, b):
    return sum(part.to(a.dtype) for part in _partials(load(a), load(b), 8))


def skinny_product_losing_split_remainder(a, b):
    whole = max(len(b) // 8, 1) * 8
    return skinny_product_split_k_workspace(a[..., :whole], b[:whole])


def skinny_product_assuming_row_major_b(a, b):
    return sum(_partials(load(a), load_ignoring_strides(b), 8)).to(a.dtype)


# Linear with int8 weights and a scale for each group of columns.


def int8_linear(x, codes, scales):
    groups = codes.to(x.dtype).reshape(*scales.shape, -1)
    return F.linear(x, (groups * scales[..., None]).flatten(1))


def _int8_linear_inputs():
    codes = torch.randint(-127, 128, (128, 512), dtype=torch.int8)
    scales = (0.5 + torch.rand(128, 4)) / 1024
    return [torch.randn(32, 512).bfloat16(), codes, scales.bfloat16()]


def _int8_linear(x, codes, scales, scale_after=False, bug=None):
    size, rest = divmod(codes.shape[1], scales.shape[1])
    if rest or x.shape[-1] != codes.shape[1] or len(codes) != len(scales):
        raise ValueError("the groups must divide the columns")
    h, q, s = load(x), load(codes), load(scales)
    if bug == "float16":
        h = rounded(h, torch.float16)
    acc = 0.0
    for group, tile in enumerate(tiles(codes.shape[1], size)):
        scale = s[:, max(group - 1, 0) if bug == "stale scale" else group]
        if scale_after:  # an int8 is exact in the half type
            acc = acc + (h[..., tile] @ q[:, tile].T) * scale
        else:
            w = q[:, tile].T * scale
            acc = acc + h[..., tile] @ rounded(chopped(w, 7) if bug == "truncation" else w, x.dtype)
    return acc.to(x.dtype)


def int8_linear_dequantising_tiles(x, codes, scales):
    return _int8_linear(x, codes, scales)


def int8_linear_scaling_partial_sums(x, codes, scales):
    return _int8_linear(x, codes, scales, scale_after=True)


def int8_linear_scale_one_stage_late(x, codes, scales):
    return _int8_linear(x, codes, scales, bug="stale scale")


def int8_linear_truncating_weights(x, codes, scales):
    return _int8_linear(x, codes, scales, bug="truncation")


def int8_linear_activations_through_float16(x, codes, scales):
    return _int8_linear(x, codes, scales, scale_after=True, bug="float16")


# Discounted returns: a running sum from the end of each row.

GAMMA = 0.99


def discounted_returns(rewards):
    running, returns = 0.0, []
    for reward in reversed(rewards.unbind(-1)):
        running = reward + GAMMA * running
        returns.append(running)
    return torch.stack(returns[::-1], dim=-1)


def _discounted_returns_inputs():
    return [torch.randn(32, 256)]


def _chunked_returns(rewards, bug=None):
    """A triangular product inside each chunk, and a carry between chunks."""
    r = load(rewards).flip(-1)
    step = torch.arange(64, dtype=torch.float64)
    decay = (GAMMA ** (step - step[:, None])).triu().float()
    carry_decay = (GAMMA ** (step if bug == "carry" else step + 1)).float()
    if bug == "tf32":
        r, decay = chopped(r, 10), chopped(decay, 10)
    carry, chunks = 0.0, []
    for tile in tiles(r.shape[-1], 64):
        n = tile.stop - tile.start
        chunks.append(r[..., tile] @ decay[:n, :n] + carry * carry_decay[:n])
        carry = chunks[-1][..., -1:]
    return torch.cat(chunks, -1).flip(-1)


def _doubling_returns(rewards, horizon):
    """Hillis and Steele's scan: each round doubles how far a sum reaches."""
    out, reach = load(rewards).clone(), 1
    while reach < min(horizon, out.shape[-1]):
        root = GAMMA ** (reach / 2)  # applied twice, since the whole factor underflows first
        out[..., :-reach] += out[..., reach:] * root * root
        reach *= 2
    return out


def discounted_returns_chunked(rewards):
    return _chunked_returns(rewards)


def discounted_returns_doubling_scan(rewards):
    return _doubling_returns(rewards, rewards.shape[-1])


def discounted_returns_carry_decayed_one_step_short(rewards):
    return _chunked_returns(rewards, "carry")


def discounted_returns_tf32_product(rewards):
    return _chunked_returns(rewards, "tf32")


def discounted_returns_fixed_ten_rounds(rewards):
    return _doubling_returns(rewards, 1024)


FUSIONS = {
    "linear_silu_add": Fusion(
        linear_silu_add,
        _linear_silu_add_inputs,
        right=[
            linear_silu_add_float32_epilogue,
            linear_silu_add_rounding_as_eager,
            linear_silu_add_split_k,
        ],
        wrong=[
            linear_silu_add_half_accumulator,
            linear_silu_add_losing_k_tail,
            linear_silu_add_bias_in_every_split,
        ],
    ),
    "skinny_product": Fusion(
        skinny_product,
        _skinny_product_inputs,
        right=[
            skinny_product_split_k_workspace,
            skinny_product_split_k_float32_atomics,
            skinny_product_single_pass,
        ],
        wrong=[
            skinny_product_half_atomics,
            skinny_product_losing_split_remainder,
            skinny_product_assuming_row_major_b,
        ],
    ),
    "int8_linear": Fusion(
        int8_linear,
        _int8_linear_inputs,
        right=[int8_linear_dequantising_tiles, int8_linear_scaling_partial_sums],
        wrong=[
            int8_linear_scale_one_stage_late,
            int8_linear_truncating_weights,
            int8_linear_activations_through_float16,
        ],
    ),
    "discounted_returns": Fusion(
        discounted_returns,
        _discounted_returns_inputs,
        right=[discounted_returns_chunked, discounted_returns_doubling_scan],
        wrong=[
            discounted_returns_carry_decayed_one_step_short,
            discounted_returns_tf32_product,
            discounted_returns_fixed_ten_rounds,
        ],
    ),
}
