op: zeros_like
summary: Zeros in the shape of x.
follows: Paddle 3.3, paddle.zeros_like
signature: zeros_like(x, dtype=None, name=None)
family: array-function
oracle: ramps:zeros_like
outputs: {out: dtype}
dtypes: [float32, float64, bfloat16, complex64, complex128, int64]
bindings:
  paddle: paddle.zeros_like
  torch: torch.zeros_like(x, dtype=getattr(torch, dtype))
  tensorflow: tensorflow.zeros_like(x, dtype)
  jax: jax.numpy.zeros_like(x, dtype)
domain:
  arguments: {dtype: [null, float32, int32]}
regions:
  typical: {shapes: [[5, 7]]}
