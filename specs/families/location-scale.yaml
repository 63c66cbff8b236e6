# A distribution on all real numbers, with the parameters loc and scale.
family: distribution
domain: {where: [scale > 0, other_scale > 0, 0 <= share <= 1]}
regions:
  typical: &easy {loc: "uniform(-1, 1)", scale: "uniform(1, 2)", value: "uniform(-2, 3)", share: "uniform(0.05, 0.95)",
      other_loc: "uniform(-1, 1)", other_scale: "uniform(1, 2)", shapes: [[5, 7]]}
  moderate: &in_scale {scale: "log(1e-3, 1e3)", loc: "scale * signed(log(0.01, 30))", value: "loc + scale * uniform(-3, 6)",
      other_loc: "loc + scale * uniform(-4, 4)", other_scale: "scale * log(0.1, 10)"}
  small: {<<: *in_scale, scale: "log(tiny**0.45, 1e-3)"}
  large: {<<: *in_scale, scale: "log(1e3, max**0.45)"}
  tails: {<<: *easy, value: "signed(mix(log(3, 1e3), log(1e3, 1e18)))", other_loc: "signed(log(1, 1e9))",
      other_scale: "log(1e-9, 1e9)", shapes: [[256]]}
  subnormal: {scale: &low "log(tiny, 1e8 * tiny)", loc: &least "signed(log(least, tiny))", value: *least,
      other_loc: *least, other_scale: *low, shapes: [[5, 7]]}
  ends: {<<: *easy, loc: &marks "choice(0, -0.0, 1, 5)", other_loc: *marks, scale: &whole "choice(1, 2)", other_scale: *whole,
      value: "choice(0, -0.0, 1, 5, inf, -inf)"}
  numbers: {<<: *easy, loc: [{python: -0.25}, "uniform(-1, 1)"], scale: [{python: 2}, {python: 1.5}],
      other_loc: {python: 0.5}, other_scale: {python: 0.75}}
