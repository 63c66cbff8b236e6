op: any
summary: Whether some element along the axes is not 0.
follows: Paddle 3.3, paddle.any
signature: any(x, axis=None, keepdim=False, name=None)
family: array-function
oracle: rankings:any_true
outputs: {out: bool}
dtypes: [bool, float32, float64, int32, int64, complex64, complex128]
bindings:
  paddle: paddle.any
  torch: torch.any(x, dim=axis, keepdim=keepdim)
  jax: jax.numpy.any(x, axis, keepdims=keepdim)
  scipy: numpy.any(x, axis, keepdims=keepdim)
domain:
  arguments: {axis: [null, axis(x), axes(x)], keepdim: [false, true]}
regions:
  typical: {x: "sprinkle(choice(0), pairs(choice(1, 2), choice(0)), 0.01)", axis: -1, shapes: [[9, 67]]}
  options: {like: typical, x: "every_position(choice(0), pairs(choice(1, tiny, nan), choice(0, 1)))",
    shapes: [[67, 67]]}
