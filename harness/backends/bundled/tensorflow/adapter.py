"""TensorFlow: eager and tf.function."""

from __future__ import annotations

from typing import Any

import numpy as np
import tensorflow as tf

from ... import Adapter, Job, NotCompiled, Unsupported, blaming, with_ml_dtypes


class TensorflowAdapter(Adapter):
    tensor_types = (tf.Tensor,)

    def __init__(self, device: str) -> None:
        super().__init__(device)
        if device == "cpu":
            tf.config.set_visible_devices([], "GPU")
        elif not tf.config.list_physical_devices("GPU"):
            remedy = ": this is a CPU build, as the extra's is; install tensorflow[and-cuda]"
            is_cpu_build = not tf.test.is_built_with_cuda()
            raise Unsupported("TensorFlow sees no CUDA GPU" + remedy * is_cpu_build)

    def to_tensor(self, array: Any) -> Any:
        array = with_ml_dtypes(array)
        with blaming(Unsupported, f"TensorFlow has no {array.dtype.name}"):
            dtype = tf.as_dtype(array.dtype)
        return tf.constant(array, dtype)

    def to_numpy(self, tensor: Any) -> Any:
        return np.asarray(tensor.numpy())

    def device_of(self, tensor: Any) -> str:
        return "cuda" if tf.DeviceSpec.from_string(tensor.device).device_type == "GPU" else "cpu"

    def run(self, job: Job) -> list[Any]:
        if job.needs_grad and job.grad_out is None:
            raise Unsupported("its tensors are not marked as needing a gradient")
        function = job.invoke
        if job.mode != "eager":
            function = self.graph(job, lambda: _traced(job, self.device))
        if job.grad_out is None:
            return self.outputs(function(*job.tensors))
        wanted = [job.tensors[position] for position in job.needs_grad]
        with tf.GradientTape() as tape:
            tape.watch(wanted)
            output = self.outputs(function(*job.tensors))[0]
        grad_out = job.grad_out_for(output, lambda one: tf.cast(one, output.dtype))
        gradients = tape.gradient(output, wanted, grad_out)
        if all(gradient is None for gradient in gradients):
            raise LookupError("no gradient reaches the input")
        return self.gradients(
            [one if one is None else tf.convert_to_tensor(one) for one in gradients]
        )


def _traced(job: Job, device: str) -> Any:
    resolve = tf.autograph.experimental.do_not_convert(job.resolve)

    def traced(*tensors: Any) -> Any:
        if tf.executing_eagerly():
            raise NotCompiled("tf.function is switched off, so the call ran eagerly")
        # A graph does not inherit the caller's device for its operators.
        with tf.device("/GPU:0" if device == "cuda" else None):
            function, args, keywords = resolve(tensors)
            return function(*args, **keywords)

    declared = [
        tf.TensorSpec([None if size < 0 else size for size in job.declared_shape(at)], tensor.dtype)
        for at, tensor in enumerate(job.tensors)
    ]
    return tf.function(traced, input_signature=declared)
