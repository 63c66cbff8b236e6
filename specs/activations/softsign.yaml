op: softsign
summary: x / (1 + |x|).
follows: Paddle 3.3, paddle.nn.functional.softsign
signature: softsign(x, name=None)
family: activation
oracle: activations:softsign
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
readings: ["At an infinity the formula is inf / inf, and most give NaN. That clause is strict."]
bindings:
  paddle: paddle.nn.functional.softsign
  torch: torch.nn.functional.softsign(x)
  tensorflow: tensorflow.nn.softsign(x)
  jax: jax.nn.soft_sign(x)
regions: {special: {x: "choice(0, -0.0, 1, -1, nan, max, -max, tiny, -tiny)"}}
clauses:
  limits: {strict: true}
  half-gradient: {accuracy: {contract: ulp, scale: 0.25, reason: "The quotient rule subtracts two rounded terms."}}
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
