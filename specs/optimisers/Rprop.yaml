op: Rprop
summary: Steps against the gradient's sign, by a size that grows while that sign stays and shrinks when it turns.
rfc: 20231110_api_design_for_Rprop.md
declares: Rprop(learning_rate=0.001, learning_rate_range=(1e-5, 50), parameters=None, etas=(0.5, 1.2), grad_clip=None,
  multi_precision=False, name=None)
signature: Rprop(grads, points, learning_rate=0.001, learning_rate_range=(1e-5, 50), etas=(0.5, 1.2),
  restored_every=None)
call: trajectory(Rprop, grads, points, restored_every, learning_rate=learning_rate,
  learning_rate_range=learning_rate_range, etas=etas)
family: optimiser
oracle: optimisers:rprop
readings:
  - The default learning_rate is 0.01 in the RFC's signature, and 0.001 in its table and in what Paddle shipped. We take
      0.001.
  - Where the sign turns, the paper takes the last step back. The RFC follows torch, which stands still for one step.
  - A NaN has no sign, so nothing is promised of an element once it or its gradient has been NaN.
excludes: {learning_rate=tensor: "A 0-d tensor stands for the number that it holds, and the glue passes that number."}
bindings:
  paddle: paddle.optimizer.Rprop
  torch: trajectory(torch.optim.Rprop, grads, points, restored_every, 'params', lr=learning_rate, etas=etas,
    step_sizes=learning_rate_range)
domain:
  arguments:
    learning_rate: [0.25]
    learning_rate_range: [{tuple: [0.0009765625, 0.5]}]
    etas: [{tuple: [0.25, 1.5]}]
    restored_every: [3]
regions:
  typical: &bounded {learning_rate_range: {tuple: [0.0625, 2.0]}, etas: {tuple: [0.75, 1.25]}}
  scaled: *bounded
  erratic: *bounded
  special: *bounded
  restored: *bounded
  long:
    grads: "plus(normal(), by_line(uniform(-2, 2)))"
    learning_rate_range: {tuple: [9.5367431640625e-7, 64.0]}
    etas: {tuple: [0.5, 1.25]}
    dims: [{batch: 7, steps: 600}]
  vanishing:
    <<: *bounded
    grads: "signed(log(tiny, sqrt(tiny)))"
    points: normal()
    learning_rate: 0.5
    dims: [{batch: 7, steps: 12}]
sources: {命名与参数设计: [signature], 相关背景: [vanishing]}
clauses:
  long-runs: {says: "So it does after hundreds of steps, when the sizes reach the ends of their range."}
  vanishing: {says: "Only the gradient's sign counts, however small it is.", regions: [vanishing]}
  illegal-settings:
    says: A learning rate outside its range, and etas that are not on both sides of 1, are refused.
    source: convention
    check: rejects
    calls: [{learning_rate: -0.5}, {etas: {tuple: [1.5, 2.0]}}, {etas: {tuple: [0.25, 0.5]}}]
