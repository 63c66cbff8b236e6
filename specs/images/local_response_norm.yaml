op: local_response_norm
summary: x over a power of the mean square of its neighbouring channels.
follows: Paddle 3.3, paddle.nn.functional.local_response_norm
signature: local_response_norm(x, size, alpha=0.0001, beta=0.75, k=1.0, data_format='NCHW', name=None)
family: formula
oracle: normalisations:local_response_norm
bindings:
  paddle: paddle.nn.functional.local_response_norm
  torch: torch.nn.functional.local_response_norm(x, size, alpha, beta, k)
domain:
  shapes:
    - (b, c, h, w)
    - (b, c, w) with data_format='NCL'
    - (b, h, w, c) with data_format='NHWC'
    - (b, c, d, h, w) with data_format='NCDHW'
    - (b, w, c) with data_format='NLC'
    - (b, d, h, w, c) with data_format='NDHWC'
  arguments: {size: [3, 2, 5], alpha: [0.0001, 0.5], beta: [0.75, 1.0], k: [1.0, 2.0]}
  where: [b >= 1, c >= 1, d >= 1, h >= 1, w >= 1]
regions:
  typical: {size: [3, 4], alpha: 0.5, dims: [{b: 2, c: 6, h: 3, w: 4}]}
