op: MultivariateNormal
summary: The normal distribution of vectors, given by a covariance, its inverse or its Cholesky factor.
rfc: 20230927_api_design_for_MultivariateNormal.md
also_rfcs: [20221027_api_design_for_MultivariateNormal.md]
declares: MultivariateNormal(loc, covariance_matrix=None, precision_matrix=None, scale_tril=None)
family: distribution
kind: array
oracle: multivariate_laws:normal
readings:
  - We take the signature and the methods of the later RFC, which has no stddev.
  - It calls variance the covariance matrix. We take the diagonal, as the earlier RFC and Paddle do.
  - The earlier one's log_prob is the logarithm of prob, which underflows. We hold it to its definition.
excludes: {loc=number: "A number stands for a vector of one element, which the domain tries as a tensor."}
bindings:
  paddle: paddle.distribution.MultivariateNormal
  torch: torch.distributions.MultivariateNormal
domain:
  # A view that repeats its first axis must leave the matrices whole, so each has a batch here.
  shapes:
    - (..., b, n), (..., b, n, n), (..., b, n), (..., b, n), (..., b, n, n)
    - (..., b, n), (1, n, n), (..., b, n), (..., b, n), (1, n, n)
    - (1, n), (b, n, n), (..., b, n), (b, n), (b, n, n)
  where: n >= 1
  independent: [..., b]
  longest: {n: 17}
  work: 300
regions:
  typical: &easy {loc: &near "uniform(-1, 1)", covariance_matrix: &round "hermitian(2, 6)", value: "uniform(-2, 2)",
      other_loc: *near, other_covariance_matrix: *round, dims: [{b: 2, n: 3}]}
  moderate:
    <<: *easy
    covariance_matrix: &long "each_scaled(hermitian(6, 300), 0.1, 10)"
    other_covariance_matrix: *long
    dims: [{b: 8, n: 2}, {b: 3, n: 8}]
  small:
    <<: *easy
    loc: &tiny "uniform(-1, 1) * 1e-9"
    covariance_matrix: &narrow "hermitian(2, 6) * 1e-18"
    value: *tiny
    other_loc: *tiny
    other_covariance_matrix: *narrow
  large:
    <<: *easy
    loc: &huge "uniform(-1, 1) * 1e9"
    covariance_matrix: &broad "hermitian(2, 6) * 1e18"
    value: *huge
    other_loc: *huge
    other_covariance_matrix: *broad
  tails:
    <<: *easy
    value: &far "signed(log(3, 1e4))"
    other_loc: *far
    covariance_matrix: [*round, "hermitian(300, 1e-3 / eps**0.8)"]
    dims: [{b: 8, n: 3}]
  batches:
    <<: *easy
    dims: null
    shapes:
      - {loc: [3], covariance_matrix: [3, 3], value: [3], other_loc: [3], other_covariance_matrix: [3, 3]}
      - {loc: [3], covariance_matrix: [3, 3], value: [4, 2, 3], other_loc: [2, 3], other_covariance_matrix: [2, 3, 3]}
      - {loc: [4, 1, 3], covariance_matrix: [2, 3, 3], value: [3], other_loc: [3], other_covariance_matrix: [3, 3]}
      - loc: [4, 3]
        covariance_matrix: [2, 1, 3, 3]
        value: [5, 1, 4, 3]
        other_loc: [2, 4, 3]
        other_covariance_matrix: [4, 3, 3]
sources: {命名与参数设计: [signature], API实现方案: [batches]}
clauses:
  batches: {says: "It takes one vector alone, and batches that broadcast.", regions: [batches], graph_sample: 0}
parts:
  mean: {shares: [loc]}
  variance: {}
  prob: {}
  log_prob: {}
  entropy: {}
  kl_divergence: {}
  log_prob_by_precision:
    call: MultivariateNormal(loc, precision_matrix=precision_matrix).log_prob(value)
    tensors: &by_precision [loc, precision_matrix, value]
    every_region: {precision_matrix: "each_scaled(hermitian(2, 100), 0.1, 10)"}
    domain: &three {shapes: ["(..., b, n), (..., b, n, n), (..., b, n)", "(1, n), (b, n, n), (..., b, n)"]}
    regions: &fewer {batches: null}
  variance_by_precision:
    call: MultivariateNormal(loc, precision_matrix=precision_matrix).variance
    tensors: *by_precision
    every_region: {precision_matrix: "each_scaled(hermitian(2, 100), 1e-9, 1e9)"}
    domain: *three
    regions: *fewer
  log_prob_by_scale_tril:
    call: MultivariateNormal(loc, scale_tril=scale_tril).log_prob(value)
    tensors: [loc, scale_tril, value]
    every_region: {scale_tril: "each_scaled(cholesky_factor(1, 30), 0.1, 10)"}
    domain: *three
    regions: *fewer
  sample: &drawn
    like: sample
    draws: dependent
    every_region: {shape: [[50000]]}
    domain: {arguments: {shape: [[], [1], [3, 2], [64]]}, work: 1200}
    # Means that lie far apart show a draw in the wrong place even in a small sample.
    regions:
      typical: &apart {shape: [[4096]], loc: "uniform(8, 24)"}
      many: {shape: [[1000000]], shapes: null, dims: [{b: 1, n: 2}]}
  projected_rsample:
    <<: *drawn
    draws: independent
    call: projected_on(self.rsample(shape), direction)
    tensors: [loc, covariance_matrix, direction]
    every_region: {shape: [[50000]], direction: "uniform(-0.5, 2)"}
    domain: {shapes: "(..., b, n), (..., b, n, n), (n)", arguments: {shape: [[], [3, 2], [64]]}, work: 1200}
    regions: {typical: *apart, many: {shape: [[1000000]], shapes: null, dims: [{b: 1, n: 3}]}, batches: null}
