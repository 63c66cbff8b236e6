"""A softmax in Triton, with a program for each tile of rows. It is called as `torch.softmax` is."""

import torch
import triton
import triton.language as tl

LONGEST_ROW = 32768


@triton.jit
def softmax_rows(x, out, rows, length, ROWS: tl.constexpr, LENGTH: tl.constexpr):
    row = tl.program_id(0) * ROWS + tl.arange(0, ROWS)[:, None]
    column = tl.arange(0, LENGTH)[None, :]
    at, inside = row * length + column, (row < rows) & (column < length)
    logits = tl.load(x + at, mask=inside, other=-float("inf")).to(tl.float32)
    shares = tl.exp(logits - tl.max(logits, axis=1)[:, None])
    tl.store(out + at, shares / tl.sum(shares, axis=1)[:, None], mask=inside)


def softmax(x, dim, dtype=None):
    moved = x.to(dtype or x.dtype).movedim(dim, -1).contiguous()
    length = moved.shape[-1]
    if moved.dtype == torch.float64 or length > LONGEST_ROW:
        raise NotImplementedError(f"it computes in float32, on rows of up to {LONGEST_ROW}")
    out = torch.empty_like(moved)
    if out.numel():
        rows, padded = out.numel() // length, triton.next_power_of_2(length)
        tile = max(4096 // padded, 1)
        softmax_rows[(triton.cdiv(rows, tile),)](moved, out, rows, length, tile, padded)
    return out.movedim(-1, dim)
