# Adam and its kin, which keep moving averages of the gradient and of its square.
family: optimiser
regions:
  typical: &short {beta1: 0.75, beta2: 0.875, epsilon: 0.0078125}
  scaled: &slow {beta1: 0.875, beta2: 0.99609375, epsilon: 7.450580596923828e-9}
  erratic: *slow
  special: *short
  long: {<<: *slow, beta2: [0.96875, 0.9990234375]}
  restored: *short
  options: {<<: *short, grads: normal(), points: normal(), learning_rate: 0.25, beta1: [0.0, 0.5], beta2: [0.0, 0.96875], weight_decay: 0.125,
    dims: [{batch: 7, steps: 12}]}
clauses:
  illegal-settings:
    says: A beta outside [0, 1), and a negative epsilon, are refused.
    source: convention
    check: rejects
    calls: [{beta1: 1.0}, {beta1: -0.5}, {beta2: 1.0}, {beta2: -0.5}, {epsilon: -1.0}]
