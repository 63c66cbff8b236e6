op: log_loss
summary: The cross entropy of a chance and a label, with epsilon added within each logarithm.
follows: Paddle 3.3, paddle.nn.functional.log_loss
signature: log_loss(input, label, epsilon=0.0001, name=None)
family: formula
oracle: objectives:log_loss
tensors: [input, label]
dtypes: [float32]
bindings:
  paddle: paddle.nn.functional.log_loss
domain:
  shapes: (n, 1), (n, 1)
  arguments: {epsilon: [0.0001, 0.01]}
  where: [0 <= input <= 1]
regions:
  typical: {input: "uniform(0, 1)", label: "choice(0, 1, 0.25)", shapes: [[35, 1]]}
  spread: {like: typical, input: "mix(log(tiny, 1), choice(0, 1))"}
  special: {like: typical, input: "sprinkle(uniform(0, 1), choice(nan))"}
clauses:
  gradient: {outputs: [input]}
