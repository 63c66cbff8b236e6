op: sequence_mask
summary: For each length, a line that is true so far.
follows: Paddle 3.3, paddle.nn.functional.sequence_mask
signature: sequence_mask(x, maxlen=None, dtype='int64', name=None)
family: array-function
oracle: lookups:sequence_mask
outputs: {out: dtype}
dtypes: [int64, int32]
excludes:
  float32: &other-dtype It is defined for whole numbers.
  float64: *other-dtype
bindings:
  paddle: paddle.nn.functional.sequence_mask
  tensorflow: tensorflow.sequence_mask(x, maxlen, dtype)
domain:
  arguments: {maxlen: [3, 67, null], dtype: [int64, bool, float32]}
  where: [x >= 0, rank >= 1]
  work: 4200
regions:
  typical: {x: "integers(0, 9)", maxlen: [7, null], shapes: [[3, 9]]}
  spread: null
  special: null
