op: Adam
summary: Steps by the mean gradient over the root of its mean square; with amsgrad, over that of the largest so far.
rfc: 20240829_api_design_for_amsgrad.md
declares: Adam(learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-8, parameters=None, weight_decay=None,
  grad_clip=None, lazy_mode=False, multi_precision=False, use_multi_tensor=False, amsgrad=False, name=None)
signature: Adam(grads, points, learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-8, weight_decay=None,
  use_multi_tensor=False, amsgrad=False, restored_every=None)
call: trajectory(Adam, grads, points, restored_every, learning_rate=learning_rate, beta1=beta1, beta2=beta2,
  epsilon=epsilon, weight_decay=weight_decay, use_multi_tensor=use_multi_tensor, amsgrad=amsgrad)
family: moment-optimiser
oracle: optimisers:adam
readings:
  - The largest second moment is kept before its bias is corrected, as in torch's code, which the RFC follows.
  - Paddle has never offered use_multi_tensor in float64, so that is checked in float32 alone.
bindings:
  paddle: paddle.optimizer.Adam
  torch: trajectory(torch.optim.Adam, grads, points, restored_every, 'params', lr=learning_rate, betas=(beta1, beta2),
    eps=epsilon, weight_decay=weight_decay, foreach=use_multi_tensor, amsgrad=amsgrad)
domain:
  arguments:
    learning_rate: [0.25]
    beta1: [0.5, 0.875]
    beta2: [0.75, 0.96875]
    epsilon: [0.125]
    weight_decay: [0.125]
    restored_every: [3]
    amsgrad: [true, false]
    use_multi_tensor: [false]
regions:
  typical: &both {amsgrad: [true, false]}
  options: *both
  usual: *both
  erratic: *both
  restored: *both
  scaled: &largest {amsgrad: true}
  special: *largest
  long: *largest
  merged:
    <<: *both
    use_multi_tensor: true
    grads: normal()
    points: normal()
    learning_rate: 0.5
    beta2: 0.75
    weight_decay: [null, 0.125]
    restored_every: [null, 5]
    dims: [{batch: 35, steps: 12}]
    dtypes: [float32]
sources: {命名与参数设计: [signature], 设计思路与实现方案: [merged]}
clauses:
  merged: {says: The kernel for many tensors at once takes the same steps., regions: [merged]}
