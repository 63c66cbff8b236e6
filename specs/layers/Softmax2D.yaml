op: Softmax2D
summary: Softmax over the channels at each pixel.
rfc: 20220318_api_design_for_nn_Softmax2D.md
signature: Softmax2D(x)
declares: Softmax2D(name=None)
call: Softmax2D()(x)
family: proposal
oracle: softmaxes:softmax_2d
kind: array
tensors: [x]
dtypes: [float32, float64]
accuracy: {contract: accumulated}
readings: ["Nothing is promised of a pixel that holds +inf, or nothing but -inf."]
bindings:
  paddle: paddle.nn.Softmax2D
  torch: torch.nn.Softmax2d()(x)
  scipy: scipy.special.softmax(x, -3)
domain:
  shapes: ["(n, c, h, w)", "(c, h, w)"]
  where: c >= 1
  independent: [n, h, w]
regions:
  typical: &images {x: normal(), dims: [{n: 2, c: 7, h: 4, w: 5}, {c: 7, h: 4, w: 5}]}
  spread:
    <<: *images
    x: ["normal(0, 30)", "by_axis(-1, log(1e-9, 1e9)) * normal()", "by_axis(-1, signed(log(10, 4000))) + normal()"]
  masked: {<<: *images, x: "sprinkle(normal(), choice(-inf, -max), 0.3)"}
  special: {<<: *images, x: "sprinkle(normal(), choice(nan), 0.03)"}
  long: {x: "normal(0, 3)", dims: [{n: 1, c: 16384, h: 2, w: 3}]}
sources: {命名与参数设计: [signature], 测试和验收的考量: [graph]}
clauses:
  values:
    says: "It is exp(x) over its sum along axis -3, however spread or shifted x is."
    source: math
    regions: [typical, spread, masked, special, long]
    graph_regions: [typical]
  gradient:
    says: The gradient is y (g - sum(g y)).
    source: math
    check: gradient
    regions: [typical, spread]
    graph_regions: [typical]
  ranks:
    says: A tensor of another rank than 3 or 4 is refused.
    source: rfc
    section: 测试和验收的考量
    check: rejects
    calls: [{x: {shape: [4, 5]}}, {x: {shape: [2, 2, 3, 4, 5]}}]
