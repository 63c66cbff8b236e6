"""A whole back end: Dask's arrays, each cut in two along every axis so that chunks must meet."""

import numpy as np
from opgate.backends import BFLOAT16_BITS, Adapter, Backend, Script, Unsupported


class DaskAdapter(Adapter):
    def __init__(self, device):
        super().__init__(device)
        import dask.array  # here, since opgate's main process imports this file too

        self.from_array = dask.array.from_array
        self.tensor_types = (dask.array.Array,)

    def to_tensor(self, array):
        if array.dtype == BFLOAT16_BITS:
            raise Unsupported("Dask has no bfloat16")
        return self.from_array(array, chunks=[(length + 2) // 2 for length in array.shape])

    def to_numpy(self, tensor):
        return np.asarray(tensor)


class Dask(Backend):
    name = "dask"
    modules = {"da": "dask.array", "dask": "dask"}
    has_gradients = False
    bindings = {
        "hypot": "da.hypot",
        "mean": "da.mean(x, axis, keepdims=keepdim)",
        "var": {
            "call": "da.var(x, axis, ddof=unbiased, keepdims=keepdim)",
            "values": {"unbiased": {"true": 1, "false": 0}},
        },
    }
    script = Script(to_tensor="da.from_array(a := {0}, chunks=[(n + 2) // 2 for n in a.shape])")

    def adapter(self, device):
        return DaskAdapter(device)

    def set_up(self, device, tf32):
        return ["dask.config.set(scheduler='synchronous')"]
