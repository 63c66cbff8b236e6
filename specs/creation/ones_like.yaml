op: ones_like
summary: Ones in the shape of x.
follows: Paddle 3.3, paddle.ones_like
signature: ones_like(x, dtype=None, name=None)
family: array-function
oracle: ramps:ones_like
outputs: {out: dtype}
dtypes: [float32, float64, bfloat16, complex64, complex128, int64]
bindings:
  paddle: paddle.ones_like
  torch: torch.ones_like(x, dtype=getattr(torch, dtype))
  tensorflow: tensorflow.ones_like(x, dtype)
  jax: jax.numpy.ones_like(x, dtype)
domain:
  arguments: {dtype: [null, float32, int32]}
regions:
  typical: {shapes: [[5, 7]]}
