"""torch's own operators, made to meet the clauses that no framework's kernel meets as it is.

Most compute a half type in float32 and round once, on the CPU or a GPU. Check one with
`--like torch`.
"""

import functools

import torch
from torch.nn import functional


def rounded_once(function):
    def widened(value):
        is_half = torch.is_tensor(value) and value.dtype in (torch.float16, torch.bfloat16)
        return value.float().contiguous() if is_half else value

    @functools.wraps(function)
    def call(x, *args, **keywords):
        keywords = {name: widened(value) for name, value in keywords.items()}
        return function(widened(x), *map(widened, args), **keywords).to(x.dtype)

    return call


avg_pool2d = rounded_once(functional.avg_pool2d)
batch_norm = rounded_once(functional.batch_norm)
binary_cross_entropy_with_logits = rounded_once(functional.binary_cross_entropy_with_logits)
conv2d = rounded_once(functional.conv2d)
group_norm = rounded_once(functional.group_norm)
logsumexp = rounded_once(torch.logsumexp)
max_pool2d = rounded_once(functional.max_pool2d)
norm = rounded_once(torch.linalg.vector_norm)
prod = rounded_once(torch.prod)


def polar(abs, angle):
    """torch.polar's gradient by `abs` is 0 where that is 0."""
    return torch.complex(abs * angle.cos(), abs * angle.sin())


def ldexp(x, y):
    """For complex x, whose power of 2 torch.ldexp takes inexactly."""
    return x * torch.exp2(y.double()).to(x.real.dtype)


def cdist(x1, x2, p=2.0, compute_mode=None):
    """For complex points, which torch refuses."""
    return torch.linalg.vector_norm(x1[..., :, None, :] - x2[..., None, :, :], p, dim=-1)


def pdist(x, p=2.0):
    first, second = torch.triu_indices(len(x), len(x), 1)
    return torch.linalg.vector_norm(x[first] - x[second], p, dim=-1)
