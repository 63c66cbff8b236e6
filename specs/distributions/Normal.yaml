op: Normal
summary: The complex normal distribution, whose real and imaginary parts share the variance equally.
rfc: 20240506_api_design_for_complex_gaussian_distribution.md
declares: Normal(loc, scale, name=None)
family: distribution
oracle: samplers:complex_law
tensors: {loc: same, scale: real, value: same, other_loc: same, other_scale: real}
outputs: {out: real}
dtypes: [complex64, complex128]
readings:
  - The RFC adds the complex dtypes to the class Normal, which exists, as it does to normal and gaussian.
  - It does not say whether a real result has a complex dtype. Only the real part is judged.
excludes:
  loc: A real number or list gives the real distribution, and a spec cannot write a complex one but as a tensor.
  scale: The constructor turns a number or a list into a tensor, and tensors are checked.
  float32: &real A real loc gives the real distribution, which is older than the RFC and no part of it.
  float64: *real
  float16: *real
  bfloat16: *real
  int8: *real
  int16: *real
  int32: *real
  int64: *real
  uint8: *real
  bool: *real
bindings: {paddle: paddle.distribution.Normal}
domain: {where: [scale > 0, other_scale > 0], values: [typical]}
regions:
  typical: &easy
    scale: &one "uniform(0.5, 2)"
    loc: &near "pairs(uniform(-2, 2), uniform(-2, 2))"
    value: *near
    other_loc: *near
    other_scale: *one
    shapes: [[5, 7]]
  moderate:
    scale: &any "log(1e-9, 1e9)"
    loc: &far "pairs(signed(log(1e-3, 4)), signed(log(1e-3, 4))) * scale"
    value: *far
    other_loc: *far
    other_scale: "scale * log(0.01, 100)"
  small: &tight
    scale: "log(1e-18, 1e-9)"
    loc: *far
    value: *far
    other_loc: *far
    other_scale: "scale * log(0.1, 10)"
    shapes: [[61]]
  large: {<<: *tight, scale: "log(1e9, 1e18)"}
  tails:
    <<: *easy
    loc: &nil "mix(choice(0, -0.0), log(least, tiny))"
    other_loc: *nil
    value: "pairs(uniform(-9, 9), uniform(-9, 9))"
parts:
  mean: {outputs: {out: same}, shares: [loc]}
  variance: {}
  entropy: {call: real_part(self.entropy())}
  log_density: {call: real_part(self.log_prob(value))}
  probs: {call: real_part(self.probs(value))}
  kl_divergence: {call: real_part(self.kl_divergence(other))}
  sample: {call: real_pairs(self.sample(shape)), regions: {many: {shape: [[2097152]]}}}
  rsample:
    like: sample
    call: real_pairs(self.rsample(shape))
    oracle: samplers:complex_law_sample
    regions: {many: null}
