op: CyclicLR
summary: A rate that rises and falls in triangles, whose height may shrink.
rfc: 20220314_api_design_for_CyclicLR.md
declares: CyclicLR(base_learning_rate, max_learning_rate, step_size_up, step_size_down=None, mode='triangular',
  exp_gamma=1.0, scale_fn=None, scale_mode='cycle', last_epoch=-1, verbose=False)
signature: CyclicLR(epochs, base_learning_rate, max_learning_rate, step_size_up, step_size_down=None, mode='triangular',
  exp_gamma=1.0, scale_fn=None, scale_mode='cycle', last_epoch=-1, restored_every=None, jump=None)
call: rates(CyclicLR, epochs, restored_every, jump, base_learning_rate=base_learning_rate,
  max_learning_rate=max_learning_rate, step_size_up=step_size_up, step_size_down=step_size_down, mode=mode,
  exp_gamma=exp_gamma, scale_fn=scale_fn, scale_mode=scale_mode, last_epoch=last_epoch)
family: scheduler
oracle: schedulers:cyclic
readings:
  - The RFC gives step_size_down no default. Paddle shipped torch's, None, which stands for step_size_up.
  - As in torch, a scale_fn takes the place of mode, cycles count from 1, and scale_mode matters only beside a scale_fn.
bindings:
  paddle: paddle.optimizer.lr.CyclicLR
  torch: rates(driving(torch.optim.lr_scheduler.CyclicLR), epochs, restored_every, jump, base_lr=base_learning_rate,
    max_lr=max_learning_rate, step_size_up=step_size_up, step_size_down=step_size_down, mode=mode, gamma=exp_gamma,
    scale_fn=scale_fn, scale_mode=scale_mode, cycle_momentum=False)
domain:
  arguments:
    epochs: size(n)
    base_learning_rate: [0.001, 0.1]
    max_learning_rate: [0.3, 2]
    step_size_up: [1, 4, 100]
    step_size_down: [1, 9]
    mode: [triangular2, exp_range]
    exp_gamma: [0.99]
    scale_fn: ["@affine"]
    scale_mode: [iterations]
    restored_every: [5]
    jump: [3]
    last_epoch: [0]
regions:
  typical: &teeth {epochs: 60, base_learning_rate: 0.1, max_learning_rate: 0.7, step_size_up: 5, step_size_down: 3,
    mode: [triangular2, triangular, exp_range], exp_gamma: 0.9}
  options:
    <<: *teeth
    base_learning_rate: [1e-7, 0.7]
    step_size_down: [null, 1]
    scale_fn: [null, "@square"]
    scale_mode: [cycle, iterations]
  short: {<<: *teeth, epochs: [1, 2]}
  long: {<<: *teeth, epochs: 5003, step_size_up: [1, 2000], step_size_down: null, exp_gamma: 0.9999}
sources: {命名与参数设计: [signature], 测试和验收的考量: [illegal-settings]}
clauses:
  illegal-settings:
    says: A step size below 1, and an unknown mode or scale_mode, are refused.
    check: rejects
    calls: [{step_size_up: 0}, {step_size_up: -1}, {step_size_down: 0}, {step_size_down: -1}, {scale_mode: other},
        {mode: other}]
