# Optimisers and schedulers.
families:
  # An optimiser, run through the glue `trajectory`: see docs/classes.md. The last axis counts the steps.
  # Only `usual` has hyperparameters that a float32 cannot hold, so that rounding them hides no other fault.
  optimiser:
    family: proposal
    kind: array
    tensors: [grads, points]
    dtypes: [float32, float64]
    graphs: false
    accuracy: {contract: accumulated}
    use: [class]
    domain:
      shapes: (..., steps), (..., steps) -> (..., steps)
      where: [steps >= 1, -1e18 < grads < 1e18]
      longest: {steps: 17}
    regions:
      typical: &run {grads: normal(), points: normal(), learning_rate: 0.5, dims: [{batch: 7, steps: 12}]}
      usual: {grads: "normal(0, 0.1)", points: "normal(0, 0.01)", dims: [{batch: 3, steps: 300}]}
      scaled: &small
        <<: *run
        grads: "line_scaled(normal(), 1e-15, 1e15)"
        points: choice(0)
        dims: [{batch: 33, steps: 24}]
      erratic:
        <<: *small
        grads: ["signed(log(1e-4, 1e4))", "sprinkle(choice(0), normal())", "masked(normal(), 0)", by_line(normal())]
        dims: [{batch: 7, steps: 64}]
      special: {<<: *run, grads: "sprinkle(normal(), choice(nan), 0)", points: "sprinkle(normal(), choice(nan), 0)"}
      long: {<<: *small, grads: "some_lines(normal(0.5), masked(normal(), 0))", dims: [{batch: 4, steps: 4100}]}
      restored: {<<: *run, restored_every: [1, 7], dims: [{batch: 7, steps: 24}]}
    clauses:
      output: {says: A step keeps the parameter's shape and dtype.}
      values:
        says: Each step follows the formula, from the state that the earlier gradients have left.
        source: math
        regions: [typical, options, scaled, erratic, special]
      usual-settings: {says: So it does with the default hyperparameters., source: math, regions: [usual]}
      long-runs:
        says: "So it does after thousands of steps, when powers of the decay rates underflow."
        source: math
        regions: [long]
      restored:
        says: A new optimiser that is given the state_dict goes on as the old one would.
        source: review
        regions: [restored]
      # Tensors that disagree would try only the glue.
      meaningless-calls:
        says: A learning rate that is no number is refused.
        derived: null
        calls: [{learning_rate: fast}]
      illegal-calls:
        says: "A learning rate that is negative or not finite gives a value or an exception, never a crash."
        derived: null
        calls: [{learning_rate: -1.0}, {learning_rate: nan}, {learning_rate: inf}]

  # Adam and its kin, which keep moving averages of the gradient and of its square.
  moment-optimiser:
    family: optimiser
    excludes:
      beta1=tensor: &as-number A 0-d tensor stands for the number that it holds, and the glue passes that number.
      beta2=tensor: *as-number
      epsilon=tensor: *as-number
      weight_decay=tensor: *as-number
    regions:
      typical: &short {beta1: 0.75, beta2: 0.875, epsilon: 0.0078125}
      scaled: &slow {beta1: 0.875, beta2: 0.99609375, epsilon: 7.450580596923828e-9}
      erratic: *slow
      special: *short
      long: {<<: *slow, beta2: [0.96875, 0.9990234375]}
      restored: *short
      options:
        <<: *short
        grads: normal()
        points: normal()
        learning_rate: 0.25
        beta1: [0.0, 0.5]
        beta2: [0.0, 0.96875]
        weight_decay: 0.125
        dims: [{batch: 7, steps: 12}]
    clauses:
      illegal-settings:
        says: A beta outside [0, 1), and a negative epsilon, are refused.
        source: convention
        check: rejects
        calls: [{beta1: 1.0}, {beta1: -0.5}, {beta2: 1.0}, {beta2: -0.5}, {epsilon: -1.0}]

  # A learning-rate scheduler, run through the glue `rates`: see docs/classes.md.
  # A spec gives the regions `typical`, `options` and `long`.
  scheduler:
    family: proposal
    kind: array
    tensors: []
    dtypes: [float64]
    graphs: false
    accuracy: {contract: scaled}
    use: [class]
    domain: {shapes: none, where: last_epoch + 1 < n, independent: [], longest: {n: 300}}
    regions:
      restored: {like: typical, restored_every: [1, 7]}
      resumed: {like: typical, last_epoch: [0, 11, 30]}
      jumping: {like: typical, jump: [1, 11]}
    clauses:
      output: {says: It gives a rate for each epoch.}
      values: {says: Each epoch has the rate of the formula., source: math, regions: [typical, options, short]}
      long-runs: {says: So it has after thousands of epochs., source: review, regions: [long]}
      restored:
        says: A new scheduler that is given the state_dict goes on as the old one would.
        source: review
        regions: [restored]
      resumed:
        says: One that is built with last_epoch goes on from the epoch after that.
        source: review
        regions: [resumed]
      jumping: {says: step(epoch) gives that epoch's rate., source: review, regions: [jumping]}
