op: CosineAnnealingWarmRestarts
summary: A rate that falls along half a cosine and starts again, each time for T_mult times as long.
rfc: 20230925_api_design_for_CosineAnnealingWarmRestarts.md
declares: CosineAnnealingWarmRestarts(learning_rate, T_0, T_mult=1, eta_min=0, last_epoch=-1, verbose=False)
signature: CosineAnnealingWarmRestarts(epochs, learning_rate, T_0, T_mult=1, eta_min=0, last_epoch=-1,
  restored_every=None, jump=None)
call: rates(CosineAnnealingWarmRestarts, epochs, restored_every, jump, learning_rate=learning_rate, T_0=T_0,
  T_mult=T_mult, eta_min=eta_min, last_epoch=last_epoch)
family: scheduler
oracle: schedulers:cosine_with_restarts
readings:
  - The RFC's code loses its place in the period when last_epoch is past the first restart,
      and finds the period by a rounded logarithm. We hold it to its formula, and to its text,
      in which last_epoch resumes a run.
bindings:
  paddle: paddle.optimizer.lr.CosineAnnealingWarmRestarts
  torch: rates(driving(torch.optim.lr_scheduler.CosineAnnealingWarmRestarts, learning_rate), epochs, restored_every,
    jump, T_0=T_0, T_mult=T_mult, eta_min=eta_min)
domain:
  arguments: {epochs: size(n), learning_rate: [0.1, 3], T_0: [2, 7, 200], T_mult: [1, 2], eta_min: [0.01],
    restored_every: [5], jump: [3], last_epoch: [0]}
regions:
  typical: &waves {epochs: 60, learning_rate: 0.5, T_0: 5, T_mult: [2, 1], eta_min: 0.01}
  options: {<<: *waves, learning_rate: [1e-7, 2], T_0: [1, 2, 59], T_mult: [1, 2, 3], eta_min: [0, 1e-8]}
  short: {<<: *waves, epochs: [1, 2]}
  long: {<<: *waves, epochs: 5003}
  jumping: {<<: *waves, epochs: 400, T_0: [1, 3], T_mult: [1, 2, 3, 10]}
sources: {命名与参数设计: [signature], 测试和验收的考量: [illegal-settings]}
clauses:
  resumed: {source: rfc, section: 命名与参数设计}
  jumping: {source: rfc, section: API实现方案}
  illegal-settings:
    says: A T_0 or a T_mult that is not a whole number from 1 on is refused.
    check: rejects
    calls: [{T_0: 0}, {T_0: -1}, {T_0: 2.5}, {T_mult: 0}, {T_mult: 1.5}]
