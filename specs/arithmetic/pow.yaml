op: pow
summary: x to the power of y.
follows: Array API 2024.12, elementwise functions, pow
signature: pow(x, y, name=None)
family: binary
oracle: arithmetic:power
dtypes: [float32, float64, float16, bfloat16, complex64, complex128, int32, int64]
bindings:
  paddle: paddle.pow
  torch: torch.pow(x, y)
  tensorflow: tensorflow.math.pow(x, y)
  jax: jax.numpy.pow(x, y)
  scipy: numpy.pow(x, y)
domain: {values: [typical, whole-powers]}
regions:
  typical: {x: "pairs(uniform(1.5, 4), uniform(-1, 1))", y: "pairs(uniform(1.5, 4), uniform(-1, 1))"}
  moderate:
    x: "pairs(log(2**-6, 2**6), uniform(-4, 4))"
    y: "pairs(uniform(-12, 12), uniform(-2, 2))"
    dtypes: &inexact [float32, float64, float16, bfloat16, complex64, complex128]
  whole-powers:
    x: "pairs(mix(uniform(-9, 9), integers(-2, 2)), uniform(-2, 2))"
    y: "integers(0, 19)"
    shapes: &long [[131]]
  near-one:
    x: near(1)
    y: "signed(log(1, 1 / eps))"
    shapes: *long
    dtypes: &real [float32, float64, float16, bfloat16]
  whole-range: {y: "mix(uniform(-2, 2), integers(-4, 4) / 2, anywhere())", dtypes: *real}
  special:
    x: "choice(0, -0.0, 0.5, -0.5, 1, -1, 2, -2, inf, -inf, nan)"
    y: "crossed(x, choice(0, 0.5, -0.5, 1, -1, 2, -2, 3, inf, -inf, nan))"
    dtypes: *real
  narrower: {x: "pairs(uniform(1, 4), uniform(-1, 1))", y: "narrower(uniform(1, 4))"}
  close: null
  huge: null
