op: hardswish
summary: x (x + 3) / 6 between -3 and 3, 0 below, and x above.
follows: Paddle 3.3, paddle.nn.functional.hardswish
signature: hardswish(x, name=None)
family: activation
oracle: activations:hardswish
accuracy: {contract: ulp, roots: x}
readings: ["At -inf the formula is inf times 0, and most give NaN. That clause is strict."]
excludes:
  complex64: &real-only Its three pieces are chosen by the order of real numbers.
  complex128: *real-only
bindings:
  paddle: paddle.nn.functional.hardswish
  torch: torch.nn.functional.hardswish(x)
  jax: jax.nn.hard_swish(x)
clauses: {limits: {strict: true}}
