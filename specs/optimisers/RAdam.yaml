op: RAdam
summary: Adam with its early steps damped, and plain momentum until the second moment can be trusted.
rfc: 20240416_api_design_for_RAdam.md
declares: RAdam(learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-8, weight_decay=None, parameters=None,
  grad_clip=None, name=None)
signature: RAdam(grads, points, learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-8, weight_decay=None,
  restored_every=None)
call: trajectory(RAdam, grads, points, restored_every, learning_rate=learning_rate, beta1=beta1, beta2=beta2,
  epsilon=epsilon, weight_decay=weight_decay)
family: moment-optimiser
oracle: optimisers:radam
readings:
  - Steps are adaptive once rho is above 5, as in the RFC, where the paper has 4.
  - rho is a small difference of two numbers near 2 / (1 - beta2). The RFC's code takes the powers of beta2 in double
      precision, so we allow rho a few roundings of that size, and those of 1 - beta2^t in float64, but not in float32.
  - Paddle shipped parameters before weight_decay. We hold it to the RFC's signature.
bindings:
  paddle: paddle.optimizer.RAdam
  torch: trajectory(torch.optim.RAdam, grads, points, restored_every, 'params', lr=learning_rate, betas=(beta1, beta2),
    eps=epsilon, weight_decay=weight_decay)
domain:
  arguments:
    learning_rate: [0.25]
    beta1: [0.5, 0.875]
    beta2: [0.75, 0.96875]
    epsilon: [0.125]
    weight_decay: [0.125]
    restored_every: [3]
sources: {命名与参数设计: [signature]}
