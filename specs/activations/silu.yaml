op: silu
summary: x times its sigmoid.
follows: Paddle 3.3, paddle.nn.functional.silu
signature: silu(x, name=None)
family: activation
oracle: activations:silu
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
readings: ["At -inf the formula is inf times 0, and most give NaN. That clause is strict."]
bindings:
  paddle: {call: paddle.nn.functional.silu, inplace: "paddle.nn.functional.silu(x, True)"}
  torch: {call: torch.nn.functional.silu(x), inplace: "torch.nn.functional.silu(x, True)"}
  tensorflow: tensorflow.nn.silu(x)
  jax: jax.nn.silu(x)
clauses:
  limits: {strict: true}
  inplace: {says: With inplace the result is left in x., source: math, via: inplace, graph_sample: 0}
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
