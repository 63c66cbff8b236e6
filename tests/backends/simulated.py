"""A framework with a device of its own, `sim`, which fails as a CUDA GPU does.

SIM_FAULT chooses what is wrong with it.
"""

import os

import numpy as np
from opgate.backends import Adapter, Backend, Script
from opgate.backends.bundled.paddle import Paddle

FAULT = os.environ.get("SIM_FAULT")
__version__ = "1"
lost = []


class Tensor:
    def __init__(self, array, device="sim"):
        self.array, self.device = np.asarray(array), device

    def __mul__(self, other):
        return Tensor(self.numpy() * other.numpy())

    def numpy(self):
        """Like any copy from a GPU, it is where an earlier kernel's error comes out."""
        if lost or FAULT == "old-driver":
            raise RuntimeError(lost[0] if lost else "driver version is insufficient")
        return self.array


def cuda_error(cause):
    """As torch words them all."""
    advice = "Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions."
    return f"CUDA error: {cause}\n{advice}"


def is_infinite(x, sign="+"):
    if not isinstance(x, Tensor) and FAULT in ("reads-wildly", "traps"):
        trap = "(External) CUDA error(719), unspecified launch failure."
        wild = cuda_error("an illegal memory access was encountered")
        lost.append(trap if FAULT == "traps" else wild)
        Tensor(0).numpy()
    if not isinstance(x, Tensor):
        lost.append(cuda_error("device-side assert triggered"))
        return Tensor(0)  # a launch does not wait for its kernel
    if FAULT == "illegal-access" and x.array.size == 70001:
        lost.append(cuda_error("an illegal memory access was encountered"))
        return x
    result = x.numpy() == float(sign + "inf")
    return Tensor(result, "cpu" if FAULT == "falls-back" else "sim")


class SimAdapter(Adapter):
    tensor_types = (Tensor,)
    to_tensor = Tensor

    def to_numpy(self, tensor):
        return tensor.numpy()

    def device_of(self, tensor):
        return tensor.device


class Sim(Backend):
    name = "sim"
    devices = ("sim",)
    modules = {"plugin": "plugin"}
    is_competitor = False
    device_refusals = Paddle.device_refusals
    switches = ("plugin.FAULT",)
    bindings = {"isposinf": "plugin.is_infinite(x)"}
    script = Script(to_tensor="plugin.Tensor({0})", to_numpy="{0}.numpy()")

    def adapter(self, device):
        return SimAdapter(device)
