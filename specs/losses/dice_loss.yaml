op: dice_loss
summary: One less the overlap of chances and labels, as a mean over the batch.
follows: Paddle 3.3, paddle.nn.functional.dice_loss
signature: dice_loss(input, label, epsilon=1e-05, name=None)
family: formula
oracle: objectives:dice_loss
tensors: {input: same, label: int64}
bindings:
  paddle: paddle.nn.functional.dice_loss
domain:
  shapes:
    - (n, c), (n, 1) -> ()
    - (n, k, c), (n, k, 1) -> ()
  arguments: {epsilon: [1e-05, 0.1]}
  where: [n >= 1, k >= 1, c >= 1, input >= 0, 0 <= label < c]
regions:
  typical: {input: "uniform(0, 1)", label: "positions(input, -1)", dims: [{n: 5, c: 7}]}
  spread: {like: typical, input: "mix(log(1e-9, 1e9), choice(0))"}
  special: {like: typical, input: "sprinkle(uniform(0, 1), choice(nan, inf))"}
