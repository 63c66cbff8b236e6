op: eye
summary: A matrix with ones on its diagonal, and zeros elsewhere.
follows: Paddle 3.3, paddle.eye
signature: eye(num_rows, num_columns=None, dtype=None, name=None)
family: making
oracle: ramps:eye
excludes:
  num_rows=tensor: &held A tensor stands for the numbers that it holds, which are checked as such.
  num_columns=tensor: *held
bindings:
  paddle: paddle.eye
  torch:
    call: torch.eye(num_rows, num_columns, dtype=getattr(torch, dtype))
    lacks: {num_columns: [null]}
  tensorflow: tensorflow.eye(num_rows, num_columns, dtype=dtype)
  jax: jax.numpy.eye(num_rows, num_columns, dtype=dtype)
domain:
  arguments: {num_rows: size(m), num_columns: size(n)}
regions:
  typical: {num_rows: [5, 3], num_columns: 4}
  options: {like: typical, num_columns: null}
  defaults: {num_rows: [5, 33], dtypes: [float32]}
