op: lerp
summary: x + weight (y - x).
follows: Paddle 3.3, paddle.lerp
signature: lerp(x, y, weight, name=None)
family: formula
oracle: contractions:lerp
tensors: [x, y, weight]
bindings:
  paddle: paddle.lerp
  torch: torch.lerp(x, y, weight)
domain:
  shapes: (...), (...), (...)
  broadcast: [x, y, weight]
  scalars: [weight]
regions:
  typical: {y: normal(), weight: "mix(uniform(-0.5, 1.5), choice(0, 1))", shapes: [[5, 7]]}
