op: bucketize
summary: How many edges lie below each value.
follows: Paddle 3.3, paddle.bucketize
signature: bucketize(x, sorted_sequence, right=False)
family: array-function
oracle: rankings:bucketize
tensors: [x, sorted_sequence]
outputs: {out: int64}
dtypes: [float32, float64, int64]
excludes:
  out_int32: It only narrows the result.
bindings:
  paddle: paddle.bucketize(x, sorted_sequence, right=right)
  torch: torch.bucketize(x, sorted_sequence, right=right)
domain:
  shapes: (...), (n)
  arguments: {right: [false, true]}
  where: [x == x]
  longest: {n: 1100}
  values: [typical, ties]
regions:
  typical: {sorted_sequence: "ordered(normal(0, 2))", right: [false, true], shapes: [{x: [5, 7], sorted_sequence: [9]}]}
  ties: {like: typical, x: "integers(-4, 4)", sorted_sequence: "ordered(integers(-3, 3))"}
  special: {like: typical, x: "choice(inf, -inf, 0)"}
