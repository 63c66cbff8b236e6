op: renorm
summary: Each slice along an axis, scaled down if its p-norm is past a limit.
follows: Paddle 3.3, paddle.renorm
signature: renorm(x, p, axis, max_norm)
family: formula
oracle: contractions:renorm
bindings:
  paddle: paddle.renorm
  torch: torch.renorm(x, p, axis, max_norm)
domain:
  arguments: {p: [2.0, 1.0], axis: axis(x), max_norm: [3.0, 0.5]}
  where: [rank >= 2]
regions:
  typical: {x: "line_scaled(normal(), 0.2, 5)", p: [2.0, 1.0], axis: 0, max_norm: 3.0, shapes: [[9, 7]]}
  special: null
