op: ASGDOptimizer
summary: Plain gradient descent, which also keeps the mean of the parameters over its steps.
rfc: 20220327_api_design_for_ASGD.md
declares: ASGDOptimizer(learning_rate, parameter_list=None, regularization=None, name=None)
signature: ASGDOptimizer(grads, points, learning_rate, regularization=None, restored_every=None)
call: trajectory(ASGDOptimizer, grads, points, restored_every, 'parameter_list', learning_rate=learning_rate,
  regularization=regularization)
family: optimiser
oracle: optimisers:sgd
readings:
  - The RFC's title says ASGD, and its signature ASGDOptimizer. Paddle's ASGD is another algorithm, from a later RFC.
  - Its kernel averages from a step t0, which its signature lacks. We average over all steps,
      and take GetAveragedParameters to give a list.
  - A number as regularization is the coefficient of L2 decay.
bindings:
  paddle: {note: never shipped}
  torch: trajectory(torch.optim.SGD, grads, points, restored_every, 'params', lr=learning_rate,
    weight_decay=regularization)
domain:
  arguments: {learning_rate: [0.25, 0.001], regularization: [0.125], restored_every: [3]}
regions:
  usual: {learning_rate: 0.001, regularization: 0.01}
sources: {命名与参数设计: [signature]}
clauses:
  long-runs: {says: So it does after thousands of steps.}
parts:
  average:
    call: trajectory(ASGDOptimizer, grads, points, restored_every, 'parameter_list', 'GetAveragedParameters',
      learning_rate=learning_rate, regularization=regularization)
    oracle: optimisers:sgd_average
    bindings: {torch: {note: its ASGD has no method that gives the mean}}
    sources: {API实现方案: [values, usual-settings, long-runs]}
    clauses: {values: {says: After each step it gives the mean of the parameters so far.}}
