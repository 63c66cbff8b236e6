"""Says how many of a card's products our model of its tensor cores gives, bit for bit.

Half types go through our own kernel, and float8 through torch's scaled product with its fast
accumulator. Exit status 1: the model misses a single instruction, which its recordings hold.
"""

import argparse
import sys

import numpy as np
from opgate import dtypes, reference_impls
from opgate.backends import tensor_cores
from opgate.reference_impls.toolchain import gpu_architecture

CARDS = {"sm_80": "A100", "sm_89": "Ada", "sm_90": "H100", "sm_100": "B200"}
LENGTHS = (16, 32, 128, 4096)


def on_the_card(dtype, a, b, device):
    if dtype not in dtypes.SMALL:
        with reference_impls.on_device(device):
            return reference_impls.half_matmul(a, b.T)
    import torch

    a, b = (
        torch.tensor(x.view("uint8"), device=device).view(getattr(torch, dtype)) for x in (a, b)
    )
    one = torch.ones((), device=device)
    return torch._scaled_mm(a, b.t(), one, one, None, None, torch.float32, True).numpy(force=True)


def share_of_equal_bits(card, dtype, length, device):
    rng, name = np.random.default_rng(length), "e4m3" if dtype in dtypes.SMALL else dtype
    a, b = (dtypes.cast(rng.normal(0.5, 2, (32, length)), dtype) for _ in "ab")
    core, (left, right) = tensor_cores.core_of(card, name), map(dtypes.widen, (a, b))
    modelled = tensor_cores.dot(core, name, left[:, None], right[None])
    return np.mean(modelled == on_the_card(dtype, a, b, device))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda", help="cpu rehearses it, against the H100")
    device = parser.parse_args().device
    if not (card := "H100" if device == "cpu" else CARDS.get(gpu_architecture())):
        print(f"There is no model of {gpu_architecture()}.")
        return 0
    print(f"| {card} model, on {device} | {' | '.join(f'k = {k:,}' for k in LENGTHS)} |")
    print(f"|---|{'--:|' * len(LENGTHS)}")
    has_missed = False
    for dtype in ["float16", "bfloat16", *["float8_e4m3fn"] * (card in ("Ada", "H100"))]:
        shares = [share_of_equal_bits(card, dtype, length, device) for length in LENGTHS]
        print(f"| {dtype} | {' | '.join(f'{one:.1%}' for one in shares)} |")
        has_missed |= shares[0] < 1
    return int(has_missed and device != "cpu")


if __name__ == "__main__":
    sys.exit(main())
