op: OneCycleLR
summary: A rate that rises once to its peak, and then falls far below where it began.
rfc: 20210312_api_design_for_one_cycle_lr.md
declares: OneCycleLR(max_learning_rate, total_steps, divide_factor=25.0, end_learning_rate=0.0001, phase_pct=0.3,
  anneal_strategy='cos', three_phase=False, last_epoch=-1, verbose=False)
signature: OneCycleLR(max_learning_rate, total_steps, divide_factor=25.0, end_learning_rate=0.0001, phase_pct=0.3,
  anneal_strategy='cos', three_phase=False, last_epoch=-1, restored_every=None, jump=None)
call: rates(OneCycleLR, total_steps, restored_every, jump, max_learning_rate=max_learning_rate, total_steps=total_steps,
  divide_factor=divide_factor, end_learning_rate=end_learning_rate, phase_pct=phase_pct,
  anneal_strategy=anneal_strategy, three_phase=three_phase, last_epoch=last_epoch)
family: scheduler
oracle: schedulers:one_cycle
readings:
  - The phases end where torch's do, so the peak is at epoch phase_pct x total_steps - 1. If that is epoch 0,
      any rate will do there.
  - The RFC's tests speak of epochs, steps_per_epoch and pct_start, which its signature has dropped or renamed.
bindings:
  paddle: paddle.optimizer.lr.OneCycleLR
  torch: rates(driving(torch.optim.lr_scheduler.OneCycleLR), total_steps, restored_every, jump,
    max_lr=max_learning_rate, total_steps=total_steps, div_factor=divide_factor,
    final_div_factor=times_smaller(max_learning_rate, divide_factor, end_learning_rate), pct_start=phase_pct,
    anneal_strategy=anneal_strategy, three_phase=three_phase, cycle_momentum=False)
domain:
  arguments:
    total_steps: size(n)
    max_learning_rate: [0.1, 3]
    divide_factor: [3]
    end_learning_rate: [1e-7]
    phase_pct: [0.2, 0.45]
    anneal_strategy: [linear]
    three_phase: [true]
    restored_every: [5]
    jump: [3]
    last_epoch: [0]
  where: [last_epoch + 1 < n, phase_pct * n > 1, 0 <= phase_pct <= 1]
regions:
  typical: &cycle {max_learning_rate: 0.5, total_steps: 43, anneal_strategy: [cos, linear], three_phase: [false, true]}
  options:
    <<: *cycle
    total_steps: [20, 100]
    divide_factor: [1, 1e4]
    end_learning_rate: [0.0, 0.001]
    phase_pct: [0.1, 0.49]
  short: {<<: *cycle, total_steps: [4, 17], phase_pct: 0.4}
  long: {<<: *cycle, total_steps: 5003}
  lopsided: {<<: *cycle, total_steps: 10, three_phase: false, phase_pct: [0.0, 0.05, 0.1, 0.9, 1.0]}
sources: {命名与参数设计: [signature], 测试和验收的考量: [lopsided, illegal-settings]}
clauses:
  resumed: {source: rfc, section: 命名与参数设计}
  lopsided: {says: "Any phase_pct from 0 to 1 works, even if a phase has one epoch or none.", regions: [lopsided]}
  illegal-settings:
    says: A total_steps below 1, an unknown anneal_strategy, and a phase_pct outside [0, 1] are refused.
    check: rejects
    calls: [{total_steps: 0}, {total_steps: -1}, {anneal_strategy: other}, {phase_pct: -0.5}, {phase_pct: 1.5}]
