op: one_hot
summary: For each label, a line with 1 in its place and 0 elsewhere.
follows: Paddle 3.3, paddle.nn.functional.one_hot
signature: one_hot(x, num_classes=-1, name=None)
family: array-function
oracle: lookups:one_hot
outputs: {out: float32}
dtypes: [int64, int32]
graphs: false
bindings:
  paddle: paddle.nn.functional.one_hot
  torch: torch.nn.functional.one_hot(x, num_classes)
  jax:
    call: jax.nn.one_hot(x, num_classes)
    lacks: {num_classes: [-1]}
domain:
  shapes: (..., n)
  arguments: {num_classes: [5, 67, -1]}
  where: [0 <= x < 5]
  work: 4200
regions:
  typical: {x: "integers(0, 4)", num_classes: [7, -1], shapes: [[3, 9]]}
  spread: null
  special: null
clauses:
  out-of-range: {says: A label out of range is refused., source: convention, check: rejects, risky: true,
    calls: [{x: [7]}, {x: [-1]}]}
