op: ASGD
summary: Steps by the mean of the last batch_num gradients.
rfc: 20231111_api_design_for_ASGD.md
declares: ASGD(learning_rate=0.001, batch_num=1, parameters=None, weight_decay=None, grad_clip=None,
  multi_precision=False, name=None)
signature: ASGD(grads, points, learning_rate=0.001, batch_num=1, weight_decay=None, restored_every=None)
call: trajectory(ASGD, grads, points, restored_every, learning_rate=learning_rate, batch_num=batch_num,
  weight_decay=weight_decay)
family: optimiser
dtypes: {cpu: [float32, float64], cuda: [float32, float64, float16, bfloat16]}
oracle: optimisers:asgd
readings:
  - This is the stochastic average gradient. The earlier RFC of this name averages the parameters,
      and has the spec ASGDOptimizer.
  - In the first epoch the mean is over the steps so far. Weight decay is added to each gradient before it is kept,
      as Paddle's optimisers do it.
  - A NaN need not leave the sum again when its gradient does.
excludes: {learning_rate=tensor: "A 0-d tensor stands for the number that it holds, and the glue passes that number."}
bindings:
  paddle: paddle.optimizer.ASGD
  torch: {note: "its ASGD averages the parameters, and not the gradients"}
domain:
  arguments: {learning_rate: [0.25], batch_num: [2, 5], weight_decay: [0.125], restored_every: [3]}
regions:
  typical: &three {batch_num: 3}
  options:
    grads: normal()
    points: normal()
    learning_rate: 0.25
    batch_num: [1, 2, 33]
    weight_decay: [null, 0.125]
    dims: [{batch: 7, steps: 70}]
  usual: {batch_num: 10}
  scaled: *three
  erratic: *three
  special: *three
  restored: *three
  long: {batch_num: 257, dims: [{batch: 4, steps: 600}]}
sources: {添加 python 上层接口: [signature]}
clauses:
  values: &formula {source: rfc, section: 底层 OP 设计}
  usual-settings: *formula
  long-runs: {<<: *formula, says: So it does over epochs of hundreds of batches.}
  illegal-settings:
    says: A batch_num below 1 is refused.
    source: convention
    check: rejects
    calls: [{batch_num: 0}, {batch_num: -1}]
