op: argwhere
summary: The place of each element that is not zero, under NumPy's name.
follows: Paddle 3.3, paddle.argwhere
signature: argwhere(x)
family: array-function
oracle: rankings:argwhere
outputs: {out: int64}
dtypes: [float32, float64, int64, bool, complex64, complex128]
graphs: false
bindings:
  paddle: paddle.argwhere
  torch: torch.argwhere(x)
domain:
  where: [rank >= 1]
regions:
  typical: {x: "integers(-1, 1)", shapes: [[5, 7]]}
