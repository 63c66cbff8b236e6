op: histogram
summary: How many elements lie in each of some equal bins, which by default span them all.
follows: Paddle 3.3, paddle.histogram
signature: histogram(x, bins=100, min=0.0, max=0.0)
family: array-function
oracle: rankings:histogram
outputs: {out: int64}
excludes:
  weight: &dd histogramdd is checked with it.
  density: *dd
bindings:
  paddle: paddle.histogram(x, bins, min, max)
  torch: torch.histc(x, bins, min, max)
domain:
  shapes:
    - (..., n)
    - (..., n) with min=-1.5, max=2.25
  arguments: {bins: [7, 1, 100]}
  where: [n >= 2]
regions:
  typical: {bins: [7, 100], shapes: [[5, 67]]}
  options: {like: typical, min: -1.5, max: 2.25}
  special: {like: typical, min: -1.5, max: 2.25}
