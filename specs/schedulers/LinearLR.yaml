op: LinearLR
summary: A rate that moves in a straight line from one multiple of learning_rate to another, and stays there.
rfc: 20230925_api_design_for_LinearLR.md
declares: LinearLR(learning_rate, total_steps, start_factor=0.3333333333333333, end_factor=1.0, last_epoch=-1,
  verbose=False)
signature: LinearLR(epochs, learning_rate, total_steps, start_factor=0.3333333333333333, end_factor=1.0, last_epoch=-1,
  restored_every=None, jump=None)
call: rates(LinearLR, epochs, restored_every, jump, learning_rate=learning_rate, total_steps=total_steps,
  start_factor=start_factor, end_factor=end_factor, last_epoch=last_epoch)
family: scheduler
oracle: schedulers:linear
readings:
  - The RFC gives start_factor and end_factor no defaults. We take those that Paddle shipped, which are torch's.
  - The RFC quotes a recurrence. We hold each epoch to the line that it describes,
      however the scheduler came to that epoch.
bindings:
  paddle: paddle.optimizer.lr.LinearLR
  torch: rates(driving(torch.optim.lr_scheduler.LinearLR, learning_rate), epochs, restored_every, jump,
    total_iters=total_steps, start_factor=start_factor, end_factor=end_factor)
domain:
  arguments:
    epochs: size(n)
    learning_rate: [0.1, 3]
    total_steps: [1, 7, 200]
    start_factor: [1.0, 0.01]
    end_factor: [0.0, 0.3]
    restored_every: [5]
    jump: [3]
    last_epoch: [0]
regions:
  typical: &line {epochs: 40, learning_rate: 0.5, total_steps: 25, start_factor: 0.1, end_factor: 0.9}
  options:
    <<: *line
    learning_rate: [1e-7, 2]
    total_steps: [1, 2, 39]
    start_factor: [1e-6, 0.5, 1.0]
    end_factor: [0.0, 0.5, 1.0]
  short: {<<: *line, epochs: [1, 2]}
  long: {<<: *line, epochs: 5003, total_steps: 5000}
sources: {命名与参数设计: [signature], 测试和验收的考量: [illegal-settings]}
clauses:
  illegal-settings:
    says: A start_factor outside (0, 1], an end_factor outside [0, 1], and a total_steps below 1 are refused.
    check: rejects
    calls: [{start_factor: 0.0}, {start_factor: 1.5}, {end_factor: -0.5}, {end_factor: 1.5}, {total_steps: 0},
        {total_steps: -1}]
