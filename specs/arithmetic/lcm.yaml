op: lcm
summary: The least common multiple.
follows: Paddle 3.3, paddle.lcm
signature: lcm(x, y, name=None)
family: bitwise
oracle: whole_numbers:lcm
dtypes: [int32, int64]
excludes:
  float32: &other-dtype It is defined for whole numbers.
  float64: *other-dtype
  complex64: *other-dtype
  complex128: *other-dtype
bindings:
  paddle: paddle.lcm
  torch: torch.lcm(x, y)
  jax: jax.numpy.lcm(x, y)
  scipy: numpy.lcm(x, y)
domain:
  work: 5000
regions:
  special: {x: "choice(0, 1, -1, 2, max, -max)", y: "crossed(x, choice(0, 1, -1, 2, max, -max))"}
clauses:
  scalar-path: {regions: [moderate]}
  least: {says: The least integer gives a value or an exception., source: math, check: survives, calls: [{x: [2],
    y: [-2147483648]}], dtypes: [int32], graph_sample: 0}
