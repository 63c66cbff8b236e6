op: sinc
summary: The normalised sinc function, sin(pi x) / (pi x), which is 1 at zero.
rfc: 20240326_api_design_for_sinc.md
signature: sinc(x, name=None)
kind: elementwise
tensors: [x]
dtypes: [float32, float64, float16, complex64, complex128]
optional_dtypes: [complex64, complex128]
oracle: trigonometry:sinc
accuracy: {contract: ulp, roots: x}
readings:
  - The RFC's sample code for the in-place form divides by asin(sin(pi x)), which is pi x only for
    |x| <= 1/2. Both forms are held to the definition.
  - At infinity the limit is 0, and NumPy, the RFC's reference, gives NaN. That clause is strict.

bindings:
  paddle: paddle.sinc
  torch: {call: torch.sinc(x), inplace: x.sinc_()}
  tensorflow: tensorflow.experimental.numpy.sinc(x)
  jax: jax.numpy.sinc(x)
  scipy: numpy.sinc(x)

domain: {shapes: (...)}
regions:
  typical: {x: "pairs(signed(uniform(0.4, 0.7)), signed(uniform(0.1, 0.4)))", shapes: [[5, 7]]}
  moderate: {x: "pairs(uniform(-4, 4), uniform(-4, 4))", repeat: 3}
  small: {x: ["signed(log(eps, 0.25))", "signed(log(least, eps))"], dtypes: &reals [float32, float64, float16]}
  roots: {x: "mix(near(1, -1, 2, 3, -4), integers(-4, 4))", dtypes: *reals}
  large: {x: ["signed(log(4, 1 / eps))", "whole(signed(log(4, 1 / eps)), 0.5)"]}
  huge: {x: "signed(mix(log(1 / eps, max), uniform(max / 8, max)))"}
  special: {x: "choice(0, -0.0, nan, 1, tiny)", shapes: [[5, 7]]}
  infinite: {x: "choice(inf, -inf)", shapes: [[5, 7]]}

use: [common, elementwise, few-sizes, method, inplace, real-x]
sources:
  命名与参数设计: [signature, dtypes]
  功能目标: [method, inplace-method, inplace]
  测试和验收的考量: [illegal-x]
clauses:
  inplace: {regions: [typical, moderate, small]}
  illegal-x:
    says: An x that is no tensor, or holds integers, is refused.
    calls: [{x: {python: [1.0]}}, {x: {dtype: int32}}]
  values:
    says: It is sin(pi x) / (pi x).
    source: math
    regions: [typical, moderate, small, roots]
    graph_sample: 1
  large-x:
    says: The period of the sine is exactly 2, however large x is, and whole numbers are roots.
    source: math
    regions: [large, huge]
    dtypes: *reals
    accuracy:
      contract: ulp
      roots: x
      scale: 0.125
      reason: Rounding pi x, as the RFC's formula does, moves the result by up to an ULP of 1.
    graph_sample: 1
  special-values: {says: "Zero gives 1, and NaN gives NaN.", source: math, regions: [special], dtypes: *reals}
  infinity: {says: An infinity gives the limit., source: math, regions: [infinite], strict: true, dtypes: *reals}
  gradient:
    says: The gradient is (cos(pi x) - sinc(x)) / x, and 0 at zero.
    source: math
    check: gradient
    regions: [typical, moderate, small, special]
    dtypes: [float32, float64]
    sample: 1
  complex-gradient:
    says: For a complex x, it is the conjugate of that.
    source: math
    check: gradient
    dtypes: [complex64, complex128]
    graph_sample: 0
  structure: {dtypes: *reals}
  structure-gradient: {dtypes: *reals}
  sizes: {dtypes: *reals}
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
