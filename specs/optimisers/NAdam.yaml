op: NAdam
summary: Adam with Nesterov's momentum, whose weight rises towards beta1.
rfc: 20240329_api_design_for_NAdam.md
declares: NAdam(learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-8, momentum_decay=0.004, weight_decay=None,
  parameters=None, grad_clip=None, name=None)
signature: NAdam(grads, points, learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-8, momentum_decay=0.004,
  weight_decay=None, restored_every=None)
call: trajectory(NAdam, grads, points, restored_every, learning_rate=learning_rate, beta1=beta1, beta2=beta2,
  epsilon=epsilon, weight_decay=weight_decay, momentum_decay=momentum_decay)
family: moment-optimiser
oracle: optimisers:nadam
readings:
  - The paper leaves the momentum's schedule open. The RFC takes torch's, beta1 (1 - 0.96^(t momentum_decay) / 2).
  - Paddle shipped a learning rate of 0.002, and parameters before weight_decay. We hold it to the RFC's signature.
bindings:
  paddle: paddle.optimizer.NAdam
  torch: trajectory(torch.optim.NAdam, grads, points, restored_every, 'params', lr=learning_rate, betas=(beta1, beta2),
    eps=epsilon, weight_decay=weight_decay, momentum_decay=momentum_decay)
domain:
  arguments:
    learning_rate: [0.25]
    beta1: [0.5, 0.875]
    beta2: [0.75, 0.96875]
    epsilon: [0.125]
    weight_decay: [0.125]
    restored_every: [3]
    momentum_decay: [0.5]
regions:
  typical: &quick {momentum_decay: 0.25}
  options: {momentum_decay: [0.0, 2.0]}
  special: *quick
  restored: *quick
  scaled: &slow {momentum_decay: 0.00390625}
  erratic: *slow
  long: *slow
sources: {命名与参数设计: [signature]}
clauses:
  values: &formula {source: rfc, section: 底层OP设计}
  usual-settings: *formula
  long-runs: *formula
