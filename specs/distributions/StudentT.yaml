op: StudentT
summary: Student's t distribution with df degrees of freedom, moved and scaled.
rfc: 20240428_api_design_for_StudentT.md
declares: StudentT(df, loc=0.0, scale=1.0)
family: distribution
oracle: location_laws:student
bindings:
  paddle: paddle.distribution.StudentT
  torch: torch.distributions.StudentT
  scipy: scipy.stats.t(df, loc, scale)
domain: {where: [df > 0, scale > 0]}
regions:
  typical: &easy
    df: "uniform(3, 12)"
    loc: "uniform(-1, 1)"
    scale: "uniform(1, 2)"
    value: "uniform(-2, 3)"
    shapes: [[5, 7]]
  moderate: &in_scale
    df: "log(0.5, 200)"
    scale: "log(1e-3, 1e3)"
    loc: "scale * signed(log(0.01, 30))"
    value: "loc + scale * uniform(-6, 6)"
  small: {<<: *in_scale, df: "log(0.5, 2.5)", scale: "log(tiny**0.45, 1e-3)"}
  large: {<<: *in_scale, df: "log(100, 1e7)", scale: "log(1e3, max**0.45)"}
  tails: {<<: *easy, value: "signed(mix(log(3, 1e3), log(1e3, 1e18)))", shapes: [[256]]}
  wide: {<<: *easy, df: "log(1e-18, 1e18)", value: "signed(log(1e-3, 1e6))", shapes: [[256]]}
  subnormal: {<<: *easy, scale: "log(tiny, 1e8 * tiny)", loc: &least "signed(log(least, tiny))", value: *least}
  ends:
    <<: *easy
    df: "nudged(choice(1, 2, 3))"
    loc: &marks "choice(0, -0.0, 1, 5)"
    scale: "choice(1, 2)"
    value: *marks
  numbers: {<<: *easy, df: [{python: 4.5}, "uniform(3, 12)"], loc: {python: -0.25}, scale: {python: 1.5}}
sources: {命名与参数设计: [signature]}
parts:
  mean: {bindings: {scipy: {note: it gives inf where the RFC has NaN}}}
  variance: {bindings: {scipy: {note: it gives inf where the RFC has NaN}}}
  prob: {}
  log_prob: {}
  entropy: {}
  sample: {}
