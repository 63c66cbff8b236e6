# An optimiser, run through the glue `trajectory`: see docs/classes.md. The last axis counts the steps.
# Only `usual` has hyperparameters that a float32 cannot hold, so that rounding them hides no other fault.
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
  scaled: &small {<<: *run, grads: "line_scaled(normal(), 1e-15, 1e15)", points: choice(0), dims: [{batch: 33, steps: 24}]}
  erratic: {<<: *small, grads: ["signed(log(1e-4, 1e4))", "sprinkle(choice(0), normal())", "masked(normal(), 0)", by_line(normal())],
    dims: [{batch: 7, steps: 64}]}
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
  long-runs: {says: "So it does after thousands of steps, when powers of the decay rates underflow.", source: math, regions: [long]}
  restored: {says: A new optimiser that is given the state_dict goes on as the old one would., source: review, regions: [restored]}
  # Tensors that disagree would try only the glue.
  meaningless-calls: {says: A learning rate that is no number is refused., derived: null, calls: [{learning_rate: fast}]}
  illegal-calls: {says: "A learning rate that is negative or not finite gives a value or an exception, never a crash.", derived: null,
    calls: [{learning_rate: -1.0}, {learning_rate: nan}, {learning_rate: inf}]}
