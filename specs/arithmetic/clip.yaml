op: clip
summary: x held between two bounds.
follows: Array API 2024.12, elementwise functions, clip
signature: clip(x, min=None, max=None, name=None)
family: unary
oracle: comparisons:clip
dtypes: [float32, float64, float16, bfloat16, int32, int64]
bindings:
  paddle: paddle.clip
  torch: torch.clamp(x, min, max)
  tensorflow: tensorflow.clip_by_value(x, or_least(min, x), or_most(max, x))
  jax: jax.numpy.clip(x, min, max)
  scipy: numpy.clip(x, min, max)
domain: {arguments: {min: [-3, 0], max: [5, 1]}}
regions:
  typical: &bounded {min: -3, max: 5}
  moderate: *bounded
  whole-range: {min: [null, -3], max: 5}
  landmarks: *bounded
  subnormal: *bounded
  special: {min: 1, max: [null, 5]}
  zeros: null
parts:
  by_tensors:
    like: option
    signature: clip_by_tensors(x, min, max)
    tensors: [x, min, max]
    dtypes: [float32, float64, int64]
    bindings:
      paddle: paddle.clip
      torch: torch.clamp
      tensorflow: tensorflow.clip_by_value
      jax: jax.numpy.clip
      scipy: numpy.clip
      mlx: mx.clip
      array-api: xp.clip
    domain: {shapes: "(...), (...), (...)", arguments: {}, broadcast: [min, max], where: min <= max}
    every_region: {shapes: [{x: [131], min: [], max: []}], repeat: 4}
    regions:
      typical: {min: "uniform(-6, -2)", max: "uniform(2, 6)"}
      whole-range: {min: "-log(1, max / 2)", max: "log(1, max / 2)"}
    clauses:
      values: {says: The bounds may be 0-d tensors., regions: [typical, whole-range]}
      gradient: {outputs: [x]}
