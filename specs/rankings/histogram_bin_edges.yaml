op: histogram_bin_edges
summary: The edges of histogram's bins.
follows: Paddle 3.3, paddle.histogram_bin_edges
signature: histogram_bin_edges(x, bins=100, min=0.0, max=0.0, name=None)
family: array-function
oracle: rankings:histogram_bin_edges
outputs: {out: float32}
dtypes: [float32]
bindings:
  paddle: paddle.histogram_bin_edges
  scipy: numpy.histogram_bin_edges(x, bins)
domain:
  shapes:
    - (..., n)
    - (..., n) with min=-1.5, max=2.25
    - (..., n) with min=-1.5
    - (..., n) with max=2.25
  arguments: {bins: [7, 1, 100]}
  where: [n >= 2]
regions:
  typical: {bins: [7, 100], shapes: [[5, 67]]}
  special: null
