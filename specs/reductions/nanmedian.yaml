op: nanmedian
summary: The median along axes of the values that are not NaN.
rfc: 20220331_api_design_for_nanmedian.md
signature: nanmedian(x, axis=None, keepdim=False, name=None)
kind: array
tensors: [x]
dtypes: [float32, float64]
oracle: order_statistics:nanmedian
accuracy:
  contract: scaled
  budget: 3
  reason: The mean of two values costs one rounding as a halved sum, and three as an interpolation.
readings:
  - Of an even count the RFC, like NumPy, takes the mean of the middle two. The lower one, which
    torch takes, is a median too, so only odd counts bind a competitor.
  - The RFC first declines a backward pass, and then designs one and asks for its test. We check it.
  - The RFC gives each middle value a gradient of 1. The derivative of a mean of two is 1/2.

bindings:
  paddle: paddle.nanmedian
  torch:
    call: torch.clone(torch.nanmedian(x, axis, keepdim).values)
    lacks: {axis: [null, list]}
  jax: jax.numpy.nanmedian(x, axis, keepdims=keepdim)
  scipy: numpy.nanmedian(x, axis, keepdims=keepdim)

domain:
  shapes: (...)
  arguments: {axis: [null, axis(x), axes(x)], keepdim: [false, true]}
  values: [even, with-nan, several-axes, even-infinite]  # the others are exact for odd counts only
regions:
  typical: {x: "uniform(-9, 9)", axis: [1, 0], shapes: &odd [[9, 7]]}
  spread: {x: ["anywhere() / 2", "integers(-1, 1)", "nudged(choice(1), 4)", "ordered(uniform(-9, 9), -1)"], axis: 1,
      shapes: *odd}
  one-nan:
    x: ["every_position(uniform(-9, 9), choice(nan))", "every_position(uniform(-9, 9), choice(-nan))", "choice(nan)"]
    axis: 1
    shapes: [[8, 8]]
  infinite: {x: ["every_count(uniform(-9, 9), choice(inf))", "every_count(uniform(-9, 9), choice(-inf))"], axis: 1,
      shapes: *odd}
  huge: {x: "signed(uniform(max / 2, max))", axis: 1, shapes: *odd}
  long: {x: "uniform(-9, 9)", axis: 1, shapes: [[2, 1101]]}
  with-nan: {x: "every_count(uniform(-9, 9), choice(nan))", axis: [1, 0], shapes: *odd, repeat: 2}
  even: {x: ["uniform(-9, 9)", "integers(-2, 2)"], axis: 1, shapes: [[9, 8]]}
  even-infinite: {x: "every_count(choice(inf, 1, 2), choice(nan))", axis: 1, shapes: *odd, repeat: 2}
  even-huge: {x: "every_position(uniform(max / 2, max), choice(nan))", axis: 1, shapes: *odd}
  axes:
    x: &gappy "sprinkle(uniform(-9, 9), choice(nan), 0.2)"
    axis: -2
    keepdim: [true, false]
    shapes: &block [[2, 3, 4]]
  several-axes: {x: *gappy, axis: [{tuple: [2, 0]}, [0, -2, 2]], keepdim: true, shapes: *block}
  flattened: {x: *gappy, keepdim: [false, true], shapes: *block}
  zero-dim: {x: ["uniform(1, 9)", "choice(nan)"], shapes: [[]]}
  empty: {x: "uniform(1, 9)", axis: [0, 1], shapes: [[0, 3]]}

use: [common, method, reduction]
sources: {命名与参数设计: [signature], convention: [dtypes], 测试和验收的考量: [any-count, gradient-with-nan]}
clauses:
  strided: {accuracy: {contract: exact}}
  values:
    says: Of an odd count of values that are not NaN it is the middle one, and of none NaN.
    source: math
    regions: [typical, spread, one-nan, infinite, huge, long]
    graph_regions: [typical, spread]
    graph_sample: 1
    accuracy: {contract: exact}
  any-count:
    says: Of an even count it is the mean of the middle two, however many NaNs are left out.
    regions: [with-nan, even-infinite, even]
    graph_sample: 1
  no-overflow: {says: The mean of the middle two does not overflow., source: convention, regions: [even-huge],
      graph_sample: 0}
  gradient:
    says: The gradient goes to the middle value.
    source: math
    check: gradient
    sample: 1
    accuracy: {contract: exact}
  gradient-with-nan:
    says: The middle two share the gradient, and a NaN gets none.
    check: gradient
    regions: [with-nan, several-axes]
    graph_regions: [with-nan]
    sample: 1
    accuracy: {contract: exact}
  # A file with parts keeps only the regions that it names.
  axes: {regions: [axes]}
  several-axes: {regions: [several-axes]}
  flatten: {regions: [flattened]}
  zero-dim: {regions: [zero-dim]}
  empty: {regions: [empty]}
  illegal-axis: {calls: [{axis: 2}, {axis: -3}, {axis: [0, 2]}, {axis: 0.5}]}
parts:
  lower:
    like: option
    signature: lower_nanmedian(x, axis, keepdim=False)
    oracle: order_statistics:lower_nanmedian
    outputs: {out: same, index: int64}
    accuracy: {contract: exact}
    bindings: {paddle: "paddle.nanmedian(x, axis, keepdim, 'min')", torch: torch.nanmedian}
    domain: {arguments: {axis: axis(x)}}
    regions: {with-nan: {keepdim: [false, true]}}
    clauses:
      values:
        says: With mode 'min' it is the lower of the middle two, and comes with a place that holds it.
        regions: [typical, even, with-nan]
      gradient: {regions: [typical, with-nan]}
      any-count: null
      gradient-with-nan: null
      illegal-axis: null
