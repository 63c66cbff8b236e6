op: vector_norm
summary: The p-norm along axes.
follows: Paddle 3.3, paddle.linalg.vector_norm
signature: vector_norm(x, p=2.0, axis=None, keepdim=False, name=None)
family: formula
oracle: contractions:vector_norm
outputs: {out: real}
dtypes: [float32, float64, complex64, complex128]
excludes:
  dtype: It casts x first, and norm is checked with it.
bindings:
  paddle: paddle.linalg.vector_norm
  torch: torch.linalg.vector_norm(x, p, axis, keepdim)
  jax: jax.numpy.linalg.vector_norm(x, axis=axis, keepdims=keepdim, ord=p)
domain:
  arguments: {p: [2.0, 1.0, 3.0, inf, -inf, 0.0], axis: [null, axis(x), axes(x)], keepdim: [false, true]}
  where: [length >= 1]
regions:
  typical: {p: [2.0, 1.5], axis: -1, shapes: [[19, 7]]}
