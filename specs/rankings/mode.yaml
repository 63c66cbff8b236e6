op: mode
summary: The commonest value of each line, and a place of it. Among equally common ones, any will do.
follows: Paddle 3.3, paddle.mode
signature: mode(x, axis=-1, keepdim=False, name=None)
family: formula
oracle: rankings:mode
outputs: {values: same, indices: int64}
dtypes: [float32, float64, int64]
bindings:
  paddle: paddle.mode
  torch: torch.mode(x, axis, keepdim)
domain:
  arguments: {axis: axis(x), keepdim: [false, true]}
  where: [rank >= 1, length >= 1]
  longest: {length: 1100}
  work: 2200
regions:
  typical: {x: "integers(-3, 3)", shapes: [[5, 67]]}
  spread: {like: typical, x: "choice(0, 1e-9, -1e9, inf, 2)"}
  special: null
