op: AdamW
summary: Adam, whose weight decay shrinks the parameter and stays out of the moments.
rfc: 20240829_api_design_for_amsgrad.md
declares: AdamW(learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-8, parameters=None, weight_decay=0.01,
  use_lowprecision_moment=False, lr_ratio=None, apply_decay_param_fun=None, grad_clip=None, lazy_mode=False,
  multi_precision=False, amsgrad=False, name=None)
signature: AdamW(grads, points, learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-8, weight_decay=0.01,
  amsgrad=False, restored_every=None)
call: trajectory(AdamW, grads, points, restored_every, learning_rate=learning_rate, beta1=beta1, beta2=beta2,
  epsilon=epsilon, weight_decay=weight_decay, amsgrad=amsgrad)
family: moment-optimiser
oracle: optimisers:adamw
readings:
  - The RFC adds amsgrad to AdamW too, and writes out only the signature of Adam. The parameters here are those that
      Paddle shipped.
bindings:
  paddle: paddle.optimizer.AdamW
  torch: trajectory(torch.optim.AdamW, grads, points, restored_every, 'params', lr=learning_rate, betas=(beta1, beta2),
    eps=epsilon, weight_decay=weight_decay, amsgrad=amsgrad)
domain:
  arguments:
    learning_rate: [0.25]
    beta1: [0.5, 0.875]
    beta2: [0.75, 0.96875]
    epsilon: [0.125]
    weight_decay: [0.125]
    restored_every: [3]
    amsgrad: [true, false]
regions:
  typical: &both {amsgrad: [true, false], weight_decay: 0.0625}
  options: {amsgrad: [true, false], weight_decay: [0.0, 0.5]}
  usual: {amsgrad: [true, false]}
  erratic: *both
  restored: *both
  scaled: &largest {amsgrad: true, weight_decay: 0.0625}
  special: *largest
  long: *largest
sources: {功能目标: [signature]}
