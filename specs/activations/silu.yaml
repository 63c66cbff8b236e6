op: silu
summary: x times its sigmoid.
follows: Paddle 3.3, paddle.nn.functional.silu
signature: silu(x, name=None)
family: activation
oracle: activations:silu
readings: ["At -inf the formula is inf times 0, and most give NaN. That clause is strict."]
bindings:
  paddle: paddle.nn.functional.silu
  torch: torch.nn.functional.silu(x)
  tensorflow: tensorflow.nn.silu(x)
  jax: jax.nn.silu(x)
clauses: {limits: {strict: true}}
