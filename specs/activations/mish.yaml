op: mish
summary: x tanh(softplus(x)).
follows: Paddle 3.3, paddle.nn.functional.mish
signature: mish(x, name=None)
family: activation
oracle: activations:mish
readings: ["At -inf the formula is inf times 0, and most give NaN. That clause is strict."]
bindings:
  paddle: paddle.nn.functional.mish
  torch: torch.nn.functional.mish(x)
  jax: jax.nn.mish(x)
clauses: {limits: {strict: true}}
