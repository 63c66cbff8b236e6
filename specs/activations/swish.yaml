op: swish
summary: silu, by a kernel of its own.
follows: Paddle 3.3, paddle.nn.functional.swish
signature: swish(x, name=None)
family: activation
oracle: activations:silu
bindings:
  paddle: paddle.nn.functional.swish
