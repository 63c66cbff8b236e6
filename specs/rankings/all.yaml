op: all
summary: Whether no element along the axes is 0.
follows: Paddle 3.3, paddle.all
signature: all(x, axis=None, keepdim=False, name=None)
family: array-function
oracle: rankings:all_true
outputs: {out: bool}
dtypes: [bool, float32, float64, int32, int64, complex64, complex128]
bindings:
  paddle: paddle.all
  torch: torch.all(x, dim=axis, keepdim=keepdim)
  jax: jax.numpy.all(x, axis, keepdims=keepdim)
  scipy: numpy.all(x, axis, keepdims=keepdim)
domain:
  arguments: {axis: [null, axis(x), axes(x)], keepdim: [false, true]}
regions:
  typical: {x: "sprinkle(pairs(choice(1, 2), choice(0)), choice(0), 0.01)", axis: -1, shapes: [[9, 67]]}
  options: {like: typical, x: "every_position(choice(1), choice(0))", shapes: [[67, 67]]}
