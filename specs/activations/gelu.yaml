op: gelu
summary: x times the normal distribution function, or its approximation by tanh.
follows: Paddle 3.3, paddle.nn.functional.gelu
signature: gelu(x, approximate=False, name=None)
family: activation
oracle: activations:gelu
accuracy: {contract: ulp, scale: 1, reason: "The definition adds 1 to erf or tanh, which loses the lower tail."}
readings: ["At -inf the formula is inf times 0, and most give NaN. That clause is strict."]
bindings:
  paddle: paddle.nn.functional.gelu
  torch:
    call: "torch.nn.functional.gelu(x, approximate=approximate)"
    values: {approximate: {false: none, true: tanh}}
  tensorflow: tensorflow.nn.gelu(x, approximate)
  jax: jax.nn.gelu(x, approximate)
domain: {arguments: {approximate: [false, true]}}
regions:
  options: {x: ["uniform(-12, 12)", anywhere()], approximate: true, shapes: [[131]]}
clauses:
  limits: {strict: true}
  near-zero: {says: Near 0 nothing cancels., source: math, regions: [small, subnormal], accuracy: {contract: ulp}}
  gradient:
    accuracy: {contract: scaled, budget: 32, scale: 8, reason: "Its slope multiplies that rounding by up to x^3 / 18."}
  half-gradient: {accuracy: {contract: ulp, scale: 0.001, reason: "It loses the same tail in float32."}}
