op: gammainc
summary: "The regularised lower incomplete gamma function P(a, x): the integral from 0 to x."
rfc: 20230914_api_design_for_igamma_and_igammac.md
signature: igammac(x, a, name=None)
kind: elementwise
tensors: [x, a]
dtypes: [float32, float64]
oracle: incomplete_gamma:gammainc
accuracy:
  contract: scaled
  budget: 16
  reason: The default 8 ULP, times the condition. The function is the exponential of
    a ln x - x - ln gamma(a), so for large arguments their last bit already moves it by many ULP.
readings:
  - The RFC calls the lower function igammac. In torch and TensorFlow that name means the other one.
  - Its formulas lack the division by gamma(a), but it is to agree with SciPy and torch, which divide.
  - Its parameter list makes a the shape and x the limit of the integral, while its example takes
    the first argument as the shape. We follow the list. Paddle built the example's order.

bindings:
  paddle: {call: "paddle.gammainc(a, x)", inplace: "paddle.gammainc_(a, x)"}
  torch: {call: "torch.special.gammainc(a, x)", inplace: a.igamma_(x)}
  tensorflow: tensorflow.math.igamma(a, x)
  jax: jax.scipy.special.gammainc(a, x)
  scipy: scipy.special.gammainc(a, x)

domain:
  shapes: (...), (...)
  broadcast: [x, a]
  where: [a >= 0, x >= 0]
  values: [typical, moderate, whole-a, small-a, tails, ends]  # the others are slow at great lengths
regions:
  typical: {a: "uniform(1, 3)", x: "uniform(1, 3)", shapes: [[5, 7]]}
  moderate: {a: "log(0.1, 30)", x: "a * log(0.25, 4)", repeat: 2}
  whole-a: {a: "nudged(landmarks(0.5, 64))", x: "nudged(mix(landmarks(0.5, 64), a + integers(0, 1)))"}
  small-a: {a: "log(2**-40, 0.1)", x: "log(2**-20, 16)"}
  transition: {a: "log(16, 2000)", x: "a + sqrt(a) * uniform(-3.5, 6)"}
  large-a: {a: "log(2000, 1e7)", x: "a + sqrt(a) * uniform(-6, 6)", shapes: [[5, 7]]}
  tails: {a: "log(0.1, 200)", x: "a * log(2**-20, 0.5)"}
  whole-range: {a: "log(tiny, max)", x: "log(tiny, max)"}
  ends: {a: "log(2**-20, 2**20)", x: "choice(0, inf)", shapes: [[5, 7]]}
  infinite-a: {a: "choice(inf)", x: "mix(choice(0), log(2**-4, 2**6), log(tiny, max))", shapes: [[5, 7]]}
  # So far apart that each result is 0 or 1: a wrong pairing shows, and rounding does not.
  broadcast: {a: "choice(0.5, 1e5)", x: "uniform(2000, 3000)", shapes: [{a: [5, 1], x: [1, 7]}]}
  nan-a: {a: "choice(nan)", x: "choice(0, 0.5, 40, inf, nan)", shapes: [[5, 7]]}
  nan-x: {a: "choice(0.5, 1, 50, inf)", x: "choice(nan)", shapes: [[5, 7]]}

use: [common, elementwise, few-sizes, method, inplace, real-x, incomplete-gamma]
sources:
  命名与参数设计: [signature, method, inplace-method, inplace]
  底层OP设计: [dtypes]
  测试和验收的考量: [output, graph, illegal-x]
clauses:
  inplace: {regions: [typical, moderate]}
