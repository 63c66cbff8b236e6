op: normalize
summary: Each line over its p-norm, or over epsilon if that is more.
follows: Paddle 3.3, paddle.nn.functional.normalize
signature: normalize(x, p=2, axis=1, epsilon=1e-12)
family: formula
oracle: contractions:normalize
bindings:
  paddle: paddle.nn.functional.normalize
  torch: torch.nn.functional.normalize(x, p, axis, epsilon)
domain:
  arguments: {p: [2, 1, 3], axis: axis(x), epsilon: [1e-12, 0.5]}
  where: [rank >= 2]
regions:
  typical: {shapes: [[5, 7]]}
  options: {like: typical, x: "line_scaled(normal(), 1e-16, 1e-8)"}
