op: LKJCholesky
summary: The Cholesky factors of random correlation matrices, with a density proportional to det^(concentration - 1).
rfc: 20240415_api_design_for_Chi2_LKJCholesky.md
declares: LKJCholesky(dim, concentration=1.0, sample_method='onion')
family: distribution
kind: array
oracle: multivariate_laws:lkj
tensors: [concentration, value]
readings:
  - The RFC lists no methods but sample, and asks for PyTorch's results. We check log_prob too, and hold both to the
    distribution that its paper defines, which it promises for either sample_method.
bindings:
  paddle: paddle.distribution.LKJCholesky
  torch: torch.distributions.LKJCholesky(dim, concentration)
regions:
  typical:
    concentration: "uniform(1, 3)"
    value: &mild "correlation_factor(1, 2)"
    dim: 3
    shapes: [{concentration: [2], value: [2, 3, 3]}]
sources: {命名与参数设计: [signature]}
domain: {where: [concentration > 0, dim >= 2]}
parts:
  log_prob:
    domain:
      shapes: ["(..., b), (..., b, n, n)", "(), (..., b, n, n)"]
      arguments: {dim: size(n)}
      where: [concentration > 0, n >= 2]
      independent: [..., b]
      longest: {n: 33}
      work: 1200
    regions:
      moderate: &varied
        concentration: "log(0.1, 100)"
        value: "correlation_factor(1, 30)"
        dim: 6
        shapes: [{concentration: [16], value: [16, 6, 6]}]
      small: {concentration: "log(1e-9, 0.1)", dim: 2, shapes: [{concentration: [16], value: [16, 2, 2]}]}
      large: {concentration: "log(100, 1e9)", shapes: [{concentration: [16], value: [16, 3, 3]}]}
      tails:
        value: "correlation_factor(30, 1e6)"
        shapes:
          - {concentration: [], value: [3, 3]}
          - {concentration: [4], value: [3, 3]}
          - {concentration: [2, 1], value: [4, 3, 3]}
      numbers: {concentration: {python: 1.5}}
    clauses: {gradient: {outputs: [concentration]}}
    bindings: {torch: self.log_prob(value)}
  sample:
    draws: dependent
    signature: sample(dim, concentration, shape, sample_method='onion', seed=0)
    call: LKJCholesky(dim, concentration, sample_method).sample(shape)
    bindings: {torch: {call: "self.sample(shape)"}}
    accuracy:
      contract: scaled
      budget: 32
      scale: 256
      reason: "A diagonal entry is the root of 1 less a sum of squares, and so near 0 has half the digits."
    every_region: {shape: [[50000]], sample_method: [onion, cvine], shapes: [[]]}
    domain:
      shapes: ["(b), (b)", "(), ()", "(a, b), (a, b)"]
      arguments: {shape: [[], [1], [3, 2], [64]], dim: [2, 3, 4], sample_method: [onion, cvine]}
      work: 4200
    regions:
      typical: {shape: [[4096]], dim: 2}
      many: {shape: [[500000]], shapes: [[]], dim: [2, 3]}
      moderate: {dim: [4, 5, 7], shapes: [[], [2]]}
      small: {concentration: "uniform(0.5, 1)"}
      large: {concentration: "log(10, 1e4)"}
      numbers: {concentration: {python: 1.5}}
